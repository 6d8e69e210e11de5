//! Who sits where, during a game.

use bevy::prelude::*;
use halma_match::Command;
use halma_play::{Action, Rules};

use crate::{
    kit::{Canvas, Place},
    navigation::{AddPage, Menu},
    parts::seats::Seats,
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Players, show);
}

fn show(mut canvas: Canvas, mut seats: Seats, rules: Res<Rules>) {
    canvas.menu("Players", Place::Side, 0, |_, form| {
        form.note(
            "Hand a seat to the computer or take one over. Open a seat to rename it or resign.",
        );
        seats.show(form);
    });
    // The board is in view, so Undo means here what it does in play.
    let controls = &mut canvas.controls;
    if controls.take(Action::Undo) {
        match (seats.devices).may_undo(controls.used_by, &rules, &seats.seating) {
            true => seats.command(Command::Undo),
            false => controls.refuse("That move is for another player to undo"),
        }
    }
}
