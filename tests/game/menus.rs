//! Every page: reachable by pad, and whole at every size.

use std::iter::repeat_n;

use bevy::{input::keyboard::Key, prelude::*, window::RequestRedraw};
use halma_coach::Lesson;
use halma_play::{Activity, Awake, Exercise, InterfaceSize, Notice, Request, Review, Seating};
use halma_store::SavedGames;
use halma_ui::{Controls, Page};

use crate::support::*;

/// Brings up every page in turn, mostly as a player with a pad would.
fn tour(table: &mut Table, pad: Entity, mut visit: impl FnMut(&mut Table)) {
    let mut open = |table: &mut Table, labels: &[&str], backs: usize| {
        for label in labels {
            table.select(pad, label);
            visit(table);
        }
        if labels.is_empty() {
            table.settle();
            visit(table);
        }
        for _ in 0..backs {
            table.button(pad, GamepadButton::East);
            table.settle();
        }
    };
    let game = vector_game("star-6-teams", |_| true);
    table.begin(game.with_moves_left(1));
    open(table, &[], 0);
    table.button(pad, GamepadButton::Start);
    open(table, &[], 0);
    open(table, &["Rules"], 1);
    open(table, &["Settings", "Keys and buttons"], 2);
    open(table, &["Players", "Seat 1", "Resign"], 3);
    open(table, &["Share"], 1);
    open(table, &["Restart"], 1);
    open(table, &["Replay"], 2);
    table.play(game.moves[game.moves.len() - 1]);
    open(table, &[], 0);
    table.select(pad, "Review");
    table.until("the review", |table| table.get::<Review>().is_done());
    open(table, &[], 1);
    open(table, &["Title"], 0);
    open(
        table,
        &[
            "New game",
            "Chinese Checkers",
            "Chinese Checkers · Six players",
            "House rules",
        ],
        2,
    );
    let saved = table.get::<SavedGames>()[0].opening.seating.seats[0]
        .label()
        .to_owned();
    open(table, &["Saved games", &saved, "Delete"], 3);
    open(table, &["Statistics"], 1);
    open(table, &["Puzzles"], 1);
    open(table, &["Lessons", &Lesson::all()[0].title], 0);
    table.play(
        table
            .get::<Exercise>()
            .challenge()
            .hint(table.rules())
            .unwrap(),
    );
    open(table, &[], 1);
    table.send(Notice::Trouble("games/1.ron is damaged".into()));
    open(table, &[], 1);
}

#[test]
fn no_page_keeps_the_window_from_resting() {
    let mut table = Table::whole(1280, 720);
    let pad = table.plug_in();
    tour(&mut table, pad, |table| {
        table.seconds(6.0);
        table.edit::<Awake>().take();
        table.edit::<Messages<RequestRedraw>>().clear();
        table.frames(2);
        // The title's game plays for a while by design.
        let awake = table.edit::<Awake>().take() && table.rules().activity() != Activity::Showcase;
        let redraws = table.get::<Messages<RequestRedraw>>().len();
        assert_eq!((awake, redraws), (false, 0), "{:?}", table.page());
    });
}

#[test]
fn the_d_pad_reaches_every_control_of_every_page() {
    let mut table = Table::whole(1280, 720);
    let pad = table.plug_in();
    let mut pages = std::collections::HashSet::new();
    tour(&mut table, pad, |table| {
        pages.insert(std::mem::discriminant(table.page()));
        if matches!(table.page(), Page::Hud | Page::Exercise) {
            return;
        }
        let focused = |table: &Table| {
            let controls = table.get::<Controls>();
            let focused = controls.focused().unwrap();
            assert!(
                focused.visible,
                "{} is focused but out of sight",
                focused.label
            );
            (
                controls
                    .all()
                    .iter()
                    .position(|control| control == focused)
                    .unwrap(),
                focused.steps,
            )
        };
        let count = table.get::<Controls>().all().len();
        let mut reached = vec![false; count];
        let (left, right) = (GamepadButton::DPadLeft, GamepadButton::DPadRight);
        // From the right-hand column, where steppers keep left and right for themselves.
        if let Some(stepper) = table
            .get::<Controls>()
            .all()
            .iter()
            .find(|control| control.steps)
        {
            table.focus(pad, &stepper.label.clone());
            table.frames(2);
        }
        // Twice down the page: keeping left, then going along each row. A value is not stepped.
        for ways in repeat_n([left, left], count + 1).chain(repeat_n([left, right], count + 1)) {
            for way in ways {
                let mut last = None;
                while let (index, steps) = focused(table)
                    && last.replace(index) != Some(index)
                {
                    reached[index] = true;
                    if !steps {
                        table.button(pad, way);
                    }
                }
            }
            if reached.iter().all(|&reached| reached) {
                return;
            }
            table.button(pad, GamepadButton::DPadDown);
            table.frames(1);
        }
        let controls = table.get::<Controls>().all().iter();
        let missed: Vec<_> = controls
            .zip(reached)
            .filter(|(_, reached)| !reached)
            .map(|(control, _)| &control.label)
            .collect();
        panic!("{:?} hides {missed:?}", table.page());
    });
    assert_eq!(pages.len(), 24, "a page is missing from the tour");
}

