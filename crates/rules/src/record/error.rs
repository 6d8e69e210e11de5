//! Why a record cannot be opened.

use crate::{MoveError, OptionError, PositionError, Record, UnknownVariant, excerpt::excerpt};

/// Why a record cannot be read or replayed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    /// The record is longer than [`Record::MAX_BYTES`].
    #[error("the record is larger than {} MB", Record::MAX_BYTES >> 20)]
    TooLarge,
    /// The record has more than [`Record::MAX_MOVES`] moves.
    #[error("the record has more than {} moves", Record::MAX_MOVES)]
    TooManyMoves,
    /// A later release wrote the record. The value is the record's format version.
    #[error("the record is from a newer release of the game (format version {0})")]
    NewerVersion(u64),
    /// The record has a version that never existed.
    #[error("record versions start at 1")]
    VersionZero,
    /// There is nothing but spaces and comments.
    #[error("the record is empty")]
    Empty,
    /// The text is not a record of a game as this program plays it.
    #[error("{}{reason}", place(*line))]
    Syntax {
        /// The line's number, from 1, or 0 if the fault is not in one line.
        line: usize,
        /// What is wrong there.
        reason: String,
    },
    /// The link was cut short or changed on its way.
    #[error("the link is incomplete or damaged")]
    DamagedLink,
    /// The variant is unknown.
    #[error(transparent)]
    Variant(#[from] UnknownVariant),
    /// An option or its value is unknown.
    #[error(transparent)]
    Option(#[from] OptionError),
    /// The start position is wrong.
    #[error("start position: {0}")]
    Start(#[from] PositionError),
    /// The seat that began is not in the game.
    #[error("first is {first}, but the seats are 1 to {seats}")]
    First {
        /// The seat that the record names.
        first: usize,
        /// The number of seats.
        seats: usize,
    },
    /// A move cannot be read or is against the rules.
    #[error("move {number} ({}): {reason}", excerpt(text))]
    Move {
        /// The move's number, from 1.
        number: usize,
        /// The move as written.
        text: String,
        /// What is wrong with it.
        reason: MoveError,
    },
}

fn place(line: usize) -> String {
    match line {
        0 => String::new(),
        _ => format!("line {line}: "),
    }
}

impl RecordError {
    /// Whether the record was refused only because it needs a later release.
    pub fn is_newer_version(&self) -> bool {
        matches!(self, Self::NewerVersion(_))
    }

    /// A fault that is not in one line.
    pub(super) fn whole(reason: impl Into<String>) -> Self {
        Self::Syntax {
            line: 0,
            reason: reason.into(),
        }
    }

    pub(super) fn not_a_game() -> Self {
        Self::whole("this is not a saved game, a link to one or a list of moves")
    }

    /// A syntax error at the end of `before`.
    pub(super) fn after(before: &str, reason: impl Into<String>) -> Self {
        Self::Syntax {
            line: 1 + before.matches('\n').count(),
            reason: reason.into(),
        }
    }
}
