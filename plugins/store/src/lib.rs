//! Saved games, settings and statistics.
