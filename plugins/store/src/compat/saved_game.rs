//! A saved game as the first release described it.

use std::sync::OnceLock;

use halma_match::Match;
use halma_play::Opening;
use halma_rules::Record;

use crate::Store;

/// A game in storage.
#[deprecated = "use halma_match::Match, from SavedGames::matches or Store::load"]
#[derive(Clone)]
pub struct SavedGame {
    /// The game's id. A title that players gave it is stored only inside the file.
    pub id: String,
    /// What is stored.
    pub record: Record,
    /// The game at its last move.
    pub opening: Opening,
}

impl SavedGame {
    /// The game as it is stored now.
    pub fn read(store: &mut Store, id: &str) -> Option<Self> {
        let id = store.id_of(id);
        store.load(&id).as_ref().map(Self::of)
    }

    /// Whether there are moves left to make.
    pub fn is_unfinished(&self) -> bool {
        !self.opening.is_over()
    }

    pub(super) fn of(saved: &Match) -> Self {
        Self {
            id: saved.id().to_string(),
            record: saved.to_file().record,
            opening: saved.into(),
        }
    }
}

/// The list as [`SavedGame`]s, made when it is first asked for.
#[derive(Default)]
pub(crate) struct Listing(pub(super) OnceLock<Vec<SavedGame>>);
