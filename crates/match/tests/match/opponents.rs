//! Seats with a rung and a character.

use halma_ai::{Level, Memory, Opponent};
use halma_match::Player;

use super::*;

fn fox() -> Opponent {
    "fox:strength-7".parse().unwrap()
}

#[test]
fn an_opponent_is_saved_and_shows_as_its_nearest_level() {
    let mut played = begin("star-3");
    apply(&mut played, Command::SetOpponent(BLUE, fox()));
    apply(
        &mut played,
        Command::SetOpponent(YELLOW, Level::Hard.into()),
    );
    assert_eq!(played.player(BLUE), Player::Computer(Level::Easy));
    assert_eq!(played.opponent(RED), None);
    assert_eq!(played.opponent(BLUE), Some(fox()));

    let seats = played.to_record().seats.into_iter();
    let written: Vec<_> = seats.filter_map(|seat| seat.player).collect();
    assert_eq!(written, ["human", "fox:strength-7", "hard"]);
    assert_eq!(written[1].parse(), Ok(Player::Computer(Level::Easy)));
    play(&mut played, "d1-e5");
    assert_eq!(reloaded(&played), played);
    let shared = Match::from_link(&played.to_link()).unwrap();
    assert_eq!(shared.opponent(BLUE), Some(fox()));
}

#[test]
fn another_player_replaces_the_opponent_and_another_rung_is_a_substitution() {
    let mut played = begin("star-2");
    let easy = Player::Computer(Level::Easy);
    apply(&mut played, Command::SetOpponent(BLUE, fox()));
    play(&mut played, "d1-e5");
    apply(&mut played, Command::SetPlayer(BLUE, easy));
    assert_eq!(played.opponent(BLUE), Some(fox()));
    assert!(!played.was_substituted());

    apply(&mut played, Command::SetPlayer(BLUE, Player::Human));
    apply(&mut played, Command::SetPlayer(BLUE, easy));
    assert_eq!(played.opponent(BLUE), Some(Level::Easy.into()));
    assert!(played.was_substituted());
}

#[test]
fn the_computer_moves_for_its_own_seats_to_the_end() {
    let mut played = begin("star-3-15");
    let mut memories = vec![Memory::default(); 3];
    assert_eq!(played.computer_move(&mut memories[0], &|| false), None);
    for seat in [RED, BLUE, YELLOW] {
        apply(&mut played, Command::SetOpponent(seat, fox()));
    }
    loop {
        let seat = played.game().to_move();
        let Some(turn) = played.computer_move(&mut memories[seat.index()], &|| false) else {
            break;
        };
        apply(&mut played, Command::play(seat, turn));
    }
    assert_eq!(played.ending(), Some(halma_match::Ending::Home));
}

#[test]
fn the_computer_moves_the_piece_that_was_touched() {
    let mut played = begin("star-2");
    let touched = played.game().board().cell("c1").unwrap();
    apply(&mut played, Command::SetTouchMove(Some(true)));
    apply(&mut played, Command::Touch(RED, touched));
    apply(&mut played, Command::SetOpponent(RED, fox()));
    let turn = played.computer_move(&mut Memory::default(), &|| false);
    assert!(matches!(turn, Some(Move::Go { from, .. }) if from == touched));
}
