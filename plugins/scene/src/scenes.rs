//! The files of a theme that the table is drawn from.

use bevy::{
    asset::{
        AssetLoadError, AssetPath, RecursiveDependencyLoadState, UntypedAssetId,
        VisitAssetDependencies, io::AssetReaderError,
    },
    gltf::GltfLoaderSettings,
    prelude::*,
};
use halma_play::{ThemeManifest, ThemeName};
use halma_rules::Board;

use crate::{Layout, shaders};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<SceneFiles>();
}

/// The files of one theme with one of its boards. The resource holds the files in use. It is
/// replaced, with [`PieceModels`] and [`Layouts`](crate::Layouts), when the theme or board changes.
#[derive(Resource, Default, VisitAssetDependencies)]
pub(crate) struct SceneFiles {
    pub theme: ThemeName,
    /// `None` until the first files have loaded.
    pub board: Option<Board>,
    #[dependency]
    pub manifest: Handle<ThemeManifest>,
    #[dependency]
    pub board_scene: Handle<Gltf>,
    #[dependency]
    pub room: Handle<Gltf>,
    #[dependency]
    pub pawn: Handle<Gltf>,
    #[dependency]
    pub marble: Handle<Gltf>,
    #[dependency]
    pub specular_light: Handle<Image>,
    #[dependency]
    shaders: Vec<Handle<Shader>>,
}

impl SceneFiles {
    /// Starts loading every file. Files in memory are shared, and failed ones are tried again.
    pub fn load(assets: &AssetServer, theme: ThemeName, board: Board) -> Self {
        let scene = |name: &str| {
            let meshes_only = |settings: &mut GltfLoaderSettings| {
                (settings.load_cameras, settings.load_lights) = (false, false);
            };
            assets
                .load_builder()
                .with_settings(meshes_only)
                .load(theme.file(&format!("scenes/{name}.glb")))
        };
        Self {
            manifest: assets.load(theme.file(ThemeManifest::FILE)),
            board_scene: scene(&board.scene_name()),
            room: scene("room"),
            pawn: scene("pawn"),
            marble: scene("marble"),
            specular_light: assets.load(theme.file("lighting/room-specular.ktx2")),
            shaders: shaders::ALL.iter().map(|&path| assets.load(path)).collect(),
            board: Some(board),
            theme,
        }
    }

    fn ids(&self) -> Vec<UntypedAssetId> {
        let mut ids = Vec::new();
        self.visit_dependencies(&mut |id| ids.push(id));
        ids
    }

    /// The share of the files that have loaded or failed.
    pub fn share_arrived(&self, assets: &AssetServer) -> f32 {
        let ids = self.ids();
        let states = ids
            .iter()
            .map(|&id| assets.recursive_dependency_load_state(id));
        let arrived = states.filter(|state| state.is_loaded() || state.is_failed());
        arrived.count() as f32 / ids.len() as f32
    }

    /// The first file that failed.
    pub fn failure(&self, assets: &AssetServer) -> Option<FileError> {
        self.ids()
            .into_iter()
            .find_map(|id| match assets.recursive_dependency_load_state(id) {
                RecursiveDependencyLoadState::Failed(error) => Some(FileError::new(
                    assets.get_path(id).as_ref(),
                    (&*error).into(),
                )),
                _ => None,
            })
    }
}

/// What is wrong with one of a theme's files.
#[derive(Debug, thiserror::Error)]
#[error("{file} {fault}")]
pub(crate) struct FileError {
    /// The file's path in the theme's folder.
    pub file: String,
    pub fault: Fault,
}

impl FileError {
    pub fn new(path: Option<&AssetPath>, fault: Fault) -> Self {
        let path = path.map(ToString::to_string).unwrap_or_default();
        let in_folder = path
            .strip_prefix("sets/")
            .and_then(|path| path.split_once('/'));
        let file = in_folder.map_or(&*path, |(_, file)| file).to_owned();
        Self { file, fault }
    }

    pub fn is_in_manifest(&self) -> bool {
        self.file == ThemeManifest::FILE
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("is missing")]
    Missing,
    /// The network or the disk failed, so a retry may succeed.
    #[error("could not be {}", if cfg!(target_arch = "wasm32") { "downloaded" } else { "read" })]
    Unreachable,
    #[error("is damaged ({0})")]
    Damaged(String),
}

impl From<&AssetLoadError> for Fault {
    fn from(error: &AssetLoadError) -> Self {
        match error {
            AssetLoadError::AssetReaderError(AssetReaderError::NotFound(_)) => Self::Missing,
            AssetLoadError::AssetReaderError(_) => Self::Unreachable,
            AssetLoadError::AssetLoaderError(error) => {
                // A backtrace may follow the first line.
                let text = error.error().to_string();
                Self::Damaged(text.lines().next().unwrap_or_default().to_owned())
            }
            _ => Self::Damaged("it cannot be decoded".to_owned()),
        }
    }
}

/// A piece as its scene models it, for a pitch of 1.
pub(crate) struct PieceModel {
    pub mesh: Handle<Mesh>,
    pub texture: Option<Handle<Image>>,
    /// How far the mesh's origin rests above the playing surface.
    pub rest: f32,
    pub radius: f32,
    /// How far its top is above the playing surface.
    pub height: f32,
}

/// The two kinds of piece. The resource exists once the scenes have loaded.
#[derive(Resource)]
pub(crate) struct PieceModels {
    pub pawn: PieceModel,
    pub marble: PieceModel,
}

impl PieceModels {
    pub fn on(&self, layout: &Layout) -> &PieceModel {
        if layout.has_marbles() {
            &self.marble
        } else {
            &self.pawn
        }
    }
}
