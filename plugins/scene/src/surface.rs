//! The material of the boards and the room.

use std::cmp::Reverse;

use bevy::{
    camera::primitives::Aabb,
    gltf::{GltfMaterial, GltfMesh},
    math::FloatOrd,
    prelude::*,
    render::render_resource::{AsBindGroup, BlendState},
};
use halma_match::Color;
use halma_play::{Palette, Quality};
use halma_rules::Family;

use crate::{
    SceneSystems,
    boards::{SceneRoot, SceneSpawned},
    casters::Casters,
    inlay::Inlay,
    mipmaps::is_inlay_mask,
    render::{Layer, Material, MeshMaterial, Recipe, material_plugin},
    scenery::{Scenery, SceneryUniform},
    shaders,
};

/// The name of the node that holds a board's playing surface.
const FIELD_NODE: &str = "field";
/// A surface at least this rough shows no reflection of the room.
const ROUGH: f32 = 0.58;
const ENAMEL_ROUGHNESS: f32 = 0.25;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(material_plugin::<SurfaceMaterial>)
        .add_observer(paint_scene)
        .add_systems(Update, follow_scenery.in_set(SceneSystems::Arrange));
}

/// A board's playing surface, which pieces refract and mirror.
#[derive(Component)]
pub(crate) struct Field {
    pub texture: Option<Handle<Image>>,
    /// Half its width.
    pub reach: f32,
}

/// What a surface belongs to, which decides whose shadows fall on it.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Field { hollows: bool },
    Frame { marbles: bool },
    Band { marbles: bool },
    Room { height: f32 },
}

/// What the shader takes from a scene's material.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub(crate) struct SurfaceMaterial {
    #[uniform(0)]
    scenery: SceneryUniform,
    #[texture(1, dimension = "cube")]
    #[sampler(2)]
    room: Handle<Image>,
    #[texture(3, sample_type = "u_int")]
    casters: Handle<Image>,
    #[uniform(4)]
    color: LinearRgba,
    #[uniform(4)]
    glow: LinearRgba,
    #[uniform(4)]
    roughness: f32,
    #[uniform(4)]
    metallic: f32,
    #[uniform(4)]
    yards: Inlay,
    /// The turn band's symbol, and the colour of that symbol.
    #[uniform(4)]
    ink: LinearRgba,
    #[uniform(4)]
    symbol: u32,
    #[texture(5)]
    #[sampler(6)]
    color_texture: Option<Handle<Image>>,
    #[texture(7)]
    finish_texture: Option<Handle<Image>>,
    #[texture(8)]
    #[sampler(9)]
    normal_texture: Option<Handle<Image>>,
    #[texture(10)]
    #[sampler(11)]
    detail_texture: Option<Handle<Image>>,
    part: Part,
    quality: Option<Quality>,
}

impl SurfaceMaterial {
    /// White and matt, with no textures.
    fn plain(scenery: &Scenery, casters: &Casters, part: Part) -> Self {
        Self {
            scenery: scenery.uniform,
            room: scenery.room.clone(),
            casters: casters.0.clone(),
            color: LinearRgba::WHITE,
            glow: LinearRgba::BLACK,
            roughness: 1.0,
            metallic: 0.0,
            yards: default(),
            ink: LinearRgba::NONE,
            symbol: 0,
            color_texture: None,
            finish_texture: None,
            normal_texture: None,
            detail_texture: None,
            part,
            quality: scenery.quality,
        }
    }

    /// The turn band's enamel in a seat's colour. With no seat it is fully clear.
    pub fn band(scenery: &Scenery, casters: &Casters, marbles: bool, seat: Option<Color>) -> Self {
        Self {
            color: seat.map_or(LinearRgba::NONE, |seat| seat.shade(0).into()),
            ink: seat.map_or(LinearRgba::NONE, |seat| seat.ink(0).into()),
            symbol: seat.map_or(0, |seat| seat.symbol() as u32),
            roughness: ENAMEL_ROUGHNESS,
            ..Self::plain(scenery, casters, Part::Band { marbles })
        }
    }
}

