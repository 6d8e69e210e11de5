//! Turns real time into the time on a match's clock.

use std::time::Duration;

use halma_match::Match;
use halma_protocol::Change;
use tokio::time::Instant;

use crate::table::Table;

/// A move that comes this long after its clock ran out still counts.
const LAG: Duration = Duration::from_secs(1);
/// About how long the game takes to show a move, each leg of it, and a board being set out.
const MOVE: Duration = Duration::from_millis(500);
const LEG: Duration = Duration::from_millis(300);
const SETTING_OUT: Duration = Duration::from_secs(2);

pub(super) struct Clock {
    /// The clock waits until this moment, while the devices animate the last change.
    held_until: Instant,
    /// While the clock runs, the moment at which the match's time left was true.
    counted_to: Option<Instant>,
    /// The table's `at` when the present turn began.
    at: Option<u32>,
}

impl Clock {
    pub fn new() -> Self {
        Self {
            held_until: Instant::now(),
            counted_to: None,
            at: None,
        }
    }

    pub fn held_until(&self) -> Instant {
        self.held_until
    }

    pub fn hold_ms(&self) -> u32 {
        let hold = self.held_until.saturating_duration_since(Instant::now());
        hold.as_millis() as u32
    }

    /// When the turn is lost, if it is timed and the clock runs.
    pub fn deadline(&self, current: &Match) -> Option<Instant> {
        Some(self.counted_to? + current.open_turn().time_left()? + LAG)
    }

    pub fn set_running(&mut self, running: bool) {
        let from = || self.held_until.max(Instant::now());
        self.counted_to = running.then(|| self.counted_to.unwrap_or_else(from));
    }

    /// Subtracts the elapsed time from the match's clock. This never moves the deadline.
    pub fn charge(&mut self, table: &mut Table) {
        self.at.get_or_insert(table.at());
        if let Some(counted_to) = &mut self.counted_to {
            *counted_to += table.run_clock(counted_to.elapsed());
        }
    }

    /// If a change began a new turn, stops the clock and holds it while the change is animated.
    pub fn follow(&mut self, table: &Table, change: Change, is_paced: bool) {
        if self.at.replace(table.at()) == Some(table.at()) {
            return;
        }
        let last = table.current().past().last();
        let legs = last.map_or(0, |turn| turn.route.len().saturating_sub(1));
        let hold = match change {
            _ if !is_paced => Duration::ZERO,
            Change::Moved => MOVE + LEG * legs.max(1) as u32,
            Change::Started | Change::Rematch | Change::Replaced => SETTING_OUT,
            _ => MOVE,
        };
        (self.held_until, self.counted_to) = (Instant::now() + hold, None);
    }
}
