//! Puzzles, read from `assets/puzzles.ron`.

mod entry;
mod kind;
mod mine;

use std::sync::LazyLock;

use self::entry::Entry;
pub use self::{kind::PuzzleKind, mine::Mine};
use crate::{Challenge, ContentError};

const FILE: &str = include_str!("../../../../assets/puzzles.ron");

static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    // The file is compiled in, so a bad one fails every test and never ships.
    Puzzle::read_all(FILE).unwrap_or_else(|why| panic!("puzzles: {why}"))
});

/// A position from a game, with a task that has a proven best answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// A digest of the position, under which progress is stored.
    pub id: String,
    /// What it asks for.
    pub kind: PuzzleKind,
    /// From 1 to 5.
    pub difficulty: u8,
    /// The task.
    pub challenge: Challenge,
}

impl Puzzle {
    /// Every puzzle, in rising difficulty.
    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// The daily puzzle. Every puzzle is used once before any repeats.
    pub fn of_day(days_since_1970: u64) -> &'static Self {
        // Ids are digests, so their order mixes boards, kinds and difficulties.
        let mut shuffled: Vec<_> = Self::all().iter().collect();
        shuffled.sort_by_key(|puzzle| &puzzle.id);
        shuffled[(days_since_1970 % shuffled.len() as u64) as usize]
    }

    /// Whether this is the puzzle of that day.
    pub fn is_of_day(&self, days_since_1970: u64) -> bool {
        self.id == Self::of_day(days_since_1970).id
    }

    /// Reads a file of puzzles, as a [`Mine`] writes it.
    pub fn read_all(text: &str) -> Result<Vec<Self>, ContentError> {
        let entries: Vec<Entry> = ron::from_str(text).map_err(ContentError::syntax)?;
        if entries.is_empty() {
            return Err(ContentError::NoPuzzles);
        }
        let puzzle = |entry: &Entry| {
            Ok(Self {
                id: entry.id.clone(),
                kind: entry.kind,
                difficulty: entry.difficulty,
                challenge: entry.challenge().map_err(|why| why.at(entry.id.clone()))?,
            })
        };
        entries.iter().map(puzzle).collect()
    }
}
