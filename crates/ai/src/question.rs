//! What is sent to the computer and what comes back, in a form that crosses to a Web Worker.

use halma_rules::{Record, RecordError};
use serde::{Deserialize, Serialize};

use crate::Level;

/// What one computer seat carries from turn to turn. A stale one does no harm: it is checked
/// against the board before use.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory {
    /// The rest of the plan for the ending, as the indices of each move's two cells.
    pub(crate) plan: Vec<(u8, u8)>,
}

/// A request for a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// The game so far.
    pub record: Record,
    /// How well to play.
    pub level: Level,
    /// Varies the play. The same question always gets the same answer.
    pub seed: u64,
    /// The memory from this seat's last answer.
    pub memory: Memory,
    /// The time allowed, which the caller of [`answer`](crate::answer) enforces through `stop`.
    pub millis: Option<u32>,
}

/// The computer's move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// A legal move, in text.
    pub move_text: String,
    /// To be sent with this seat's next question.
    pub memory: Memory,
}

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnswerError {
    /// The text is not a question, or not an answer.
    #[error("unreadable message: {0}")]
    Unreadable(String),
    /// The question's record does not replay.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// There is no move left to make.
    #[error("the game is over")]
    GameOver,
}

macro_rules! ron_message {
    ($name:ident) => {
        impl $name {
            /// The message as text.
            pub fn to_ron(&self) -> String {
                ron::to_string(self).expect("a message holds only what RON can write")
            }

            /// Reads what [`to_ron`](Self::to_ron) wrote.
            pub fn from_ron(text: &str) -> Result<Self, AnswerError> {
                ron::from_str(text).map_err(|error| AnswerError::Unreadable(error.to_string()))
            }
        }
    };
}

ron_message!(Question);
ron_message!(Answer);
