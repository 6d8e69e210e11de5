//! Loads the glTF scenes and the lighting, and reads what the game needs from them.

use bevy::{
    asset::RecursiveDependencyLoadState,
    camera::{primitives::Aabb, visibility::VisibilityClass},
    gltf::{
        GltfExtras, GltfMaterialExtras, GltfMaterialName, GltfMesh, GltfMeshExtras, GltfMeshName,
        GltfNode, GltfSceneExtras, GltfSceneName,
    },
    platform::collections::HashMap,
    prelude::*,
};
use halma_play::{Fatal, Loading, PlaySystems};
use halma_rules::{Board, Variant};

use crate::{Layout, Layouts, materials::SHADERS};

const ROOM: &str = "sets/study/scenes/room.glb";
const PAWN: &str = "sets/study/scenes/pawn.glb";
const MARBLE: &str = "sets/study/scenes/marble.glb";

pub(crate) fn plugin(app: &mut App) {
    // Spawning a scene copies these by reflection. Registering every type instead would keep
    // them all in the web build.
    app.register_type::<Transform>()
        .register_type::<GlobalTransform>()
        .register_type::<TransformTreeChanged>()
        .register_type::<Visibility>()
        .register_type::<InheritedVisibility>()
        .register_type::<ViewVisibility>()
        .register_type::<VisibilityClass>()
        .register_type::<Name>()
        .register_type::<ChildOf>()
        .register_type::<Children>()
        .register_type::<Aabb>()
        .register_type::<Mesh3d>()
        .register_type::<MeshMaterial3d<StandardMaterial>>()
        .register_type::<GltfExtras>()
        .register_type::<GltfSceneExtras>()
        .register_type::<GltfSceneName>()
        .register_type::<GltfMeshExtras>()
        .register_type::<GltfMeshName>()
        .register_type::<GltfMaterialExtras>()
        .register_type::<GltfMaterialName>()
        .init_resource::<TableFiles>()
        .add_systems(
            Update,
            read_scenes
                .before(PlaySystems::Pick)
                .run_if(not(resource_exists::<Layouts>)),
        );
    (app.world_mut().resource_mut::<Loading>()).wait_for("scenes");
}

fn scene_path(board: Board) -> String {
    match board {
        Board::Star => "sets/study/scenes/star.glb".to_owned(),
        Board::Square(side) => format!("sets/study/scenes/halma-{side}.glb"),
    }
}

/// The table's files, loaded or not.
#[derive(Resource)]
pub(crate) struct TableFiles {
    pub boards: HashMap<Board, Handle<Gltf>>,
    pub room: Handle<Gltf>,
    pawn: Handle<Gltf>,
    marble: Handle<Gltf>,
    pub diffuse_light: Handle<Image>,
    pub specular_light: Handle<Image>,
    shaders: [Handle<Shader>; SHADERS.len()],
}

