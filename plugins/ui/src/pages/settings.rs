//! The settings.

use bevy::prelude::*;
use halma_play::{InterfaceSize, Presentation, Quality, Settings, Speed};

use crate::{
    kit::{Canvas, Form, Place, icon},
    navigation::{AddPage, Menu},
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Settings, show);
}

fn show(
    mut canvas: Canvas,
    mut stored: ResMut<Settings>,
    mut stored_presentation: ResMut<Presentation>,
) {
    let (mut settings, mut presentation) = (stored.clone(), stored_presentation.clone());
    canvas.menu("Settings", Place::Centre(500.0), 0, |_, form| {
        picture(form, &mut settings, &mut presentation);
        form.heading("Sound");
        volume(form, "effects", "Effects", &mut settings.effects_volume);
        volume(form, "music", "Music", &mut settings.music_volume);
        board(form, &mut settings, &mut presentation);
        players(form, &mut settings);
        if form.button("backup", icon::EXPORT, "Back up or restore") {
            form.open(Menu::Backup);
        }
    });
    stored.set_if_neq(settings);
    stored_presentation.set_if_neq(presentation);
}

fn picture(form: &mut Form, settings: &mut Settings, presentation: &mut Presentation) {
    form.heading("Picture");
    if form.button("sets", icon::PERSPECTIVE, "Choose a set") {
        form.open(Menu::Sets);
    }
    let mut quality = settings.chosen_quality();
    let qualities = [
        (None, "Automatic"),
        (Some(Quality::Low), "Low"),
        (Some(Quality::Medium), "Medium"),
        (Some(Quality::High), "High"),
    ];
    if named_choice(form, "quality", "Quality", &mut quality, qualities) {
        (settings.quality, settings.quality_override) = (quality, None);
        // The machine may have changed since it stepped down.
        settings.automatic_quality = None;
    }
    let sizes = [
        (InterfaceSize::Normal, "Normal"),
        (InterfaceSize::Large, "Large"),
        (InterfaceSize::Tv, "TV"),
    ];
    named_choice(
        form,
        "size",
        "Interface size",
        &mut settings.interface_size,
        sizes,
    );
    form.switch("full-screen", "Full screen", "", &mut settings.full_screen);
    let speeds = [
        (Speed::Relaxed, "Relaxed"),
        (Speed::Normal, "Normal"),
        (Speed::Fast, "Fast"),
        (Speed::Instant, "Instant"),
    ];
    named_choice(
        form,
        "speed",
        "Animation speed",
        &mut settings.speed,
        speeds,
    );
    form.switch(
        "cinematic-camera",
        "Cinematic camera",
        "The camera follows long chains.",
        &mut presentation.cinematic_camera,
    );
    form.switch(
        "reduced-motion",
        "Reduced motion",
        "No arcs, rolling or camera flights.",
        &mut settings.reduced_motion,
    );
}

fn board(form: &mut Form, settings: &mut Settings, presentation: &mut Presentation) {
    form.heading("Board");
    form.switch(
        "move-markers",
        "Move markers",
        "Show where a picked piece can go.",
        &mut settings.move_markers,
    );
    form.switch(
        "last-move",
        "Last moves",
        "Leave a trail behind the latest move.",
        &mut settings.last_moves,
    );
    let mut all_trails = presentation.all_trails && settings.last_moves;
    let meaning = "Keep a trail for each seat, not only the latest.";
    if form.switch(
        "all-trails",
        "Everyone's last move",
        meaning,
        &mut all_trails,
    ) {
        (presentation.all_trails, settings.last_moves) = (all_trails, true);
    }
    form.switch(
        "symbols",
        "Symbols on pieces",
        "Tell seats apart by shape as well as colour.",
        &mut settings.symbols,
    );
    form.switch(
        "hop-by-hop",
        "Hop by hop",
        "Wait after a hop that the chain can go on from.",
        &mut settings.hop_by_hop,
    );
}

fn players(form: &mut Form, settings: &mut Settings) {
    form.heading("Round the table");
    form.switch(
        "face-player",
        "Face each player",
        "Turn the board to whoever is to move.",
        &mut settings.face_player,
    );
    form.switch(
        "tabletop",
        "Tablet lying flat",
        "Look from above, with prompts facing each seat.",
        &mut settings.tabletop,
    );
    form.switch(
        "confirm-taps",
        "Confirm taps",
        "Tap a destination twice to move there.",
        &mut settings.confirm_taps,
    );
    form.switch(
        "rumble",
        "Rumble",
        "A pad rumbles when its turn comes.",
        &mut settings.rumble,
    );
    if form.button("keys", icon::LIST, "Keys and buttons") {
        form.open(Menu::Keys);
    }
}

fn volume(form: &mut Form, id: &str, label: &str, volume: &mut u8) {
    let mut value = usize::from(*volume);
    form.slider(id, label, &mut value, 10);
    *volume = value as u8;
}

fn named_choice<T: PartialEq + Copy, const COUNT: usize>(
    form: &mut Form,
    id: &str,
    label: &str,
    value: &mut T,
    named: [(T, &str); COUNT],
) -> bool {
    let name = |value: &T| {
        let found = named.iter().find(|(other, _)| other == value);
        found.map_or("", |&(_, name)| name).to_owned()
    };
    form.choice(id, label, value, &named.map(|(value, _)| value), name)
}
