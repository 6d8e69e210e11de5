//! Spawns the scenes of the room and the board.

use bevy::{camera::primitives::Aabb, prelude::*};
use halma_rules::{Board, Cell};

use crate::{SceneSystems, layout::CELL_PREFIX, scenes::SceneFiles};

pub(crate) fn plugin(app: &mut App) {
    app.init_asset::<WorldAsset>().add_systems(
        Update,
        replace_scenes
            .run_if(resource_changed::<SceneFiles>)
            .in_set(SceneSystems::Arrange),
    );
}

/// The root of a board's scene or, with no board, of the room's.
#[derive(Component)]
#[require(Transform)]
pub(crate) struct SceneRoot(pub Option<Board>);

/// All the nodes below this root have been spawned.
#[derive(EntityEvent)]
pub(crate) struct SceneSpawned(pub Entity);

/// The scene node that marks a cell. The picking backend reports hits on these nodes.
#[derive(Component)]
pub(crate) struct CellNode(pub Board, pub Cell);

fn replace_scenes(
    mut commands: Commands,
    files: Res<SceneFiles>,
    (gltfs, scenes): (Res<Assets<Gltf>>, Res<Assets<WorldAsset>>),
    roots: Query<Entity, With<SceneRoot>>,
) {
    for root in &roots {
        commands.entity(root).despawn();
    }
    for (file, board) in [(&files.room, None), (&files.board_scene, files.board)] {
        let scene = gltfs.get(file).and_then(|file| file.scenes.first());
        if let Some(scene) = scene.and_then(|scene| scenes.get(scene)) {
            spawn_scene(&mut commands, &scene.world, board);
        }
    }
}

/// Copies each node's place, name and mesh. `WorldAssetRoot` would do that by reflection, which
/// adds 0.1 MB to the web build's download.
fn spawn_scene(commands: &mut Commands, scene: &World, board: Option<Board>) {
    let root = commands.spawn(SceneRoot(board)).id();
    let mut waiting: Vec<_> = scene
        .iter_entities()
        .filter(|node| !node.contains::<ChildOf>())
        .map(|node| (node, root))
        .collect();
    while let Some((node, parent)) = waiting.pop() {
        let Some(&place) = node.get::<Transform>() else {
            continue;
        };
        let mut copy = commands.spawn((place, ChildOf(parent)));
        if let Some(name) = node.get::<Name>() {
            copy.insert(name.clone());
            if let Some(board) = board
                && let Some(cell) = name
                    .strip_prefix(CELL_PREFIX)
                    .and_then(|cell| board.cell(cell))
            {
                copy.insert(CellNode(board, cell));
            }
        }
        if let (Some(mesh), Some(&bounds)) = (node.get::<Mesh3d>(), node.get::<Aabb>()) {
            copy.insert((mesh.clone(), bounds));
        }
        let children = node.get::<Children>().into_iter().flatten();
        waiting.extend(children.map(|&child| (scene.entity(child), copy.id())));
    }
    commands.trigger(SceneSpawned(root));
}
