//! The one thing most worth saying about a turn, and its sentence.

use serde::{Deserialize, Serialize};

use super::STEP;
use crate::words::{chain, count, gained};

/// A fact about a turn. Seats count from 0, and gains are in steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Remark {
    // Good moves and forced turns.
    NoMove,
    Finished {
        seat: usize,
    },
    OnCourse {
        moves: usize,
    },
    Swapped,
    Built {
        seat: usize,
        hops: usize,
    },
    Blocked {
        seat: usize,
        hops: usize,
    },
    BroughtUp {
        hops: usize,
        gain: i32,
    },
    Moved {
        hops: usize,
        gain: i32,
    },

    // Mistakes.
    TimedOut {
        hops: usize,
        gain: i32,
    },
    MissedHome {
        seat: usize,
        moves: usize,
    },
    FellShort {
        gain: i32,
        better_hops: usize,
        better_gain: i32,
    },
    Opened {
        seat: usize,
        hops: usize,
    },
    LeftOpen {
        seat: usize,
        hops: usize,
    },
    Broke {
        seat: usize,
        hops: usize,
    },
    NotBuilt {
        seat: usize,
        hops: usize,
    },
    LeftBehind {
        cell: String,
        distance: u32,
    },
    /// No single fact accounts for the cost.
    Outrun {
        cost: i32,
    },
}

impl Remark {
    pub fn sentence(&self, name: &dyn Fn(usize) -> String) -> String {
        match *self {
            Self::NoMove => "There was no move to make.".to_owned(),
            Self::Finished { seat } => format!("This brought {} home.", name(seat)),
            Self::OnCourse { moves } => format!(
                "This began the quickest way home, {} as the board stood.",
                count(moves, "move")
            ),
            Self::Swapped => "This swapped a blocker out of the target.".to_owned(),
            Self::Built { seat, hops } => {
                format!("This set up {} for {}.", chain(hops), name(seat))
            }
            Self::Blocked { seat, hops } => {
                format!("This took {} away from {}.", chain(hops), name(seat))
            }
            Self::BroughtUp { hops, gain } => format!(
                "This brought up the rearmost piece with {} that {}.",
                chain(hops),
                gained(gain)
            ),
            Self::Moved { gain: ..=0, .. } => {
                "This gained no ground, but nothing else was clearly better.".to_owned()
            }
            Self::Moved { hops: 0, .. } => "This was a sound step forward.".to_owned(),
            Self::Moved { hops, gain } => {
                format!("This was {} that {}.", chain(hops), gained(gain))
            }
            Self::TimedOut { gain: ..=0, .. } => "Time ran out, and the turn was lost.".to_owned(),
            Self::TimedOut { hops, gain } => {
                format!(
                    "Time ran out, when {} would have {}.",
                    instead(hops),
                    gained(gain)
                )
            }
            Self::MissedHome { seat, moves: 1 } => {
                format!(
                    "The better move would have brought {} home at once.",
                    name(seat)
                )
            }
            Self::MissedHome { moves, .. } => format!(
                "As the board stood, there was a way home in {}, and this takes longer.",
                count(moves, "move")
            ),
            Self::FellShort {
                gain,
                better_hops,
                better_gain,
            } => format!(
                "This {}, when {} would have {}.",
                gained(gain),
                instead(better_hops),
                gained(better_gain)
            ),
            Self::Opened { seat, hops } => {
                format!("This opened {} for {}.", chain(hops), name(seat))
            }
            Self::LeftOpen { seat, hops } => format!(
                "This left {} open for {}, which the better move would have spoiled.",
                chain(hops),
                name(seat)
            ),
            Self::Broke { seat, hops } => {
                format!(
                    "This broke up {} that was ready for {}.",
                    chain(hops),
                    name(seat)
                )
            }
            Self::NotBuilt { seat, hops } => {
                format!(
                    "The better move would have set up {} for {}.",
                    chain(hops),
                    name(seat)
                )
            }
            Self::LeftBehind { ref cell, distance } => format!(
                "This left a piece behind on {cell}, {} from its target.",
                count(distance as usize, "step")
            ),
            Self::Outrun { cost } => format!(
                "Played out for a few turns, the better move ends about {} ahead.",
                count(
                    (cost.saturating_add(STEP / 2) / STEP).max(1) as usize,
                    "step"
                )
            ),
        }
    }
}

/// The better move, by name if it has hops to count.
fn instead(hops: usize) -> String {
    match hops {
        0 => "the better move".to_owned(),
        _ => chain(hops),
    }
}
