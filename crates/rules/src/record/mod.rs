//! Game records: a set-up and its moves, for saving, sharing and asking the computer.

mod error;
mod file;
mod lenient;
mod link;
mod list;
mod mirror;
mod mistake;
mod read;
mod terms;

use std::collections::BTreeMap;

use ron::extensions::Extensions;
use serde::{Deserialize, Serialize};

pub use self::{
    error::RecordError,
    file::{OpenTurnRecord, RecordFile},
    read::decode_text,
    terms::{HandicapRecord, SeriesRecord},
};
use crate::{Game, Options, Seat, Variant, spelling};

/// A game as it is stored. Only [`replay`](Self::replay) checks it against the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    /// The version of the format.
    pub version: u32,
    /// The variant's name.
    pub variant: String,
    /// Options by name. Those left out have the variant's default.
    #[serde(default)]
    pub options: BTreeMap<String, String>,
    /// The position that the game began from, if not the usual one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    /// The seat that moved first, from 1. If there is a `start` position, its seat to move is used
    /// instead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first: Option<usize>,
    /// Who sat where, in seat order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seats: Vec<SeatRecord>,
    /// Whether a piece that was picked up had to move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub touch_move: Option<bool>,
    /// Whether the table allowed undo.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub undo: Option<bool>,
    /// The seed of the computer players.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// What the players called the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// When it was played, in seconds since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<u64>,
    /// The seats that gave up, from 1. [`replay`](Self::replay) ignores them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub resigned: Vec<usize>,
    /// Whether a seat went to another kind of player, or another level, after the first move.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub substituted: bool,
    /// The moves, in text.
    pub moves: Vec<String>,
    /// Later moves that were taken back and can be redone. [`replay`](Self::replay) ignores them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub undone: Vec<String>,
}

/// Who sat in one seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SeatRecord {
    /// The player's name, as plain text.
    pub name: String,
    /// The name of the seat's colour.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<String>,
    /// `human`, or a level of the computer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// The time for each turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u32>,
}

/// RON in which an optional field is written without `Some(…)`.
fn dialect() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        // The parser counts a bracket and the value inside it as two levels.
        .with_recursion_limit(2 * Record::MAX_NESTING)
}

impl Record {
    /// The version that this release writes, and the newest that it reads.
    pub const VERSION: u32 = 2;
    /// The most bytes of a file, of a link, and of the text packed in a link.
    pub const MAX_BYTES: usize = 4 << 20;
    /// The most moves of a record.
    pub const MAX_MOVES: usize = spelling::MAX_MOVES;
    /// The most bytes of one quoted text, such as a name or a title.
    pub const MAX_TEXT_BYTES: usize = 4096;
    /// The most brackets that may be open at once.
    pub const MAX_NESTING: usize = 16;

    /// The set-up and moves of `game`, with nothing about its players.
    pub fn of(game: &Game) -> Self {
        let (variant, options) = (game.variant(), game.options());
        let mut beginning = game.clone();
        while beginning.undo().is_some() {}
        let first = beginning.to_move();
        let usual = beginning == Game::new(variant, options, first);
        let changed = Options::NAMES
            .into_iter()
            .filter(|name| options.get(name) != variant.default_options().get(name))
            .filter_map(|name| Some((name.to_owned(), options.get(name)?.to_owned())));
        Self {
            version: Self::VERSION,
            variant: variant.name().to_owned(),
            options: changed.collect(),
            start: (!usual).then(|| beginning.position_text()),
            first: (usual && first.index() > 0).then_some(first.index() + 1),
            seats: Vec::new(),
            touch_move: None,
            undo: None,
            seed: None,
            title: None,
            date: None,
            resigned: Vec::new(),
            substituted: false,
            undone: Vec::new(),
            moves: game
                .history()
                .iter()
                .map(|&turn| game.move_text(turn))
                .collect(),
        }
    }

    /// The text of the record's file.
    pub fn to_ron(&self) -> String {
        RecordFile::new(self.clone()).to_ron()
    }

    /// Plays the record through the rules, to its last move.
    pub fn replay(&self) -> Result<Game, RecordError> {
        self.play_moves().map_err(|error| self.blame_corners(error))
    }

    fn play_moves(&self) -> Result<Game, RecordError> {
        self.check_version()?;
        self.check_limits()?;
        let mut game = self.beginning()?;
        for (number, text) in (1..).zip(&self.moves) {
            let refused = |reason| RecordError::Move {
                number,
                text: text.clone(),
                reason,
            };
            game.play_text(text).map_err(refused)?;
        }
        Ok(game)
    }

    fn beginning(&self) -> Result<Game, RecordError> {
        let variant = Variant::named(&self.variant)?;
        let mut options = variant.default_options();
        for (name, value) in &self.options {
            options.set(name, value)?;
        }
        let (first, seats) = (self.first.unwrap_or(1), variant.seat_count());
        if !(1..=seats).contains(&first) {
            return Err(RecordError::First { first, seats });
        }
        Ok(match &self.start {
            Some(position) => Game::from_position(variant, options, position)?,
            None => Game::new(variant, options, Seat::new(first - 1)),
        })
    }

    fn check_version(&self) -> Result<(), RecordError> {
        match self.version {
            0 => Err(RecordError::VersionZero),
            1..=Self::VERSION => Ok(()),
            version => Err(RecordError::NewerVersion(version.into())),
        }
    }

    fn check_limits(&self) -> Result<(), RecordError> {
        if self.moves.len() + self.undone.len() > Self::MAX_MOVES {
            return Err(RecordError::TooManyMoves);
        }
        Ok(())
    }
}
