//! Where the assets come from.
//!
//! The shaders are always inside the program. On the desktop the sets are too, so that it is one
//! file; in a browser they are fetched when they are wanted.

use std::path::{Path, PathBuf};

use bevy::{
    asset::io::{
        AssetReader, AssetReaderError, AssetSourceBuilder, AssetSourceId, ErasedAssetReader,
        PathStream, Reader,
        memory::{Dir, MemoryAssetReader},
    },
    prelude::*,
};
use halma_play::{SetCatalog, SetManifest, SetName};
use include_dir::include_dir;

/// Only `shaders` and `sets` are embedded here. The other folders are embedded where they are read.
static SHADERS: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/shaders");
#[cfg(not(target_arch = "wasm32"))]
static SETS: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sets");
/// The folders in `assets/sets`, as the build script found them.
const BUILT_IN_SETS: &str = env!("HALMA_SETS");

/// Provides the assets, and the lists of sets and languages. `HALMA_ASSET_DIR` names a folder to
/// read in place of the built-in ones.
#[derive(Default)]
pub struct AssetFiles {
    more_sets: Option<PathBuf>,
}

impl AssetFiles {
    /// Also looks for sets in `sets/` of this folder, or of this URL in a browser.
    pub fn with_sets_in(folder: impl Into<PathBuf>) -> Self {
        Self {
            more_sets: Some(folder.into()),
        }
    }
}

impl Plugin for AssetFiles {
    fn build(&self, app: &mut App) {
        let replacement = std::env::var_os("HALMA_ASSET_DIR").filter(|folder| !folder.is_empty());
        let built_in = replacement.is_none().then(built_in_files);
        let folders: Vec<PathBuf> = (replacement.map(PathBuf::from).into_iter())
            .chain(self.more_sets.clone())
            .collect();

        let names = (BUILT_IN_SETS.split(',')).filter_map(|name| name.parse().ok());
        let added = folders.iter().flat_map(|folder| sets_in(folder));
        app.insert_resource(SetCatalog::new(names.chain(added)));

        #[cfg(not(target_arch = "wasm32"))]
        app.insert_resource(crate::languages::find(built_in.is_some(), &folders));

        let source = AssetSourceBuilder::new(move || {
            let memory = (built_in.clone()).map(|root| Box::new(MemoryAssetReader { root }) as _);
            let others = folders.iter().map(|folder| folder_reader(folder));
            Box::new(Layers(memory.into_iter().chain(others).collect()))
        });
        app.register_asset_source(AssetSourceId::Default, source);
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn folder_reader(folder: &Path) -> Box<dyn ErasedAssetReader> {
    // Bevy would look for a relative path beside the program.
    let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
    Box::new(bevy::asset::io::file::FileAssetReader::new(folder))
}

#[cfg(target_arch = "wasm32")]
fn folder_reader(url: &Path) -> Box<dyn ErasedAssetReader> {
    Box::new(bevy::asset::io::wasm::HttpWasmAssetReader::new(url))
}

/// The sets in a folder. There are none in a browser, which cannot list a folder.
fn sets_in(folder: &Path) -> impl Iterator<Item = SetName> {
    let entries = std::fs::read_dir(folder.join("sets")).into_iter().flatten();
    entries
        .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok())
        .filter(|name: &SetName| folder.join(name.file(SetManifest::FILE)).is_file())
}

fn built_in_files() -> Dir {
    let root = Dir::default();
    insert_files(&root, Path::new("shaders"), &SHADERS);
    #[cfg(not(target_arch = "wasm32"))]
    insert_files(&root, Path::new("sets"), &SETS);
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

/// Reads each file from the first reader that has it. The game uses no meta files or listings.
struct Layers(Vec<Box<dyn ErasedAssetReader>>);

impl AssetReader for Layers {
    async fn read<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        for layer in &self.0 {
            match layer.read(path).await {
                Err(AssetReaderError::NotFound(_)) => {}
                found => return found,
            }
        }
        not_found(path)
    }

    async fn read_meta<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        not_found::<Box<dyn Reader>>(path)
    }

    async fn read_directory<'a>(
        &'a self,
        path: &'a Path,
    ) -> Result<Box<PathStream>, AssetReaderError> {
        not_found(path)
    }

    async fn is_directory<'a>(&'a self, _: &'a Path) -> Result<bool, AssetReaderError> {
        Ok(false)
    }
}

fn not_found<T>(path: &Path) -> Result<T, AssetReaderError> {
    Err(AssetReaderError::NotFound(path.to_owned()))
}
