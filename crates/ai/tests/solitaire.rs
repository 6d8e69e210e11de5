//! The best known solitaire counts can really be reached.

use halma_ai::{best_known, eval::Evaluation, solve};
use halma_rules::{Game, Seat, Variant};

fn start(name: &str) -> Game {
    let variant = Variant::named(name).unwrap();
    Game::new(variant, variant.default_options(), Seat::new(0))
}

#[test]
fn the_search_finds_the_best_line_on_the_star() {
    let mut game = start("star-1");
    let evaluation = Evaluation::fitted(game.variant());
    for turn in solve(game.layout(), game.to_move(), &evaluation, 32_768, &|| {
        false
    }) {
        game.play(turn).unwrap();
    }
    assert!(game.is_over());
    assert_eq!(
        Some(game.history().len() as u32),
        best_known(game.variant())
    );
}

#[test]
fn the_best_known_halma_line_is_legal() {
    let mut game = start("halma-1");
    for text in include_str!("halma-1-best.txt").split_whitespace() {
        game.play_text(text).unwrap();
    }
    assert!(game.is_over());
    assert_eq!(
        Some(game.history().len() as u32),
        best_known(game.variant())
    );
}
