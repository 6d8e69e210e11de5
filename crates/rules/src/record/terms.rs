//! Handicaps and series scores in a record. They do not affect which moves are legal.

use serde::{Deserialize, Serialize};

use super::lenient::{self, AnyCase, Named};

/// The help that one seat is given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct HandicapRecord {
    /// The seat, from 1.
    pub seat: usize,
    /// The number of moves made for the seat before the game. The record's `start` has the result.
    pub head_start: u32,
    /// Whether the seat gets a hint on every turn.
    #[serde(deserialize_with = "lenient::flag")]
    pub free_hints: bool,
    /// Whether the seat's turns are untimed.
    #[serde(deserialize_with = "lenient::flag")]
    pub no_clock: bool,
}

/// The score of the same players' earlier games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SeriesRecord {
    /// The number of games agreed; none for a running score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub games: Option<u32>,
    /// The games played before this one.
    pub played: u32,
    /// How many of those each seat won.
    pub wins: Vec<u32>,
}

impl Named for HandicapRecord {
    const NAME: &'static str = "HandicapRecord";
}

impl Named for SeriesRecord {
    const NAME: &'static str = "SeriesRecord";
}

pub(super) fn optional_series<'de, D: serde::Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<SeriesRecord>, D::Error> {
    Ok(Option::<AnyCase<SeriesRecord>>::deserialize(deserializer)?.map(|series| series.0))
}