impl FromWorld for TableFiles {
    fn from_world(world: &mut World) -> Self {
        let assets = world.resource::<AssetServer>();
        Self {
            boards: HashMap::new(),
            room: assets.load(ROOM),
            pawn: assets.load(PAWN),
            marble: assets.load(MARBLE),
            diffuse_light: assets.load("sets/study/lighting/room-diffuse.ktx2"),
            specular_light: assets.load("sets/study/lighting/room-specular.ktx2"),
            shaders: SHADERS.map(|path| assets.load(path)),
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

/// The two kinds of piece. It exists once the scenes have loaded.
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

#[derive(bevy::ecs::system::SystemParam)]
struct SceneReader<'w> {
    files: Res<'w, Assets<Gltf>>,
    nodes: Res<'w, Assets<GltfNode>>,
    parts: Res<'w, Assets<GltfMesh>>,
    meshes: Res<'w, Assets<Mesh>>,
    materials: Res<'w, Assets<bevy::gltf::GltfMaterial>>,
}

impl SceneReader<'_> {
    fn nodes_of(&self, file: &Handle<Gltf>) -> impl Iterator<Item = &GltfNode> {
        let handles = self
            .files
            .get(file)
            .into_iter()
            .flat_map(|file| &file.nodes);
        handles.filter_map(|node| self.nodes.get(node))
    }

    fn part_of(&self, node: &GltfNode) -> Option<&GltfMesh> {
        self.parts.get(node.mesh.as_ref()?)
    }

    fn vertices_of(&self, node: &GltfNode) -> Vec<Vec3> {
        let primitives = (self.part_of(node).into_iter()).flat_map(|part| &part.primitives);
        primitives
            .filter_map(|primitive| self.meshes.get(&primitive.mesh))
            .filter_map(|mesh| mesh.attribute(Mesh::ATTRIBUTE_POSITION)?.as_float3())
            .flatten()
            .map(|&vertex| node.transform.transform_point(vertex.into()))
            .collect()
    }

    fn layout(&self, board: Board, file: &Handle<Gltf>) -> Result<Layout, String> {
        let vertices: Vec<Vec3> = (self.nodes_of(file))
            .flat_map(|node| self.vertices_of(node))
            .collect();
        let nodes = self.nodes_of(file);
        let named = nodes.map(|node| (node.name.as_str(), node.transform.translation));
        Layout::read(board, named, &vertices).map_err(|reason| broken(&scene_path(board), &reason))
    }

    fn piece(&self, path: &str, file: &Handle<Gltf>) -> Result<PieceModel, String> {
        let model = self.nodes_of(file).find_map(|node| {
            let primitive = self.part_of(node)?.primitives.first()?;
            let material = (primitive.material.as_ref()).and_then(|id| self.materials.get(id));
            let vertices = self.vertices_of(node);
            let most = |measure: fn(&Vec3) -> f32| vertices.iter().map(measure).reduce(f32::max);
            Some(PieceModel {
                mesh: primitive.mesh.clone(),
                texture: material.and_then(|material| material.base_color_texture.clone()),
                rest: node.transform.translation.y,
                radius: most(|vertex| vertex.xz().length())?,
                height: most(|vertex| vertex.y)?,
            })
        });
        model.ok_or_else(|| broken(path, "it holds no mesh"))
    }

    fn read(&self, files: &TableFiles) -> Result<(Layouts, PieceModels), String> {
        let layouts = (files.boards.iter())
            .map(|(&board, file)| Ok((board, self.layout(board, file)?)))
            .collect::<Result<_, String>>()?;
        let models = PieceModels {
            pawn: self.piece(PAWN, &files.pawn)?,
            marble: self.piece(MARBLE, &files.marble)?,
        };
        Ok((Layouts(layouts), models))
    }
}

fn broken(path: &str, reason: &str) -> String {
    format!("the asset {path} cannot be used: {reason}")
}

fn read_scenes(
    mut commands: Commands,
    mut files: ResMut<TableFiles>,
    assets: Res<AssetServer>,
    reader: SceneReader,
    mut loading: ResMut<Loading>,
    mut fatal: MessageWriter<Fatal>,
) {
    let scenes = (files.boards.values()).chain([&files.room, &files.pawn, &files.marble]);
    let ids = (scenes.map(|scene| scene.id().untyped()))
        .chain([&files.diffuse_light, &files.specular_light].map(|image| image.id().untyped()))
        .chain(files.shaders.iter().map(|shader| shader.id().untyped()));
    let mut all_loaded = true;
    for id in ids {
        match assets.recursive_dependency_load_state(id) {
            RecursiveDependencyLoadState::Loaded => {}
            RecursiveDependencyLoadState::Failed(error) => {
                let path = assets.get_path(id).unwrap_or_default().to_string();
                fatal.write(Fatal(broken(&path, &error.to_string())));
                return;
            }
            _ => all_loaded = false,
        }
    }
    if !all_loaded {
        return;
    }
    // One at a time, so that each is decoded and uploaded in the memory that the last gave back.
    let mut boards = Variant::all().iter().map(Variant::board);
    if let Some(board) = boards.find(|board| !files.boards.contains_key(board)) {
        files.boards.insert(board, assets.load(scene_path(board)));
        return;
    }
    match reader.read(&files) {
        Ok((layouts, models)) => {
            commands.insert_resource(layouts);
            commands.insert_resource(models);
            loading.finish("scenes");
        }
        Err(reason) => drop(fatal.write(Fatal(reason))),
    }
}
