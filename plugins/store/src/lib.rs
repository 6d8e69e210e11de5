//! Saved games, settings and statistics. `docs/storage.md` gives the formats.
//!
//! Nothing here ever stops play: what cannot be read or written becomes a notice.

mod autosave;
mod documents;
mod folder;
mod games;
mod memory;
mod preferences;
mod statistics;
mod storage;
mod transfer;

use bevy::prelude::*;

pub use autosave::Autosave;
pub use documents::Store;
pub use folder::FolderStorage;
pub use games::{SavedGame, SavedGames};
pub use memory::MemoryStorage;
pub use preferences::{LastSetup, Progress};
pub use statistics::{Statistics, statistics};
pub use storage::Storage;
pub use transfer::{Imported, Transfer, open_file, open_link};

/// Keeps everything in this storage. Add it after `halma_play::plugin`.
pub fn plugin(storage: impl Storage + Clone) -> impl Plugin {
    move |app: &mut App| {
        app.insert_resource(Store::new(storage.clone()))
            .add_plugins((
                documents::plugin,
                preferences::plugin,
                games::plugin,
                autosave::plugin,
                statistics::plugin,
                transfer::plugin,
            ));
    }
}
