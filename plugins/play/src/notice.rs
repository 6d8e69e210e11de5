//! Things that the players should be told.

use bevy::prelude::*;
use halma_rules::Seat;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Notice>()
        .add_message::<Announcement>()
        .add_message::<Fatal>();
}

/// Something to announce.
#[derive(Message, Debug, Clone, PartialEq)]
pub enum Notice {
    /// Why a move or a pick was not allowed.
    Refused(String),
    /// This seat had no move.
    Passed(Seat),
    /// This seat ran out of time.
    TimedOut(Seat),
    /// This seat has every piece home.
    Finished(Seat),
    /// This seat gave up.
    Resigned(Seat),
    /// A chain of this many hops deserves applause.
    GreatChain(Seat, usize),
    /// Something went as asked.
    Done(String),
    /// Something went wrong; it stays until dismissed.
    Trouble(String),
}

impl Notice {
    /// Logs a refusal, and puts it into words for the player.
    pub(crate) fn refused(reason: &dyn std::error::Error) -> Self {
        debug!("refused: {reason}");
        Self::Refused(reason.to_string())
    }
}

/// The game cannot go on, for this reason in plain words.
#[derive(Message, Debug, Clone)]
pub struct Fatal(pub String);

/// Words for a screen reader to speak.
#[derive(Message, Debug, Clone)]
pub struct Announcement(pub String);
