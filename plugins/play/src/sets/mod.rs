//! The sets: each is a folder of boards, pieces, room, light and sounds. See `docs/sets.md`.

mod manifest;
mod name;

use bevy::prelude::*;

pub use manifest::{SetManifest, SetManifestError};
pub use name::{SetName, SetNameError};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<SetCatalog>()
        .init_resource::<ActiveSet>()
        .init_resource::<SetProgress>()
        .add_message::<RetryLoading>();
    if app.is_plugin_added::<AssetPlugin>() {
        app.init_asset::<SetManifest>()
            .register_asset_loader(manifest::ManifestLoader);
    }
}

/// The sets on offer: the default one first, then the others by name.
#[derive(Resource, Debug)]
pub struct SetCatalog(Vec<SetName>);

impl SetCatalog {
    /// These sets and the default one.
    pub fn new(names: impl IntoIterator<Item = SetName>) -> Self {
        let mut names: Vec<_> = names.into_iter().chain([SetName::default()]).collect();
        names.sort_by_key(|name| (!name.is_default(), name.clone()));
        names.dedup();
        Self(names)
    }

    /// The sets' names.
    pub fn names(&self) -> &[SetName] {
        &self.0
    }
}

impl Default for SetCatalog {
    fn default() -> Self {
        Self::new([])
    }
}

/// The set that is on the table. It differs from the chosen set while that one loads.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct ActiveSet(pub SetName);

impl ActiveSet {
    /// The set's name.
    pub fn name(&self) -> &SetName {
        &self.0
    }
}

/// How the loading of a set or a board is going.
#[derive(Resource, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum SetProgress {
    /// No file is awaited.
    #[default]
    Complete,
    /// This share of the files has arrived.
    Arriving(f32),
    /// The board in play failed to load, for this reason. [`RetryLoading`] tries again.
    Stalled(String),
}

/// Retries the files that failed to load.
#[derive(Message, Debug, Clone, Copy)]
pub struct RetryLoading;
