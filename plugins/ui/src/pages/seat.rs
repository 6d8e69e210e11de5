//! Who sits where, before a game and during it.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, WidgetType, vec2};
use halma_play::{
    Action, Activity, Device, Devices, MAX_NAME_CHARS, Player, Request, Rules, SeatColor, Seating,
    Settings,
};
use halma_rules::Seat;

use crate::{
    Page, Pages,
    kit::{
        Form, Menu, Place, icon, paint,
        theme::{self, BODY, BRASS, CREAM, GAP, MUTED, ROW, SMALL},
    },
    navigation::Question,
    words,
};

pub(super) const TURN_TIMES: [Option<u32>; 9] = [
    None,
    Some(5),
    Some(10),
    Some(15),
    Some(20),
    Some(30),
    Some(60),
    Some(120),
    Some(300),
];
/// For those who have only a pad to write with. The first leaves the seat its colour's name.
const READY_MADE_NAMES: [&str; 16] = [
    "", "Mum", "Dad", "Grandma", "Grandpa", "Guest", "Badger", "Cricket", "Fox", "Frog", "Hare",
    "Kangaroo", "Magpie", "Otter", "Owl", "Wren",
];

/// A row for each seat: its name, which opens its page, and who plays it.
pub(super) fn rows(
    form: &mut Form,
    pages: &mut Pages,
    rules: &Rules,
    seating: &mut ResMut<Seating>,
    devices: &mut Devices,
    settings: &Settings,
) {
    for seat in rules.variant().seats() {
        let row = form.strip(ROW);
        let (name, player) = row.split_left_right_at_x(row.right() - 150.0);
        let (name, setup, number) = (
            name.with_max_x(name.right() - GAP),
            seating[seat].clone(),
            seat.index() + 1,
        );
        let label = format!("Seat {number}: {}", setup.label());
        if form
            .tile(
                name,
                &format!("seat {number}"),
                &label,
                WidgetType::Button,
                false,
            )
            .used
        {
            pages.open(Page::Seat(seat));
        }
        paint::emblem(
            form.ui.painter(),
            name.left_center() + vec2(22.0, 0.0),
            13.0,
            setup.color,
        );
        let (note, color) = match devices.holder(seat) {
            Some(device) => (devices.name(device), BRASS),
            None => (icon::EDIT.to_owned(), MUTED),
        };
        let note = form.line(
            name.right_center() - vec2(10.0, 0.0),
            Align2::RIGHT_CENTER,
            &note,
            theme::body(SMALL),
            color,
            80.0,
        );
        let at = name.left_center() + vec2(43.0, 0.0);
        form.line(
            at,
            Align2::LEFT_CENTER,
            setup.label(),
            theme::body(BODY),
            CREAM,
            note.left() - at.x - 4.0,
        );

        let (mut chosen, players) = (setup.player, Vec::from_iter(Player::all()));
        if form.stepper(
            player,
            player,
            &format!("Player {number}"),
            &mut chosen,
            &players,
            player_label,
        ) {
            seating[seat].player = chosen;
        }
    }
    if !devices.pads.is_empty() {
        let key = words::key_for(Action::Undo, Device::Keyboard, settings).unwrap_or_default();
        form.note(&format!(
            "Press X on a pad, or {key}, to take a seat. A device without one is open to all."
        ));
    }
    if form.controls.take(Action::Undo) {
        // A person's seat if one is free, or else a computer's.
        let free = rules
            .variant()
            .seats()
            .filter(|&seat| devices.holder(seat).is_none());
        if let Some(seat) = free.min_by_key(|&seat| !seating.is_human(seat)) {
            seating[seat].player = Player::Human;
            devices.assign(seat, Some(form.controls.used_by));
        }
    }
}

fn player_label(player: &Player) -> String {
    let icon = if *player == Player::Human {
        icon::PERSON
    } else {
        icon::COMPUTER
    };
    format!("{icon} {}", words::player_name(*player))
}

pub(super) fn show_players(
    mut menu: Menu,
    rules: Res<Rules>,
    settings: Res<Settings>,
    mut seating: ResMut<Seating>,
    mut devices: ResMut<Devices>,
) {
    menu.page("Players", Place::Side, 0, |_, form, pages| {
        form.note(
            "Hand a seat to the computer or take one over. Open a seat to rename it or resign.",
        );
        rows(form, pages, &rules, &mut seating, &mut devices, &settings);
    });
}

pub(super) fn show(
    mut menu: Menu,
    rules: Res<Rules>,
    mut seating: ResMut<Seating>,
    mut devices: ResMut<Devices>,
    mut requests: MessageWriter<Request>,
) {
    let Page::Seat(seat) = *menu.pages.current() else {
        return;
    };
    let Some(mut setup) = seating.seats.get(seat.index()).cloned() else {
        return menu.pages.close();
    };
    menu.page(&format!("Seat {seat}"), Place::Side, 0, |_, form, pages| {
        form.field("Name", &mut setup.name, setup.color.name(), MAX_NAME_CHARS);
        let name = |name: &String| match READY_MADE_NAMES[1..].contains(&name.as_str()) {
            true => name.clone(),
            false => "…".to_owned(),
        };
        form.choice(
            "Ready-made name",
            &mut setup.name,
            &READY_MADE_NAMES.map(String::from),
            name,
        );
        form.prefer_last();
        for (rect, color) in form
            .columns(SeatColor::ALL.len(), ROW + 4.0)
            .into_iter()
            .zip(SeatColor::ALL)
        {
            if form
                .tile(
                    rect,
                    color.name(),
                    color.name(),
                    WidgetType::RadioButton,
                    color == setup.color,
                )
                .used
            {
                setup.color = color;
            }
            paint::emblem(form.ui.painter(), rect.center(), 15.0, color);
        }
        form.choice(
            "Played by",
            &mut setup.player,
            &Vec::from_iter(Player::all()),
            player_label,
        );
        form.choice(
            "Time for a turn",
            &mut setup.seconds,
            &TURN_TIMES,
            |&seconds| words::turn_time(seconds),
        );
        if setup.player == Player::Human {
            choose_device(form, seat, &mut devices);
        }
        let playing = rules.activity() == Activity::Match && rules.is_live();
        if playing
            && !rules.has_resigned(seat)
            && !rules.has_finished(seat)
            && form.button(icon::RESIGN, "Resign")
        {
            pages.open(Page::Confirm(Question::Resign(seat)));
        }
        if rules.may_rejoin(&seating, seat) && form.button(icon::UNDO, "Take the seat back") {
            requests.write(Request::Rejoin(seat));
            pages.close_all();
        }
    });
    if setup != seating[seat] {
        seating.recolor(seat, setup.color);
        seating[seat] = setup;
    }
}

fn choose_device(form: &mut Form, seat: Seat, devices: &mut Devices) {
    let pads = devices.pads.iter().map(|&pad| Some(Device::Pad(pad)));
    let choices: Vec<_> = [None]
        .into_iter()
        .chain(pads)
        .chain([Device::Keyboard, Device::Pointer].map(Some))
        .collect();
    let mut holder = devices.holder(seat);
    let name =
        |device: &Option<Device>| device.map_or("Any".to_owned(), |device| devices.name(device));
    if form.choice("Device", &mut holder, &choices, name) {
        devices.assign(seat, holder);
    }
}
