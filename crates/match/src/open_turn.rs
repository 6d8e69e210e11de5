//! A turn that has begun and not ended.

use std::time::Duration;

use halma_rules::Cell;

/// The clock and the touched piece of one turn. Only a move or a timeout discards them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct OpenTurn {
    pub(crate) clock: Option<Clock>,
    pub(crate) touched: Option<Cell>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Clock {
    pub seconds: u32,
    pub left: Duration,
}

impl OpenTurn {
    /// The time that the turn began with; `None` if it is untimed.
    pub fn time_limit(&self) -> Option<Duration> {
        self.clock
            .map(|clock| Duration::from_secs(clock.seconds.into()))
    }

    /// The time left; `None` if the turn is untimed.
    pub fn time_left(&self) -> Option<Duration> {
        self.clock.map(|clock| clock.left)
    }

    /// The piece that must move, under touch-move.
    pub fn touched(&self) -> Option<Cell> {
        self.touched
    }

    /// The turn with at most this many seconds left. A longer limit adds no time.
    pub(crate) fn limited_to(self, seconds: Option<u32>) -> Self {
        let full = seconds.map(|seconds| Clock {
            seconds,
            left: Duration::from_secs(seconds.into()),
        });
        let clocks = self.clock.into_iter().chain(full);
        Self {
            clock: clocks.min_by_key(|clock| clock.left),
            ..self
        }
    }
}
