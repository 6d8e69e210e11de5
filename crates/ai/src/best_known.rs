//! The shortest known solitaire games, as goals to show a player. The solver does not use them.

use halma_rules::{Game, Layout, Move, Variant};

/// The fewest moves in which a solitaire variant is known to have been solved, from its usual
/// start and with its usual options. `tests/best` holds a line for each count.
pub fn best_known(variant: &Variant) -> Option<u32> {
    match variant.name() {
        "star-1" => Some(27),
        "halma-1" => Some(43),
        _ => None,
    }
}

/// The [`best_known`] count that applies to `game`. There is none under house rules or from a set
/// position.
pub fn best_known_for(game: &Game) -> Option<u32> {
    let variant = game.variant();
    let best = best_known(variant)?;
    let mut start = *game.layout();
    for &turn in game.history().iter().rev() {
        if let Move::Go { from, to } = turn {
            start.exchange(from, to);
        }
    }
    (start == Layout::new(variant, variant.default_options())).then_some(best)
}
