//! The best known solitaire counts can really be reached.

use halma_ai::{best_known, best_known_for, eval::Evaluation, solve};
use halma_rules::{Game, Options, Seat, Variant};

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
fn every_best_known_count_has_a_legal_line() {
    let lines = [
        ("halma-1", include_str!("best/halma-1.txt")),
        ("star-1", include_str!("best/star-1.txt")),
    ];
    for variant in Variant::all() {
        let line = lines.iter().find(|(name, _)| *name == variant.name());
        let moves = line.map(|(name, line)| {
            let mut game = start(name);
            for text in line.split_whitespace() {
                game.play_text(text).unwrap();
                assert_eq!(best_known_for(&game), best_known(variant));
            }
            assert!(game.is_over());
            game.history().len() as u32
        });
        assert_eq!(moves, best_known(variant), "{variant:?}");
    }
}

#[test]
fn there_is_no_best_known_under_house_rules_or_from_a_set_position() {
    let mut game = start("star-1");
    let (variant, usual) = (game.variant(), game.options());
    assert_eq!(best_known_for(&game), Some(27));
    let long_hops = Options {
        long_hops: true,
        ..usual
    };
    assert_eq!(
        best_known_for(&Game::new(variant, long_hops, Seat::new(0))),
        None
    );
    game.play_text("d1-e5").unwrap();
    let set_up = Game::from_position(variant, usual, &game.position_text()).unwrap();
    assert_eq!(best_known_for(&set_up), None);
}
