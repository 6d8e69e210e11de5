//! A second try at a costly turn.

use halma_rules::{CellSet, Game, Move, Seat};

use super::{TurnReview, weigh};
use crate::{Challenge, challenge::Feedback, stride::Stride, words};

/// The moves that a second try is compared with.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Retry {
    played: Move,
    better: Move,
}

impl TurnReview {
    /// The turn as a task, solved by the better move or one as good. There is none if the move was
    /// no mistake, or if `whole_game` is not the game that was reviewed.
    pub fn retry(&self, whole_game: &Game) -> Option<Challenge> {
        let &played = whole_game.history().get(self.ply)?;
        let mut start = whole_game.clone();
        while start.history().len() > self.ply {
            start.undo();
        }
        let legal =
            |text: &String| (start.parse_move(text).ok()).filter(|&m| start.check(m).is_ok());
        let accepted: Vec<_> = self.accepted.iter().map(legal).collect::<Option<_>>()?;
        let &better = accepted.first()?;
        let prompt = match played {
            Move::Go { .. } => "The marked move was played here. Can you find a stronger one?",
            Move::Pass | Move::Timeout => {
                "Time ran out here. Take your time, and find a strong move."
            }
        };
        let marks = match played {
            Move::Go { from, to } => [from, to].into_iter().collect(),
            Move::Pass | Move::Timeout => CellSet::EMPTY,
        };
        (start.move_text(played) == self.played).then(|| Challenge {
            start,
            prompt: prompt.to_owned(),
            marks,
            lines: accepted.into_iter().map(|play| vec![play]).collect(),
            moves: 1,
            feedback: Feedback::Retry(Retry { played, better }),
        })
    }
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