#[test]
fn no_text_is_cut_and_no_control_is_outside_or_on_another() {
    let sizes = [
        (1920, 1080, InterfaceSize::Tv),
        (1280, 720, InterfaceSize::Normal),
        (1024, 768, InterfaceSize::Large),
        (390, 844, InterfaceSize::Normal),
        (844, 390, InterfaceSize::Normal),
    ];
    let mut faults = Vec::new();
    for (width, height, size) in sizes {
        let mut table = Table::whole(width, height);
        table.settings().interface_size = size;
        let pad = table.plug_in();
        let window = Rect::new(0.0, 0.0, width as f32, height as f32);
        tour(&mut table, pad, |table| {
            let controls = table.get::<Controls>();
            let mut fault =
                |what: String| faults.push(format!("{width}x{height} {:?}: {what}", table.page()));
            controls
                .cut_short
                .iter()
                .for_each(|text| fault(format!("cut: {text}")));
            let visible: Vec<_> = controls
                .all()
                .iter()
                .filter(|control| control.visible)
                .collect();
            for (index, control) in visible.iter().enumerate() {
                if !(window.contains(control.shown.min) && window.contains(control.shown.max)) {
                    fault(format!("outside: {}", control.label));
                }
                for other in visible[..index]
                    .iter()
                    .filter(|other| !other.shown.intersect(control.shown).is_empty())
                {
                    fault(format!("{} is on {}", control.label, other.label));
                }
            }
        });
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_set_up_is_typed_started_and_remembered() {
    let mut table = Table::whole(1280, 720);
    table.click_control("New game");
    table.click_control("Seat 1");
    table.key(Key::ArrowUp);
    table.key(Key::Enter);
    // As commands, these would zoom and undo.
    "Zoë"
        .chars()
        .for_each(|letter| table.letter(&letter.to_string()));
    table.key(Key::Enter);
    table.click_control("Blue");
    table.click_control("Time for a turn");
    table.click_control("Close");
    table.click_control("House rules");
    table.click_control("Long hops");
    table.click_control("Close");
    table.click_control("Start");
    let set_up = |table: &Table| {
        let seats = table.get::<Seating>().seats.iter();
        let seats: Vec<_> = seats
            .map(|seat| {
                format!(
                    "{} {} {} {:?}",
                    seat.label(),
                    seat.color.name(),
                    seat.player,
                    seat.seconds
                )
            })
            .collect();
        (seats.join(", "), table.rules().options().long_hops)
    };
    let expected = ("Zoë Blue human Some(5), Red Red easy None".to_owned(), true);
    assert_eq!(
        (table.rules().activity(), set_up(&table)),
        (Activity::Match, expected.clone())
    );

    table.click_control("Pause");
    table.click_control("Quit to the title");
    assert_eq!(table.rules().activity(), Activity::Match, "it asks first");
    table.click_control("Leave");
    table.click_control("New game");
    assert_eq!(set_up(&table), expected);
}

#[test]
fn switching_play_on_proposes_the_swap_rule() {
    let mut table = Table::whole_playing(opening("halma-4", "").for_activity(Activity::Preview));
    table.click_control("House rules");
    table.click_control("Play on for places");
    assert_eq!(table.rules().options().get("blockers"), Some("swap"));
}

#[test]
fn playing_on_from_a_replay_keeps_the_game_that_was_replayed() {
    let mut table = Table::whole_playing(opening("star-2", "d1-e5 n1-m5 b1-f4"));
    table.request(Request::Enter(Activity::Replay));
    table.settle();
    table.click_control("To the start");
    table.click_control("Close");
    assert_eq!(
        table.moves(),
        "d1-e5 n1-m5 b1-f4",
        "the match is as it was left"
    );

    table.request(Request::Enter(Activity::Replay));
    table.settle();
    table.click_control("1. Red d1-e5");
    table.click_control("Play from here");
    table.play_text("n4-m9");
    table.begin(halma_play::showcase());
    let mut saved: Vec<_> = table
        .get::<SavedGames>()
        .iter()
        .map(|game| game.record.moves.join(" "))
        .collect();
    saved.sort();
    assert_eq!(saved, ["d1-e5 n1-m5 b1-f4", "d1-e5 n4-m9"]);
    table.click_control("Continue");
    assert_eq!(table.moves(), "d1-e5 n4-m9");
}

#[test]
fn playing_on_from_the_latest_turn_makes_no_copy() {
    let mut table = Table::whole_playing(opening("star-2", "d1-e5"));
    table.request(Request::Enter(Activity::Replay));
    table.settle();
    table.click_control("Play from here");
    table.click_control("Resume");
    table.play_text("n4-m9");
    table.begin(halma_play::showcase());
    assert_eq!(table.get::<SavedGames>().len(), 1);
}

#[test]
fn a_window_minimised_to_nothing_comes_back_as_it_was() {
    let mut table = Table::whole_playing(opening("star-2", ""));
    let before = table.at("d1");
    table.resize(0.0, 0.0);
    table.resize(1280.0, 720.0);
    assert!(table.at("d1").distance(before) < 1.0);
    table.click_control("Pause");
    assert_eq!(*table.page(), Page::Pause);
}
