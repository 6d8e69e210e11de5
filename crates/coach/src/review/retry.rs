//! What the coach says of a second try at a costly turn.

use halma_rules::{Game, Move, Seat};
use halma_words::{Phrase, say};

use super::weigh;
use crate::{stride::Stride, words::gained};

/// The moves that a second try is compared with.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Retry {
    pub played: Move,
    pub better: Move,
}

impl Retry {
    /// Praise for the last move of `game`.
    pub fn praise(game: &Game) -> Phrase {
        let mut before = game.clone();
        let play = before.undo().unwrap_or(Move::Pass);
        let remark = weigh::praise(&mut before, play);
        let sentence = remark.sentence(&|seat| pronoun(&before, seat));
        Phrase::sentences([say!("retry-found"), sentence])
    }

    /// Why `play` does not solve the retry.
    pub fn miss(&self, game: &mut Game, play: Move) -> Phrase {
        if play == self.played {
            return say!("retry-same-move");
        }
        match weigh::blame(game, play, self.better) {
            Some(remark) => remark.sentence(&|seat| pronoun(game, seat)),
            None => {
                let (way, steps) = gained(Stride::of(game, play).gain);
                say!("retry-weaker", way, steps)
            }
        }
    }
}

/// What the seat to move would call a seat, as a message's `$who` and `$name`.
fn pronoun(game: &Game, seat: usize) -> (&'static str, Phrase) {
    let (variant, seat) = (game.variant(), Seat::new(seat));
    let who = if seat == game.to_move() {
        "you"
    } else if variant.team_of(seat) == variant.team_of(game.to_move()) {
        "partner"
    } else if variant.seat_count() == 2 {
        "opponent"
    } else {
        "rival"
    };
    (who, Phrase::default())
}
