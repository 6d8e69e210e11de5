//! The names of keys, buttons and what they do.

use bevy::{ecs::system::SystemParam, prelude::*};
use halma_input::{Binding, Keymap, Shortcut};
use halma_play::{Action, Device, Presentation, Settings};
use halma_words::{Phrase, say};

/// Finds what to print on a keycap.
#[derive(SystemParam)]
pub struct KeyLabels<'w> {
    settings: Res<'w, Settings>,
    presentation: Res<'w, Presentation>,
}

impl KeyLabels<'_> {
    /// The label on the device's key or button for a binding; nothing for a pointer.
    pub fn on(&self, device: Device, binding: impl Into<Binding>) -> Option<Phrase> {
        let keymap = Keymap::new(&self.settings, &self.presentation);
        match device {
            Device::Pointer => None,
            Device::Keyboard => key_label(keymap, binding.into()),
            Device::Pad(_) => pad_label(binding.into()).map(Phrase::from),
        }
    }
}

/// The label of a binding's key. A key with no translation shows its name in the keymap.
pub fn key_label(keymap: Keymap<'_>, binding: Binding) -> Option<Phrase> {
    let key = keymap.key(binding)?;
    Some(Phrase::of("keycap", &key.to_lowercase()).or(key))
}

/// The label of a binding's pad button. Labels are printed on the pad, so they are not translated.
pub fn pad_label(binding: Binding) -> Option<&'static str> {
    let action = match binding {
        Binding::Action(action) => action,
        Binding::Shortcut(Shortcut::TakeSeat) => Action::Undo,
        Binding::Shortcut(_) => return None,
    };
    Some(match action {
        Action::Select => "A",
        Action::Back => "B",
        Action::Undo => "X",
        Action::Hint => "Y",
        Action::Previous => "LB",
        Action::Next => "RB",
        Action::ZoomOut => "LT",
        Action::ZoomIn => "RT",
        Action::Redo => "L3",
        Action::ResetView => "R3",
        Action::Pause => "Start",
        Action::TopDown => "View",
        _ => return None,
    })
}

pub fn binding_name(binding: Binding) -> Phrase {
    match binding {
        Binding::Action(Action::Up) => say!("action-up"),
        Binding::Action(Action::Down) => say!("action-down"),
        Binding::Action(Action::Left) => say!("action-left"),
        Binding::Action(Action::Right) => say!("action-right"),
        Binding::Action(Action::Select) => say!("action-select"),
        Binding::Action(Action::Back) => say!("action-back"),
        Binding::Action(Action::Next) => say!("action-next"),
        Binding::Action(Action::Previous) => say!("action-previous"),
        Binding::Action(Action::Hint) => say!("hint"),
        Binding::Action(Action::Undo) => say!("undo"),
        Binding::Action(Action::Redo) => say!("redo"),
        Binding::Action(Action::Pause) => say!("action-pause"),
        Binding::Action(Action::OrbitLeft) => say!("action-orbit-left"),
        Binding::Action(Action::OrbitRight) => say!("action-orbit-right"),
        Binding::Action(Action::TiltUp) => say!("action-tilt-up"),
        Binding::Action(Action::TiltDown) => say!("action-tilt-down"),
        Binding::Action(Action::ZoomIn) => say!("action-zoom-in"),
        Binding::Action(Action::ZoomOut) => say!("action-zoom-out"),
        Binding::Action(Action::ResetView) => say!("action-reset-view"),
        Binding::Action(Action::TopDown) => say!("action-top-down"),
        Binding::Action(Action::FullScreen) => say!("action-full-screen"),

        Binding::Shortcut(Shortcut::HideHud) => say!("action-toggle-hud"),
        Binding::Shortcut(Shortcut::AllTrails) => say!("action-all-trails"),
        Binding::Shortcut(Shortcut::TakeSeat) => say!("action-take-seat"),
        Binding::Shortcut(_) => say!("action-other"),
    }
}
