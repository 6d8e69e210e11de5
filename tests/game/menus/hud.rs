//! The HUD, and what is said when a press is refused.

use bevy::{input::keyboard::Key, prelude::*};
use halma_match::Command;
use halma_play::{Device, Devices, HudCover, Instruction, Notice, Player, Presentation, Stage};
use halma_rules::Seat;
use halma_ui::Controls;

use crate::support::*;

fn is_hidden(table: &Table) -> bool {
    let hidden = table.get::<Presentation>().hide_hud;
    let ids: Vec<_> = (table
        .get::<Controls>()
        .all()
        .iter()
        .map(|control| control.id()))
    .collect();
    assert_eq!(ids == ["show-hud"], hidden, "{ids:?}");
    hidden
}

#[test]
fn the_hud_leaves_the_board_the_whole_height_and_can_be_hidden_by_every_device() {
    let mut table = Table::whole_playing(opening("star-6", ""));
    let stage = table.get::<Stage>().0.unwrap();
    assert!(
        stage.height() == 720.0 && stage.width() >= 800.0,
        "{stage:?}"
    );
    let covers = &table.get::<HudCover>().0;
    assert!(covers.iter().all(|cover| cover.intersect(stage).is_empty()));

    for hidden in [true, false] {
        table.letter("v");
        table.frames(2);
        assert_eq!(is_hidden(&table), hidden);
    }
    for (id, hidden) in [("hide-hud", true), ("show-hud", false)] {
        table.seconds(1.0);
        table.tap(table.control_by_id(id).rect.center());
        table.frames(3);
        assert_eq!(is_hidden(&table), hidden);
    }
    let pad = table.plug_in();
    table.button(pad, GamepadButton::Start);
    table.select(pad, "Hide the HUD");
    assert!(is_hidden(&table) && table.shows_text("B brings the HUD back"));
    table.button(pad, GamepadButton::East);
    table.frames(2);
    assert!(!is_hidden(&table));
}

#[test]
fn trails_and_the_cinematic_camera_have_switches() {
    let mut table = Table::whole_playing(opening("star-6", ""));
    table.letter("l");
    assert!(table.get::<Presentation>().all_trails);
    for id in ["pause", "settings", "cinematic-camera", "all-trails"] {
        table.click_id(id);
    }
    let presentation = table.get::<Presentation>();
    assert!(presentation.cinematic_camera && !presentation.all_trails);
}

#[track_caller]
fn refused(table: &mut Table, reason: &str, press: impl FnOnce(&mut Table)) {
    let before = table.heard::<Notice>().len();
    press(table);
    table.frames(2);
    assert_eq!(
        table.heard::<Notice>()[before..],
        [Notice::Refused(reason.to_owned())]
    );
}

#[test]
fn every_refused_key_and_button_says_why() {
    let mut table = Table::whole_playing(opening("star-2", ""));
    let (red, blue) = (Seat::new(0), Seat::new(1));
    refused(&mut table, "There is nothing to undo", |table| {
        table.letter("z")
    });
    refused(&mut table, "There is nothing to redo", |table| {
        table.click_control("Redo")
    });
    table.settings().tabletop = true;
    let overhead = "The view stays overhead while Tablet lying flat is on";
    refused(&mut table, overhead, |table| {
        table.click_control("View from above")
    });
    table.settings().tabletop = false;

    let pad = table.plug_in();
    table.edit::<Devices>().assign(red, Some(Device::Keyboard));
    table.edit::<Devices>().assign(blue, Some(Device::Pad(pad)));
    use GamepadButton::*;
    for button in [South, North, West, LeftThumb, DPadUp, Select, RightTrigger2] {
        refused(&mut table, "It is Red's turn", |table| {
            table.button(pad, button)
        });
    }
    refused(&mut table, "It is Red's turn", |table| {
        table.stick(pad, GamepadAxis::RightStickX, 1.0);
        table.stick(pad, GamepadAxis::RightStickX, 0.0);
    });
    table.edit::<Devices>().assign(blue, Some(Device::Pointer));
    refused(&mut table, "It is Red's turn", |table| {
        table.click_control("Hint")
    });

    table.key(Key::Escape);
    table.settle();
    refused(&mut table, "Hints are given only during play", |table| {
        table.letter("h")
    });
    refused(
        &mut table,
        "The HUD can be hidden only during play",
        |table| table.letter("v"),
    );
    table.key(Key::Escape);
    table.send(Instruction::command(Command::SetUndo(false)));
    table.settle();
    refused(&mut table, "Undo is off in this game", |table| {
        table.letter("z")
    });

    let computer = Player::Computer(halma_ai::Level::Easy);
    table.send(Instruction::command(Command::SetPlayer(red, computer)));
    table.frames(1);
    table.letter("h");
    assert_eq!(table.last_refusal(), "The computer is moving for Red");
}
