//! The pause menu.

use bevy::prelude::*;
use halma_play::{
    Action, Activity, Devices, Exercise, Instruction, PauseReason, Pauses, Presentation, Rules,
    Seating,
};

use crate::{
    kit::{Canvas, Form, Place, icon, theme::ROW},
    navigation::{AddPage, Menu, Question},
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Pause, show);
}

/// What one of the buttons does.
enum Choice {
    Open(Menu),
    Replay,
    ToggleHud,
    StartAgain,
    Leave,
}

fn show(
    mut canvas: Canvas,
    rules: Res<Rules>,
    seating: Res<Seating>,
    devices: Res<Devices>,
    mut presentation: ResMut<Presentation>,
    exercise: Option<ResMut<Exercise>>,
    mut pauses: ResMut<Pauses>,
    mut instructions: MessageWriter<Instruction>,
) {
    use Choice::*;
    let mut buttons = vec![
        ("rules", icon::BOOK, "Rules", Open(Menu::RulesHelp)),
        ("settings", icon::SETTINGS, "Settings", Open(Menu::Settings)),
    ];
    let is_match = rules.activity() == Activity::Match;
    let (eye, hud) = match presentation.hide_hud {
        true => (icon::SHOW, "Show the HUD"),
        false => (icon::HIDE, "Hide the HUD"),
    };
    if is_match {
        buttons.extend([
            ("players", icon::PLAYERS, "Players", Open(Menu::Players)),
            ("share", icon::LINK, "Share", Open(Menu::Share)),
            ("replay", icon::REPLAY, "Replay", Replay),
            (
                "restart",
                icon::RESTART,
                "Restart",
                Open(Menu::Confirm(Question::Restart)),
            ),
            ("hud", eye, hud, ToggleHud),
            (
                "quit",
                icon::HOME,
                "Quit to the title",
                Open(Menu::Confirm(Question::LeaveGame)),
            ),
        ]);
    } else {
        buttons.extend([
            ("start-again", icon::RESTART, "Start again", StartAgain),
            ("leave", icon::HOME, "Leave", Leave),
        ]);
    }
    let (mut resumed, mut chosen) = (canvas.controls.take(Action::Pause), None);
    let dismissed = canvas.panel("Paused", Place::Centre(400.0), 0, |_, form| {
        explain(form, &pauses, &devices, &seating);
        resumed |= form.primary("resume", icon::PLAY, "Resume");
        let cells = form.grid(buttons.len(), 2, ROW);
        for (cell, (id, icon, label, choice)) in cells.into_iter().zip(buttons.drain(..)) {
            if form.within(cell, |form| form.button(id, icon, label)) {
                chosen = Some(choice);
            }
        }
    });
    match chosen {
        Some(Open(menu)) => canvas.menus.open(menu),

        Some(Replay) => drop(instructions.write(Instruction::Enter(Activity::Replay))),
        Some(ToggleHud) => {
            presentation.hide_hud ^= true;
            resumed = true;
        }
        Some(StartAgain) => {
            if let Some(mut exercise) = exercise {
                exercise.restart();
            }
            resumed = true;
        }
        Some(Leave) => canvas.menus.go_back(),
        None => {}
    }
    if resumed || dismissed {
        pauses.resume();
        canvas.menus.close();
    }
}

/// Says why the game paused, if it did so by itself.
fn explain(form: &mut Form, pauses: &Pauses, devices: &Devices, seating: &Seating) {
    let orphans = (devices.orphaned().iter()).filter_map(|seat| seating.seats.get(seat.index()));
    let orphans: Vec<_> = orphans.map(|seat| seat.label()).collect();
    if pauses.has(PauseReason::Away) {
        form.text("Everyone has run out of time twice, so the game is waiting for you.");
    }
    match (pauses.has(PauseReason::PadLost), orphans.join(" and ")) {
        (false, _) => {}
        (true, seats) if seats.is_empty() => form.text("A pad has dropped out."),
        (true, seats) => form.text(&format!(
            "A pad has dropped out. Press A on any pad to play for {seats}."
        )),
    }
}
