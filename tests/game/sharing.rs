//! Games that come in as files and links.

use halma_ai::Level;
use halma_play::{Player, Request, showcase};
use halma_store::{Imported, SavedGames, open_file, open_link};

use crate::support::*;

#[test]
fn a_link_carries_the_players_and_a_bad_seat_is_named() {
    let mut game = opening("halma-3", "b2-d4");
    game.seating.seats[2].name = "李".into();
    game.seating.seats[1].player = Player::Computer(Level::Master);
    let opened = open_link(&format!(
        "https://example.org/halma/#game={}",
        game.to_record().to_link()
    ))
    .unwrap();
    assert_eq!((opened.game, opened.seating), (game.game, game.seating));

    let refusal = |seats| {
        let text = format!("(version: 1, variant: \"star-2\", seats: [{seats}], moves: [])");
        open_file("a.ron", text.as_bytes()).err().unwrap()
    };
    assert!(
        refusal("(), (color: \"mauve\")")
            .starts_with("a.ron cannot be opened: seat 2: \"mauve\" is not a colour")
    );
    assert!(refusal("(player: \"wizard\")").contains("seat 1: \"wizard\" is not a player"));
}

#[test]
fn a_game_played_by_message_stays_one_saved_game() {
    let mut table = Table::logic(opening("star-2", "d1-e5"));
    let mut receive = |moves, seed| {
        let mut game = opening("star-2", moves);
        game.seating.seed = seed;
        table.send(Imported(Ok(game)));
        table.frames(2);
        table.request(Request::begin(showcase()));
        table.get::<SavedGames>().len()
    };
    assert_eq!(receive("d1-e5 n1-m5", 0), 1);
    assert_eq!(
        receive("d1-e5 n4-m9", 0),
        2,
        "another answer replaces nothing"
    );
    assert_eq!(receive("d1-e5 n1-m5 b1-f4", 7), 3, "nor does another game");
}
