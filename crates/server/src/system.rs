//! The system's clock and random numbers, which are passed to tables.

use std::time::SystemTime;

/// Seconds since 1970.
pub(crate) fn date() -> u64 {
    let since = SystemTime::UNIX_EPOCH.elapsed();
    since.map_or(0, |time| time.as_secs())
}

/// A number that nobody can predict.
pub(crate) fn random() -> u64 {
    getrandom::u64().expect("the system has random numbers")
}
