//! Things that the players should be told.

use bevy::prelude::*;
use halma_rules::Seat;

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
