//! Undo, redo, replay and resigning.

use halma_play::{Activity, GameEnded, Notice, Opening, Outcome, Request, Seating};
use halma_rules::Seat;
use halma_store::SavedGames;

use crate::support::*;

#[test]
fn undo_has_no_limit_and_restores_places_and_turn_order_across_a_finish() {
    let game = vector_game("halma-3", |options| options.play_on);
    let mut table = Table::logic(Opening::new(game.start.clone()));
    let state = |table: &Table| {
        let rules = table.rules();
        let finished: Vec<_> = rules
            .variant()
            .seats()
            .map(|seat| rules.has_finished(seat))
            .collect();
        (rules.position_text(), finished, Outcome::of(rules))
    };
    let mut states = Vec::new();
    for &play in &game.moves {
        states.push(state(&table));
        table.play(play);
    }
    let end = state(&table);
    for earlier in states.iter().rev() {
        table.request(Request::Undo);
        assert_eq!(state(&table), *earlier);
    }
    for _ in &states {
        table.request(Request::Redo);
    }
    assert_eq!(state(&table), end);
}

#[test]
fn a_new_move_ends_the_redo_and_a_table_can_forbid_undo() {
    let mut table = Table::logic(opening("star-2", "d1-e5 n1-m5"));
    table.request(Request::Undo);
    table.play_text("n4-m9");
    table.request(Request::Redo);
    assert_eq!(table.moves(), "d1-e5 n4-m9");

    let mut strict = opening("star-2", "d1-e5");
    strict.seating.undo = false;
    let mut table = Table::logic(strict);
    table.request(Request::Undo);
    table.request(Request::seek(table.rules(), 0));
    assert_eq!(table.moves(), "d1-e5");
}

#[test]
fn a_replay_follows_the_moves_and_takes_none() {
    let mut table = Table::logic(opening("star-2", "d1-e5 n1-m5 b1-f4"));
    table.request(Request::Enter(Activity::Replay));
    table.request(Request::seek(table.rules(), 1));
    table.choose("n4 m9");
    assert_eq!(table.moves(), "d1-e5");
    table.request(Request::seek(table.rules(), usize::MAX));
    assert_eq!(table.moves(), "d1-e5 n1-m5 b1-f4");
}

#[test]
fn resigning_ends_a_duel_and_can_be_taken_back() {
    let mut table = Table::logic(opening("star-2", "d1-e5"));
    table.request(Request::Resign(Seat::new(0)));
    assert_eq!(table.heard::<GameEnded>()[0].to_string(), "2 1");
    let record = table.rules().record(table.get());
    assert!(Opening::from_record(&record).unwrap().is_over());
    table.request(Request::Undo);
    assert!(table.rules().is_live());
    assert_eq!(table.moves(), "d1-e5");
}

#[test]
fn among_more_teams_the_computer_plays_a_resigned_seat_which_comes_last() {
    let mut table = Table::logic(opening("star-3", ""));
    table.request(Request::Resign(Seat::new(0)));
    table.until("the computer's move", |table| table.rules().ply() == 1);
    table.request(Request::Resign(Seat::new(2)));
    assert_eq!(table.heard::<GameEnded>()[0].to_string(), "3 1 2");

    let mut table = Table::logic(opening("halma-4-teams", ""));
    table.request(Request::Resign(Seat::new(3)));
    assert_eq!(table.heard::<GameEnded>()[0].to_string(), "1 2 1 2");
}

#[test]
fn a_match_goes_on_from_where_it_was_left_with_its_clock_and_its_redo() {
    let mut timed = opening("star-2", "d1-e5 n1-m5 b1-f4");
    timed.seating.seats[0].seconds = Some(30);
    let mut table = Table::logic(timed);
    table.request(Request::Undo);
    table.seconds(10.2);
    table.request(Request::Enter(Activity::Replay));
    table.request(Request::seek(table.rules(), 0));
    assert_eq!(table.rules().the_match(table.get()).game.history().len(), 2);
    table.seconds(60.0);
    table.request(Request::Enter(Activity::Match));
    assert_eq!(
        (
            table.moves().as_str(),
            table.get::<halma_play::Countdown>().seconds_left()
        ),
        ("d1-e5 n1-m5", Some(20))
    );
    table.request(Request::Redo);
    assert_eq!(table.rules().ply(), 3);
}

#[test]
fn a_seek_meant_for_another_game_is_dropped() {
    let mut table = Table::logic(halma_play::showcase());
    let late = Request::seek(table.rules(), 1);
    table.send(Request::begin(opening("star-2", "d1-e5 n1-m5")));
    table.send(Request::Enter(Activity::Replay));
    table.request(late);
    assert_eq!(table.rules().ply(), 2);
}

#[test]
fn undo_passes_over_the_turns_of_a_resigned_seat() {
    let mut table = Table::logic(opening("star-3", ""));
    table.request(Request::Resign(Seat::new(1)));
    table.play_text("d1-e5");
    table.until("the computer's move", |table| table.rules().ply() == 2);
    table.request(Request::Undo);
    assert_eq!(table.moves(), "");
}

#[test]
fn a_resigned_seat_does_not_end_the_race_for_the_others() {
    let game = vector_game("star-3", |options| !options.play_on);
    let mut nearly_home = game.with_moves_left(1);
    nearly_home.resigned.push(nearly_home.game.to_move());
    let mut table = Table::logic(nearly_home);
    table.until("its turn", |table| table.rules().ply() == game.moves.len());
    assert!(table.rules().is_live());
    assert!(table.heard::<Notice>().is_empty());
}

#[test]
fn a_match_that_was_off_the_table_for_a_while_keeps_its_redo() {
    let mut table = Table::logic(opening("star-2", "d1-e5 n1-m5"));
    table.request(Request::Undo);
    let set_aside = table.rules().the_match(table.get());
    table.request(Request::begin(opening("halma-2", "")));
    table.request(Request::begin(set_aside));
    table.request(Request::Redo);
    assert_eq!(table.moves(), "d1-e5 n1-m5");
}

#[test]
fn a_resigned_seat_can_be_taken_back_where_undo_is_allowed() {
    for undo in [true, false] {
        let mut game = opening("star-3", "");
        game.seating.undo = undo;
        let (mut table, seat) = (Table::logic(game), Seat::new(0));
        table.request(Request::Resign(seat));
        table.until("the computer's move", |table| table.rules().ply() == 1);
        table.request(Request::Rejoin(seat));
        assert_eq!(table.rules().has_resigned(seat), !undo);
        assert_eq!(table.get::<Seating>().substituted, undo);
    }
}

#[test]
fn undone_turns_can_be_redone_after_leaving_the_game() {
    let mut table = Table::logic(opening("star-2", "d1-e5 n1-m5 b1-f4"));
    for _ in 0..3 {
        table.request(Request::Undo);
    }
    table.request(Request::begin(halma_play::showcase()));
    let saved = table.get::<SavedGames>()[0].opening.clone();
    table.request(Request::begin(saved));
    assert_eq!(table.moves(), "");
    for _ in 0..3 {
        table.request(Request::Redo);
    }
    assert_eq!(table.moves(), "d1-e5 n1-m5 b1-f4");
}
