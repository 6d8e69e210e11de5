//! Everything that a record's file or link holds: the record, its id and its unfinished turns.

use std::collections::BTreeMap;

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use super::{HandicapRecord, Record, SeatRecord, SeriesRecord, dialect, lenient, terms};

/// A [`Record`] with the fields that version 2 of the format added.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordFile {
    /// The set-up and the moves.
    pub record: Record,
    /// Identifies the match across saves, files and links. Version 1 has no id.
    pub id: Option<String>,
    /// The turns that were begun and not finished. An undo keeps the open turn here, so that a redo
    /// can restore it.
    pub open_turns: Vec<OpenTurnRecord>,
    /// The seats that are given help.
    pub handicaps: Vec<HandicapRecord>,
    /// The computer seats, from 1, whose strength is chosen for each game to suit the people.
    pub matched: Vec<usize>,
    /// The score before this game, if it is one of several.
    pub series: Option<SeriesRecord>,
}

/// A turn that was begun and not finished.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct OpenTurnRecord {
    /// The number of turns played before this one.
    pub ply: usize,
    /// The turn's time limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u32>,
    /// The time that is left of the limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub millis_left: Option<u64>,
    /// The cell of the piece that must move, under touch-move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub touched: Option<String>,
}

impl RecordFile {
    /// A file with no id and no open turns.
    pub fn new(record: Record) -> Self {
        Self {
            record,
            id: None,
            open_turns: Vec::new(),
            handicaps: Vec::new(),
            matched: Vec::new(),
            series: None,
        }
    }

    /// The text of the file. A version 1 record that has any later field is written as version 2.
    pub fn to_ron(&self) -> String {
        let layout = PrettyConfig::new().new_line("\n").depth_limit(1);
        let text = dialect().to_string_pretty(&Fields::from(self.clone()), layout);
        text.expect("a record holds only what RON can write") + "\n"
    }

    /// The text of the file on one line.
    pub(super) fn to_compact_ron(&self) -> String {
        let text = dialect().to_string(&Fields::from(self.clone()));
        text.expect("a record holds only what RON can write")
    }

    pub(super) fn needs_version_2(&self) -> bool {
        let has_terms =
            !self.handicaps.is_empty() || !self.matched.is_empty() || self.series.is_some();
        self.id.is_some() || !self.open_turns.is_empty() || has_terms
    }
}

/// The fields as they stand in the text. RON cannot flatten a [`Record`] into another struct.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Record", deny_unknown_fields)]
pub(super) struct Fields {
    version: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    variant: String,
    #[serde(default)]
    options: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first: Option<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[serde(deserialize_with = "lenient::structs")]
    seats: Vec<SeatRecord>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "lenient::optional_flag")]
    touch_move: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "lenient::optional_flag")]
    undo: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    date: Option<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    resigned: Vec<usize>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[serde(deserialize_with = "lenient::flag")]
    substituted: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[serde(deserialize_with = "lenient::structs")]
    handicaps: Vec<HandicapRecord>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    matched: Vec<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "terms::optional_series")]
    series: Option<SeriesRecord>,
    #[serde(deserialize_with = "lenient::moves")]
    moves: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[serde(deserialize_with = "lenient::moves")]
    undone: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[serde(deserialize_with = "lenient::structs")]
    open_turns: Vec<OpenTurnRecord>,
}

impl lenient::Named for Fields {
    const NAME: &'static str = "Record";
}

/// Converts both ways, given the fields that [`Fields`] shares with [`Record`], and then the rest.
macro_rules! convert {
    ($($field:ident),*; $($later:ident),*) => {
        impl From<RecordFile> for Fields {
            fn from(mut file: RecordFile) -> Self {
                if file.record.version == 1 && file.needs_version_2() {
                    file.record.version = 2;
                }
                let RecordFile { record: Record { $($field),* }, $($later),* } = file;
                Self { $($field,)* $($later),* }
            }
        }

        impl From<Fields> for RecordFile {
            fn from(Fields { $($field,)* $($later),* }: Fields) -> Self {
                Self { record: Record { $($field),* }, $($later),* }
            }
        }
    };
}

convert! {
    version, variant, options, start, first, seats, touch_move, undo, seed, title, date, resigned,
    substituted, moves, undone;
    id, open_turns, handicaps, matched, series
}
