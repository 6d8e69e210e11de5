//! The names of keys, buttons and what they do.

use bevy::{ecs::system::SystemParam, prelude::*};
use halma_input::{Binding, Keymap, Shortcut};
use halma_play::{Action, Device, Presentation, Settings};

/// Finds what to print on a keycap.
#[derive(SystemParam)]
pub struct KeyLabels<'w> {
    settings: Res<'w, Settings>,
    presentation: Res<'w, Presentation>,
}

impl KeyLabels<'_> {
    /// The label on the device's key or button for a binding; nothing for a pointer.
    pub fn on(&self, device: Device, binding: impl Into<Binding>) -> Option<String> {
        let keymap = Keymap::new(&self.settings, &self.presentation);
        let label = match device {
            Device::Pointer => None,
            Device::Keyboard => key_label(keymap, binding.into()),
            Device::Pad(_) => pad_label(binding.into()),
        };
        label.map(str::to_owned)
    }
}

pub fn key_label(keymap: Keymap<'_>, binding: Binding) -> Option<&str> {
    keymap.key(binding).map(|key| match key {
        "Escape" => "Esc",
        key => key.strip_prefix("Arrow").unwrap_or(key),
    })
}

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

pub fn binding_name(binding: Binding) -> &'static str {
    match binding {
        Binding::Action(action) => Action::ALL[action as usize].1,
        Binding::Shortcut(Shortcut::HideHud) => "Hide or show the HUD",
        Binding::Shortcut(Shortcut::AllTrails) => "Everyone's last move",
        Binding::Shortcut(Shortcut::TakeSeat) => "Take a seat",
        Binding::Shortcut(_) => "Another shortcut",
    }
}
