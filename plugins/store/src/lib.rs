//! Saved games, settings and statistics. `docs/storage.md` gives the formats.
//!
//! Nothing here ever stops play. A file that cannot be read or written causes a notice.

mod arrival;
mod autosave;
mod backup;
mod compat;
mod daily;
mod document;
mod folder;
mod games;
mod memory;
mod online;
mod outbox;
mod people;
mod platform;
mod preferences;
mod profiles;
mod results;
mod sharing;
mod statistics;
mod storage;
mod store;
mod terms;

use bevy::prelude::*;

pub use arrival::WhenEarlier;
pub use autosave::Autosave;
pub use backup::MAX_FILE_BYTES;
#[allow(deprecated)]
pub use compat::{Imported, Transfer, open_file, open_link, saved_game::SavedGame};
pub use daily::{Daily, today};
pub use folder::FolderStorage;
pub use games::SavedGames;
pub use memory::MemoryStorage;
pub use online::{KnownTable, OnlineTables};
pub use people::{People, Person, ProfileError};
pub use platform::{Arrival, LINK_FRAGMENT, OtherLinks, PlatformJob, StorageAtRisk};
pub use preferences::{LastSetup, Progress};
pub use profiles::Profile;
pub use sharing::{MirrorOffer, Share, SharingSystems};
pub use statistics::{Statistics, statistics};
pub use storage::Storage;
pub use store::{Store, background_writes};
pub use terms::LastTerms;

/// The store plugin, using this storage. Add it after `halma_play::plugin`.
pub fn plugin(storage: impl Storage + Clone) -> impl Plugin {
    move |app: &mut App| {
        app.insert_resource(Store::new(storage.clone()))
            .add_plugins((
                store::plugin,
                preferences::plugin,
                games::plugin,
                autosave::plugin,
                results::plugin,
                people::plugin,
                terms::plugin,
                daily::plugin,
                sharing::plugin,
                compat::plugin,
            ));
    }
}
