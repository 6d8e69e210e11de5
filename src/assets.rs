//! The assets travel inside the binary, so that it plays from any folder.

use bevy::{
    asset::io::{
        AssetSourceBuilder, AssetSourceId,
        memory::{Dir, MemoryAssetReader},
    },
    prelude::*,
};
use include_dir::{DirEntry, include_dir};

static ASSETS: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// Makes them the default asset source. `HALMA_ASSET_DIR` names a folder to read instead.
pub struct EmbeddedAssets;

impl Plugin for EmbeddedAssets {
    fn build(&self, app: &mut App) {
        let folder = std::env::var("HALMA_ASSET_DIR").ok();
        let source = match folder.and_then(|folder| std::path::absolute(folder).ok()) {
            Some(folder) => AssetSourceBuilder::platform_default(&folder.to_string_lossy(), None),
            None => {
                let root = Dir::default();
                copy_entries(&ASSETS, &root);
                AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }))
            }
        };
        app.register_asset_source(AssetSourceId::Default, source);
    }
}

fn copy_entries(folder: &'static include_dir::Dir, root: &Dir) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => copy_entries(inner, root),
            DirEntry::File(file) => root.insert_asset(file.path(), file.contents()),
        }
    }
}
