//! Puts the room and the boards in the world, and shows the board in play.

use bevy::{prelude::*, world_serialization::WorldInstanceReady};
use halma_play::{Fatal, Loading, Rules};
use halma_rules::{Board, Cell};

use crate::{
    Layouts, TableSystems, layout::CELL_PREFIX, scenes::TableFiles, surface::SurfaceMaterial,
    warm_up::UNSEEN_SCALE,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(prepare_scene).add_systems(
        Update,
        (spawn_scenes.run_if(resource_added::<Layouts>), show_board)
            .chain()
            .in_set(TableSystems::Arrange),
    );
}

/// The root of a board's scene.
#[derive(Component)]
struct BoardScene(Board);

/// The node that marks a cell. The picking backend reports these.
#[derive(Component)]
pub(crate) struct CellNode(pub Board, pub Cell);

fn spawn_scenes(
    mut commands: Commands,
    files: Res<TableFiles>,
    scenes: Res<Assets<Gltf>>,
    mut fatal: MessageWriter<Fatal>,
) {
    let boards = files
        .boards
        .iter()
        .map(|(&board, file)| (Some(board), file));
    for (board, file) in boards.chain([(None, &files.room)]) {
        let Some(scene) = scenes.get(file).and_then(|file| file.scenes.first()) else {
            let path = file.path().cloned().unwrap_or_default();
            fatal.write(Fatal(format!("the asset {path} holds no scene")));
            return;
        };
        let mut root = commands.spawn(WorldAssetRoot(scene.clone()));
        if let Some(board) = board {
            root.insert(BoardScene(board));
        }
    }
}

fn prepare_scene(
    ready: On<WorldInstanceReady>,
    mut commands: Commands,
    boards: Query<&BoardScene>,
    children: Query<&Children>,
    names: Query<&Name>,
    meshes: Query<&MeshMaterial3d<StandardMaterial>>,
    standard: Res<Assets<StandardMaterial>>,
    files: Res<TableFiles>,
    mut surfaces: ResMut<Assets<SurfaceMaterial>>,
) {
    let board = boards.get(ready.entity).ok().map(|scene| scene.0);
    for entity in children.iter_descendants(ready.entity) {
        if let (Some(board), Ok(name)) = (board, names.get(entity))
            && let Some(cell) = (name.strip_prefix(CELL_PREFIX)).and_then(|name| board.cell(name))
        {
            commands.entity(entity).insert(CellNode(board, cell));
        }
        if let Ok(MeshMaterial3d(full)) = meshes.get(entity)
            && let Some(material) = standard.get(full)
        {
            let surface = surfaces.add(SurfaceMaterial::new(material, board.is_some(), &files));
            commands
                .entity(entity)
                .remove::<MeshMaterial3d<StandardMaterial>>()
                .insert(MeshMaterial3d(surface));
        }
    }
}

fn show_board(
    rules: Res<Rules>,
    loading: Res<Loading>,
    mut boards: Query<(&BoardScene, &mut Visibility, &mut Transform)>,
) {
    for (BoardScene(board), mut visibility, mut transform) in &mut boards {
        let in_play = *board == rules.board();
        // The others are drawn as specks while loading, to compile their shaders.
        let drawn = in_play || !loading.is_done();
        visibility.set_if_neq(if drawn {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        let scale = if in_play { 1.0 } else { UNSEEN_SCALE };
        transform.set_if_neq(Transform::from_scale(Vec3::splat(scale)));
    }
}
