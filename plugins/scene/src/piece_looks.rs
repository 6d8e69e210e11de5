//! The mesh and material that each piece is drawn with.

use bevy::{ecs::system::SystemParam, gltf::GltfMesh, prelude::*, window::PrimaryWindow};
use halma_match::Color;
use halma_play::{CellsOnScreen, Palette, Quality};

use crate::{
    SceneSystems,
    casters::Casters,
    materials::PieceMaterial,
    render::MeshMaterial,
    scenery::Scenery,
    scenes::{PieceModels, SceneFiles},
    surface::Field,
};

/// The name of the simpler mesh that a pawn's scene may hold.
const COARSE_MESH: &str = "coarse";
/// The coarse pawn is used when cells are fewer pixels apart than this. It is then within half a
/// pixel of the fine pawn.
const COARSE_PITCH: f32 = 52.0;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<MarbleCard>().add_systems(
        Update,
        (follow_scenery, choose_pawn_mesh).in_set(SceneSystems::Mark),
    );
}

/// The octagon round a circle of radius 1. The shader turns it to the camera and traces a marble.
#[derive(Resource)]
pub(crate) struct MarbleCard(Handle<Mesh>);

impl FromWorld for MarbleCard {
    fn from_world(world: &mut World) -> Self {
        let radius = 1.0 / std::f32::consts::FRAC_PI_8.cos();
        Self(world.add_asset(RegularPolygon::new(radius, 8)))
    }
}

/// What every piece's material has in common.
#[derive(SystemParam)]
pub(crate) struct Surroundings<'w, 's> {
    scenery: Res<'w, Scenery>,
    field: Query<'w, 's, Ref<'static, Field>>,
}

impl Surroundings<'_, '_> {
    fn copy_to(&self, material: &mut PieceMaterial) {
        material.scenery = self.scenery.uniform;
        material.room = self.scenery.room.clone();
        material.polished = self.scenery.quality > Some(Quality::Low);
        if let Some(field) = self.field.iter().next() {
            material.field = field.texture.clone();
            material.scenery.field_reach = field.reach;
        }
    }
}

#[derive(SystemParam)]
pub(crate) struct PieceLooks<'w, 's> {
    surroundings: Surroundings<'w, 's>,
    models: Res<'w, PieceModels>,
    casters: Res<'w, Casters>,
    card: Res<'w, MarbleCard>,
    materials: ResMut<'w, Assets<PieceMaterial>>,
}

impl PieceLooks<'_, '_> {
    /// The mesh and material for a seat's colour and the number of its set.
    pub fn of_set(
        &mut self,
        (color, nth_set): (Color, usize),
        symbols: bool,
        is_marble: bool,
    ) -> (Mesh3d, MeshMaterial<PieceMaterial>) {
        let mut material = PieceMaterial {
            casters: self.casters.0.clone(),
            color: color.shade(nth_set).into(),
            ink: color.ink(nth_set).into(),
            is_marble,
            bold: symbols,
            symbol: color.symbol() as u32,
            nth_set: nth_set as u32,
            grain: self.models.pawn.texture.clone(),
            ..default()
        };
        self.surroundings.copy_to(&mut material);
        let mesh = if is_marble {
            &self.card.0
        } else {
            &self.models.pawn.mesh
        };
        (
            Mesh3d(mesh.clone()),
            MeshMaterial(self.materials.add(material)),
        )
    }
}

fn follow_scenery(surroundings: Surroundings, mut materials: ResMut<Assets<PieceMaterial>>) {
    let new_field = surroundings.field.iter().any(|field| field.is_changed());
    if new_field || surroundings.scenery.is_changed() {
        for (_, material) in materials.iter_mut() {
            surroundings.copy_to(material);
        }
    }
}

/// Uses the coarse mesh for small pawns, because triangles of a pixel or two take several times as
/// long to shade as larger ones.
fn choose_pawn_mesh(
    on_screen: Res<CellsOnScreen>,
    window: Single<&Window, With<PrimaryWindow>>,
    models: Res<PieceModels>,
    files: Res<SceneFiles>,
    scenes: Res<Assets<Gltf>>,
    parts: Res<Assets<GltfMesh>>,
    card: Res<MarbleCard>,
    mut pieces: Query<&mut Mesh3d, With<MeshMaterial<PieceMaterial>>>,
) {
    let coarse = scenes
        .get(&files.pawn)
        .and_then(|scene| parts.get(scene.named_meshes.get(COARSE_MESH)?))
        .and_then(|part| part.primitives.first())
        .filter(|_| on_screen.pitch * window.scale_factor() < COARSE_PITCH);
    let wanted = coarse.map_or(&models.pawn.mesh, |primitive| &primitive.mesh);
    let pawns = pieces.iter_mut().filter(|mesh| mesh.0 != card.0);
    for mut mesh in pawns.filter(|mesh| mesh.0 != *wanted) {
        mesh.0 = wanted.clone();
    }
}
