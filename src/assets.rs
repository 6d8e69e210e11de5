//! The assets travel inside the binary, so that it plays from any folder.

use std::path::Path;

use bevy::{
    asset::io::{
        AssetSourceBuilder, AssetSourceId,
        memory::{Dir, MemoryAssetReader},
    },
    prelude::*,
};
use include_dir::include_dir;

/// The other folders are compiled into the crates that read them.
static FOLDERS: [(&str, include_dir::Dir); 2] = [
    ("sets", include_dir!("$CARGO_MANIFEST_DIR/assets/sets")),
    (
        "shaders",
        include_dir!("$CARGO_MANIFEST_DIR/assets/shaders"),
    ),
];

/// Makes them the default asset source. `HALMA_ASSET_DIR` names a folder to read instead.
pub struct EmbeddedAssets;

impl Plugin for EmbeddedAssets {
    fn build(&self, app: &mut App) {
        let folder = std::env::var("HALMA_ASSET_DIR").ok();
        let source = match folder.and_then(|folder| std::path::absolute(folder).ok()) {
            Some(folder) => AssetSourceBuilder::platform_default(&folder.to_string_lossy(), None),
            None => {
                let root = embedded_files();
                AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }))
            }
        };
        app.register_asset_source(AssetSourceId::Default, source);
    }
}

fn embedded_files() -> Dir {
    let root = Dir::default();
    for (name, folder) in &FOLDERS {
        insert_files(&root, Path::new(name), folder);
    }
    root
}

fn insert_files(root: &Dir, parent: &Path, folder: &'static include_dir::Dir<'static>) {
    for file in folder.files() {
        root.insert_asset(&parent.join(file.path()), file.contents());
    }
    for inner in folder.dirs() {
        insert_files(root, parent, inner);
    }
}