fn paint_scene(
    spawned: On<SceneSpawned>,
    mut commands: Commands,
    primitives: Query<(&Mesh3d, &Aabb, &ChildOf)>,
    children: Query<&Children>,
    names: Query<&Name>,
    roots: Query<&SceneRoot>,
    (parts, materials): (Res<Assets<GltfMesh>>, Res<Assets<GltfMaterial>>),
    meshes: Res<Assets<Mesh>>,
    images: Res<Assets<Image>>,
    scenery: Res<Scenery>,
    casters: Res<Casters>,
    yards: Res<Inlay>,
    mut surfaces: ResMut<Assets<SurfaceMaterial>>,
) {
    // glTF's default material.
    let unpainted = GltfMaterial {
        metallic: 1.0,
        perceptual_roughness: 1.0,
        ..default()
    };
    let board = roots.get(spawned.0).ok().and_then(|root| root.0);
    for entity in children.iter_descendants(spawned.0) {
        let Ok((Mesh3d(mesh), bounds, node)) = primitives.get(entity) else {
            continue;
        };
        let scene = parts
            .iter()
            .flat_map(|(_, part)| &part.primitives)
            .find(|primitive| primitive.mesh == *mesh)
            .and_then(|primitive| materials.get(primitive.material.as_ref()?))
            .unwrap_or(&unpainted);
        let is_field = names
            .get(node.parent())
            .is_ok_and(|name| name.as_str() == FIELD_NODE);
        let part = match board.map(|board| board.family() == Family::ChineseCheckers) {
            Some(hollows) if is_field => Part::Field { hollows },
            Some(marbles) => Part::Frame { marbles },
            None => Part::Room {
                height: bounds.center.y,
            },
        };
        if matches!(part, Part::Field { .. }) {
            commands.entity(entity).insert(Field {
                texture: scene.base_color_texture.clone(),
                reach: bounds.max().x,
            });
        }
        let finish = scene.metallic_roughness_texture.as_ref();
        let image = |texture: Option<&Handle<Image>>| images.get(texture?);
        let is_inlaid = image(finish)
            .zip(image(scene.base_color_texture.as_ref()))
            .is_some_and(|(finish, color)| is_inlay_mask(finish, color));
        // A map is left out if the mesh has no coordinates for it.
        let [has_uv, has_uv_b, has_tangents] = [
            Mesh::ATTRIBUTE_UV_0,
            Mesh::ATTRIBUTE_UV_1,
            Mesh::ATTRIBUTE_TANGENT,
        ]
        .map(|wanted| {
            meshes
                .get(mesh)
                .is_some_and(|mesh| mesh.contains_attribute(wanted))
        });
        let surface = SurfaceMaterial {
            color: scene.base_color.into(),
            glow: scene.emissive,
            roughness: scene.perceptual_roughness,
            metallic: if is_inlaid { 0.0 } else { scene.metallic },
            yards: *yards,
            color_texture: scene.base_color_texture.clone().filter(|_| has_uv),
            finish_texture: finish.filter(|_| has_uv && !is_inlaid).cloned(),
            normal_texture: scene
                .normal_map_texture
                .clone()
                .filter(|_| has_uv_b && has_tangents),
            detail_texture: scene.occlusion_texture.clone().filter(|_| has_uv_b),
            ..SurfaceMaterial::plain(&scenery, &casters, part)
        };
        commands
            .entity(entity)
            .insert(MeshMaterial(surfaces.add(surface)));
    }
}

fn follow_scenery(
    scenery: Res<Scenery>,
    yards: Res<Inlay>,
    mut materials: ResMut<Assets<SurfaceMaterial>>,
) {
    if scenery.is_changed() || yards.is_changed() {
        for (_, material) in materials.iter_mut() {
            material.scenery = scenery.uniform;
            material.room = scenery.room.clone();
            material.quality = scenery.quality;
            material.yards = *yards;
        }
    }
}

impl Material for SurfaceMaterial {
    fn recipe(&self) -> Recipe {
        let (part, finish) = (self.part, self.finish_texture.is_some());
        let polished = self.quality > Some(Quality::Low);
        let high = self.quality == Some(Quality::High);
        let on_the_board = !matches!(part, Part::Room { .. });
        let is_field = matches!(part, Part::Field { .. });
        let hollows = part == Part::Field { hollows: true };
        let is_band = matches!(part, Part::Band { .. });
        let marbles = matches!(
            part,
            Part::Frame { marbles: true } | Part::Band { marbles: true }
        );
        // A level surface mirrors only what lies behind the board, and no set has detail there.
        let shiny = (self.roughness < ROUGH || finish) && !is_field && !is_band;
        let definitions = Recipe::those_set([
            ("PLAIN", !polished),
            ("ON_THE_BOARD", on_the_board),
            ("FIELD", is_field),
            ("HOLLOWS", hollows),
            ("MARBLES", hollows || marbles),
            ("BAND", is_band),
            ("COLOR_MAP", self.color_texture.is_some()),
            ("FINISH_MAP", finish),
            ("NORMAL_MAP", polished && self.normal_texture.is_some()),
            ("DETAIL_MAP", polished && self.detail_texture.is_some()),
            ("GLOSSY", shiny && (polished || self.metallic > 0.5)),
            ("SHARPENED", high && on_the_board),
            ("MIRRORS_PIECES", high && is_field),
        ]);
        Recipe {
            vertex: shaders::MESH,
            fragment: shaders::SURFACE,
            definitions,
            blend: is_band.then_some(BlendState::ALPHA_BLENDING),
            writes_depth: !is_band,
        }
    }

    fn layer(&self) -> Layer {
        match self.part {
            Part::Field { .. } | Part::Frame { .. } => Layer::Board,
            Part::Band { .. } => Layer::Band,
            Part::Room { height } => Layer::Room {
                height: Reverse(FloatOrd(height)),
            },
        }
    }
}
