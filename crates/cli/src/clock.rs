//! A stopwatch for processor time.

use std::time::{Duration, Instant};

/// Measures time on the thread that started it.
pub struct Stopwatch {
    wall: Instant,
    processor: Option<Duration>,
}

impl Stopwatch {
    /// Counts only the time that this thread runs, so that a busy machine does not change a
    /// measurement. Where the system does not tell (all but Linux), counts wall time.
    pub fn processor() -> Self {
        Self {
            wall: Instant::now(),
            processor: processor_time(),
        }
    }

    pub fn elapsed(&self) -> Duration {
        let run = self
            .processor
            .and_then(|start| processor_time()?.checked_sub(start));
        run.unwrap_or_else(|| self.wall.elapsed())
    }

    pub fn has_reached(&self, limit: Duration) -> bool {
        // Wall time is far cheaper to read, and never behind.
        self.wall.elapsed() >= limit && self.elapsed() >= limit
    }
}

/// This thread's time on a processor.
fn processor_time() -> Option<Duration> {
    // Yielding makes the scheduler update the figure, which is otherwise up to a tick (4 ms) old.
    std::thread::yield_now();
    let figures = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(Duration::from_nanos(
        figures.split(' ').next()?.parse().ok()?,
    ))
}
