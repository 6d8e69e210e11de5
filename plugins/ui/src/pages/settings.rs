//! Settings and keys.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, WidgetType, vec2};
use halma_play::{Action, Device, InterfaceSize, KeyCapture, Quality, Settings, Speed};

use crate::{
    Page,
    kit::{
        Form, Menu, Place, icon, paint,
        theme::{self, BODY, BRASS, CREAM, MUTED, ROW, SMALL},
    },
    words,
};

fn volume(form: &mut Form, label: &str, volume: &mut u8) {
    let mut value = usize::from(*volume);
    form.slider(label, &mut value, 10);
    *volume = value as u8;
}

pub(super) fn show(mut menu: Menu, mut stored: ResMut<Settings>) {
    let mut settings = stored.clone();
    menu.page("Settings", Place::Centre(500.0), 0, |_, form, pages| {
        form.heading("Picture");
        let mut quality = settings.chosen_quality();
        let qualities = [
            None,
            Some(Quality::Low),
            Some(Quality::Medium),
            Some(Quality::High),
        ];
        let name = |quality: &Option<Quality>| {
            quality.map_or("Automatic".to_owned(), |quality| format!("{quality:?}"))
        };
        if form.choice("Quality", &mut quality, &qualities, name) {
            (settings.quality, settings.quality_override) = (quality, None);
            // The machine may have changed since it stepped down.
            settings.automatic_quality = None;
        }
        let sizes = [
            InterfaceSize::Normal,
            InterfaceSize::Large,
            InterfaceSize::Tv,
        ];
        form.choice(
            "Interface size",
            &mut settings.interface_size,
            &sizes,
            |size| format!("{size:?}").replace("Tv", "TV"),
        );
        form.switch("Full screen", "", &mut settings.full_screen);
        let speeds = [Speed::Relaxed, Speed::Normal, Speed::Fast, Speed::Instant];
        form.choice("Animation speed", &mut settings.speed, &speeds, |speed| {
            format!("{speed:?}")
        });
        form.switch(
            "Reduced motion",
            "No arcs, rolling or camera flights.",
            &mut settings.reduced_motion,
        );

        form.heading("Sound");
        volume(form, "Effects", &mut settings.effects_volume);
        volume(form, "Music", &mut settings.music_volume);

        form.heading("Board");
        form.switch(
            "Move markers",
            "Show where a picked piece can go.",
            &mut settings.move_markers,
        );
        form.switch(
            "Last moves",
            "Leave a trail behind each seat's last move.",
            &mut settings.last_moves,
        );
        form.switch(
            "Symbols on pieces",
            "Tell seats apart by shape as well as colour.",
            &mut settings.symbols,
        );
        form.switch(
            "Hop by hop",
            "Wait after a hop that the chain can go on from.",
            &mut settings.hop_by_hop,
        );

        form.heading("Round the table");
        form.switch(
            "Face each player",
            "Turn the board to whoever is to move.",
            &mut settings.face_player,
        );
        form.switch(
            "Tablet lying flat",
            "Look from above, with prompts facing each seat.",
            &mut settings.tabletop,
        );
        form.switch(
            "Confirm taps",
            "Tap a destination twice to move there.",
            &mut settings.confirm_taps,
        );
        form.switch(
            "Rumble",
            "A pad rumbles when its turn comes.",
            &mut settings.rumble,
        );
        if form.button(icon::LIST, "Keys and buttons") {
            pages.open(Page::Keys);
        }
    });
    stored.set_if_neq(settings);
}

pub(super) fn show_keys(
    mut menu: Menu,
    mut settings: ResMut<Settings>,
    mut capture: ResMut<KeyCapture>,
) {
    menu.page("Keys and buttons", Place::Centre(500.0), 0, |_, form, _| {
        form.note("Choose an action, then press its new key. On a pad, the left stick points and the right one orbits.");
        for (action, name, _) in Action::ALL {
            let (rect, waiting) = (form.strip(ROW - 4.0), *capture == KeyCapture::Binding(action));
            let key = words::key_for(action, Device::Keyboard, &settings).unwrap_or_default();
            if form.tile(rect, name, &format!("{name}: {key}"), WidgetType::Button, waiting).used {
                *capture = if waiting { KeyCapture::None } else { KeyCapture::Binding(action) };
            }
            let end = rect.right_center() - vec2(10.0, 0.0);
            let mut used = match waiting {
                true => form.line(end, Align2::RIGHT_CENTER, "Press a key", theme::bold(BODY), BRASS, 120.0),
                false => paint::keycap(form.ui.painter(), end, Align2::RIGHT_CENTER, &key),
            };
            if let Some(button) = words::key_for(action, Device::Pad(Entity::PLACEHOLDER), &settings).filter(|_| !waiting) {
                let at = used.left_center() - vec2(10.0, 0.0);
                used = form.line(at, Align2::RIGHT_CENTER, &format!("Pad {button}"), theme::body(SMALL), MUTED, 90.0);
            }
            let at = rect.left_center() + vec2(12.0, 0.0);
            form.line(at, Align2::LEFT_CENTER, name, theme::body(BODY), CREAM, used.left() - at.x);
        }
        if form.button(icon::RESTART, "Back to the usual keys") {
            settings.keys = default();
        }
    });
}
