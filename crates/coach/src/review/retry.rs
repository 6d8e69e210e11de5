//! What the coach says of a second try at a costly turn.

use halma_rules::{Game, Move, Seat};

use super::weigh;
use crate::{stride::Stride, words};

/// The moves that a second try is compared with.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Retry {
    pub played: Move,
    pub better: Move,
}

impl Retry {
    /// Praise for the last move of `game`.
    pub fn praise(game: &Game) -> String {
        let mut before = game.clone();
        let play = before.undo().unwrap_or(Move::Pass);
        let remark = weigh::praise(&mut before, play);
        format!(
            "Well found. {}",
            remark.sentence(&|seat| pronoun(&before, seat))
        )
    }

    /// Why `play` is not yet the move.
    pub fn miss(&self, game: &mut Game, play: Move) -> String {
        if play == self.played {
            return "That is the move from the game. Look for another.".to_owned();
        }
        match weigh::blame(game, play, self.better) {
            Some(remark) => remark.sentence(&|seat| pronoun(game, seat)),
            None => format!(
                "This {}, but another move does more over the next turns.",
                words::gained(Stride::of(game, play).gain)
            ),
        }
    }
}

/// What the seat to move would call a seat.
fn pronoun(game: &Game, seat: usize) -> String {
    let (variant, seat) = (game.variant(), Seat::new(seat));
    let name = if seat == game.to_move() {
        "you"
    } else if variant.team_of(seat) == variant.team_of(game.to_move()) {
        "your partner"
    } else if variant.seat_count() == 2 {
        "your opponent"
    } else {
        "an opponent"
    };
    name.to_owned()
}
