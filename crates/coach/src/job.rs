//! Work that takes longer than a frame, in a form that crosses to a Web Worker.

use std::ops::Range;

use halma_ai::{Answer, Question};
use halma_rules::Record;
use serde::{Deserialize, Serialize};

use crate::{TurnReview, review::review};

/// Something to think about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// Choose a move.
    Move(Question),
    /// Review some turns of a game. The result does not depend on how the game is split into jobs.
    Review {
        /// The whole game.
        record: Record,
        /// The turns, from 0. Those past the end of the game are left out.
        plies: Range<usize>,
    },
}

/// The result of the [`Job`] of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The chosen move.
    Move(Answer),
    /// One review for each turn, in order.
    Review(Vec<TurnReview>),
}

impl Job {
    /// The time allowed, which the caller of [`work`](Self::work) enforces through `stop`.
    pub fn millis(&self) -> Option<u32> {
        match self {
            Self::Move(question) => question.millis,
            Self::Review { .. } => None,
        }
    }

    /// Does the job. Once `stop` returns true, it replies with the best move or the turns so far.
    pub fn work(&self, stop: &dyn Fn() -> bool) -> Result<Reply, String> {
        match self {
            Self::Move(question) => (halma_ai::answer(question, stop))
                .map(Reply::Move)
                .map_err(|why| why.to_string()),
            Self::Review { record, plies } => {
                let game = record.replay().map_err(|why| why.to_string())?;
                Ok(Reply::Review(review(game, plies.clone(), stop)))
            }
        }
    }
}

macro_rules! ron_message {
    ($name:ident) => {
        impl $name {
            /// The message as text.
            pub fn to_ron(&self) -> String {
                ron::to_string(self).expect("a message holds only what RON can write")
            }

            /// Reads what [`to_ron`](Self::to_ron) wrote.
            pub fn from_ron(text: &str) -> Result<Self, String> {
                ron::from_str(text).map_err(|why| format!("unreadable message: {why}"))
            }
        }
    };
}

ron_message!(Job);
ron_message!(Reply);
