//! What each turn of a game cost, and why.

mod lookahead;
mod remark;
mod retry;
mod summary;
mod weigh;

use std::ops::Range;

use halma_rules::{Game, Move};
use serde::{Deserialize, Serialize};

pub(crate) use self::retry::Retry;
pub use self::summary::{Highlights, highlights, race};
use self::{lookahead::Lookahead, remark::Remark};
use crate::stride::Stride;

/// One step of one piece, in the unit of [`TurnReview::cost`].
const STEP: i32 = 100;
/// Moves nearer than this to the best are as good, for all that the look-ahead can tell.
const TOLERANCE: i32 = STEP * 3 / 4;

/// The verdict on one turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnReview {
    /// The number of turns played before it.
    pub ply: usize,
    /// Who played it, from 0.
    pub seat: usize,
    /// The move, in text.
    pub played: String,
    /// The best move found, if it is clearly better.
    pub better: Option<String>,
    /// What it lost against the better move, in hundredths of a step; 0 if there is none.
    pub cost: i32,
    /// How much a good move stands out; `None` for a mistake and for a turn without a choice.
    merit: Option<i32>,
    /// The moves that are as good as the better one, that one first.
    accepted: Vec<String>,
    remark: Remark,
}

impl TurnReview {
    /// One sentence on what was good or bad about it, calling the seats by `names`.
    pub fn reason(&self, names: &[String]) -> String {
        let name = |seat: usize| names.get(seat).cloned();
        (self.remark).sentence(&|seat| name(seat).unwrap_or_else(|| format!("seat {}", seat + 1)))
    }

    fn of(game: &mut Game, played: Move, lookahead: &Lookahead) -> Self {
        let ranked = lookahead.rank(game, played);
        let value = |wanted| ranked.iter().find(|(play, _)| *play == wanted);
        let own = value(played).map_or(0, |(_, value)| *value);
        let choices: Vec<_> = (ranked.iter().copied())
            .filter(|(play, _)| matches!(play, Move::Go { .. }))
            .collect();
        let (best, top) = choices.first().copied().unwrap_or((played, own));
        let timed_out = played == Move::Timeout && best != played;
        let is_mistake = timed_out || top - own >= TOLERANCE;
        let as_good = (choices.iter())
            .take_while(|(_, value)| is_mistake && top - value < TOLERANCE)
            .map(|&(play, _)| game.move_text(play));
        // A fine move goes far, and does better than the obvious alternatives.
        let runner_up = choices.get(2).or(choices.last());
        let merit = runner_up
            .filter(|_| !is_mistake && choices.len() > 1)
            .map(|(_, value)| own - value + Stride::of(game, played).gain * STEP);
        let cost = if is_mistake { (top - own).max(1) } else { 0 };
        Self {
            ply: game.history().len(),
            seat: game.to_move().index(),
            played: game.move_text(played),
            better: is_mistake.then(|| game.move_text(best)),
            cost,
            merit,
            accepted: as_good.collect(),
            remark: match is_mistake {
                true => weigh::blame(game, played, best).unwrap_or(Remark::Outrun { cost }),
                false => weigh::praise(game, played),
            },
        }
    }
}

/// Reviews those turns of `game` that lie in `plies`, until told to stop.
pub(crate) fn review(
    mut game: Game,
    plies: Range<usize>,
    stop: &dyn Fn() -> bool,
) -> Vec<TurnReview> {
    let turns = game.history().iter().copied();
    let turns: Vec<_> = turns.take(plies.end).skip(plies.start).collect();
    while game.history().len() > plies.start {
        game.undo();
    }
    let lookahead = Lookahead::new(game.variant());
    let reviews = turns.into_iter().take_while(|_| !stop()).map_while(|play| {
        let review = TurnReview::of(&mut game, play, &lookahead);
        game.play(play).ok().map(|()| review)
    });
    reviews.collect()
}
