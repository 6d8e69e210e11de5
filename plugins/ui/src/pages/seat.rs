//! One seat: its name, colour, player, time and device.

use bevy::prelude::*;
use bevy_egui::egui::WidgetType;
use halma_match::{Command, MAX_NAME_CHARS};
use halma_play::{Activity, Device, Devices, Instruction, Player, Rules, SeatColor, Seating};
use halma_rules::Seat;
use halma_words::say;

use crate::{
    kit::{Canvas, Form, NameField, Place, icon, paint, theme::ROW},
    navigation::{AddPage, Menu, Question},
    parts::seats::TURN_TIMES,
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_menus(|menu| matches!(menu, Menu::Seat(_)), show);
}

fn show(
    mut canvas: Canvas,
    menu: Res<State<Menu>>,
    rules: Res<Rules>,
    seating: Res<Seating>,
    mut devices: ResMut<Devices>,
    mut instructions: MessageWriter<Instruction>,
) {
    let Menu::Seat(seat) = *menu.get() else {
        return;
    };
    let Some(mut setup) = seating.seats.get(seat.index()).cloned() else {
        return canvas.menus.close();
    };
    let is_match = rules.activity() == Activity::Match;
    let mut rejoins = false;
    canvas.menu(
        say!("seat-number", number = seat),
        Place::Side,
        0,
        |_, form| {
            let name = NameField {
                id: "name",
                label: say!("seat-name"),
                placeholder: setup.color.into(),
                most_chars: MAX_NAME_CHARS,
                ready_made_label: say!("seat-ready-made"),
                ready_made: say!("seat-ready-made-names"),
            };
            let first = name.show(form, &mut setup.name);
            form.controls.prefer(&first);
            choose_color(form, &mut setup.color);
            let (players, name) = (Vec::from_iter(Player::all()), |&player: &Player| {
                player.into()
            });
            form.choice(
                "player",
                say!("seat-played-by"),
                &mut setup.player,
                &players,
                name,
            );
            let name = |&seconds: &Option<u32>| words::turn_time(seconds);
            form.choice(
                "time",
                say!("setup-time"),
                &mut setup.seconds,
                &TURN_TIMES,
                name,
            );
            let is_running = rules.current().open_turn().time_left().is_some();
            if is_match && is_running && rules.to_move() == seat {
                form.note(say!("seat-time-note"));
            }
            if setup.player == Player::Human {
                choose_device(form, seat, &mut devices);
            }
            let may_resign = is_match && rules.current().check_resign(seat).is_ok();
            if may_resign && form.button("resign", icon::RESIGN, say!("resign")) {
                form.open(Menu::Confirm(Question::Resign(seat)));
            }
            let may_rejoin = is_match && rules.current().check_rejoin(seat).is_ok();
            rejoins = may_rejoin && form.button("rejoin", icon::UNDO, say!("seat-rejoin"));
        },
    );
    let old = &seating[seat];
    let commands = [
        (setup.color != old.color).then(|| Command::SetColor(seat, setup.color.into())),
        (setup.player != old.player).then_some(Command::SetPlayer(seat, setup.player)),
        (setup.seconds != old.seconds).then_some(Command::SetSeconds(seat, setup.seconds)),
        (setup.name != old.name).then_some(Command::SetName(seat, setup.name)),
        rejoins.then_some(Command::Rejoin(seat)),
    ];
    instructions.write_batch(commands.into_iter().flatten().map(Instruction::command));
    if rejoins {
        canvas.menus.close_all();
    }
}

fn choose_color(form: &mut Form, chosen: &mut SeatColor) {
    let cells = form.columns(SeatColor::ALL.len(), ROW + 4.0);
    for (index, (rect, color)) in cells.into_iter().zip(SeatColor::ALL).enumerate() {
        let (id, kind) = (format!("color-{index}"), WidgetType::RadioButton);
        if form.tile(rect, &id, color, kind, color == *chosen).used {
            *chosen = color;
        }
        paint::emblem(form.ui.painter(), rect.center(), 15.0, color);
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
    let name = |device: &Option<Device>| {
        device.map_or(say!("seat-device-any"), |device| devices.phrase(device))
    };
    if form.choice("device", say!("seat-device"), &mut holder, &choices, name) {
        devices.assign(seat, holder);
    }
}
