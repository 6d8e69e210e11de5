//! Each action's key and pad button. The keys can be changed.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, WidgetType, vec2};
use halma_input::{Binding, Keymap, Rebinding};
use halma_play::{Presentation, Settings};
use halma_words::{Phrase, say};

use crate::{
    kit::{
        Canvas, Form, Place, icon, paint,
        theme::{self, BODY, BRASS, CREAM, MUTED, ROW, SMALL},
    },
    navigation::{AddPage, Menu},
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>()
        .add_menu(Menu::Keys, show)
        .add_systems(OnExit(Menu::Keys), stop_waiting_for_a_key);
}

fn stop_waiting_for_a_key(mut rebinding: ResMut<Rebinding>) {
    rebinding.0 = None;
}

fn show(
    mut canvas: Canvas,
    mut settings: ResMut<Settings>,
    mut presentation: ResMut<Presentation>,
    mut rebinding: ResMut<Rebinding>,
) {
    canvas.menu(say!("keys-title"), Place::Centre(500.0), 0, |_, form| {
        form.note(say!("keys-instructions"));
        for (index, binding) in Binding::all().enumerate() {
            let key = words::key_label(Keymap::new(&settings, &presentation), binding);
            let waiting = rebinding.0 == Some(binding);
            if row(
                form,
                &format!("key-{index}"),
                binding,
                key.unwrap_or(say!("none")),
                waiting,
            ) {
                rebinding.0 = (!waiting).then_some(binding);
            }
        }
        if form.button("usual", icon::RESTART, say!("keys-reset")) {
            (settings.keys, presentation.shortcut_keys) = default();
        }
    });
}

fn row(form: &mut Form, id: &str, binding: Binding, key: Phrase, waiting: bool) -> bool {
    let (rect, name) = (form.strip(ROW - 4.0), words::binding_name(binding));
    let label = Phrase::labelled(&name, &key);
    let used = form
        .tile(rect, id, &label, WidgetType::Button, waiting)
        .used;
    let (end, right) = (rect.right_center() - vec2(10.0, 0.0), Align2::RIGHT_CENTER);
    let mut taken = match waiting {
        true => form.label(
            end,
            right,
            say!("keys-press"),
            theme::bold(BODY),
            BRASS,
            120.0,
        ),
        false => paint::keycap(form.ui.painter(), end, right, &form.say(key)),
    };
    if let Some(button) = words::pad_label(binding).filter(|_| !waiting) {
        let (at, text) = (
            taken.left_center() - vec2(10.0, 0.0),
            say!("keys-pad-button", button),
        );
        taken = form.line(at, right, &text, theme::body(SMALL), MUTED, 120.0);
    }
    let at = rect.left_center() + vec2(12.0, 0.0);
    form.label(
        at,
        Align2::LEFT_CENTER,
        name,
        theme::body(BODY),
        CREAM,
        taken.left() - at.x,
    );
    used
}
