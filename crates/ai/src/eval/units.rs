//! The units of values and scores.

/// The worth of one move, in the units of all values and scores.
pub const MOVE: i32 = 1000;

/// What the terms of a piece or a pair sum to, when each is counted by its share.
pub const WHOLE_SHARE: i32 = 64;
