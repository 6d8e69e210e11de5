//! Tells the shaders which pieces can shade each tile of the board.
//!
//! `assets/shaders/shadows.wgsl` then works out their shadows exactly, with no shadow map.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use halma_play::{Palette, Rules};

use crate::{
    Layouts, Piece, SceneSystems, camera::SceneCamera, lighting::Lighting, look::Look,
    scenes::PieceModels,
};

// These three constants must match those in `shadows.wgsl`.
const TILES: usize = 64;
const TILED_REACH: f32 = 12.0;
const OCCLUSION_REACH: f32 = 2.6;

const TILE: f32 = 2.0 * TILED_REACH / TILES as f32;
const PIECES_PER_TILE: usize = 8;
/// The number of texture rows that hold pieces. They come after the rows of tiles.
const PIECE_ROWS: usize = 2;
const TEXEL_BYTES: usize = 16;
const TEXTURE_BYTES: usize = TILES * (TILES + PIECE_ROWS) * TEXEL_BYTES;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Casters>()
        .add_systems(Update, list_casters.in_set(SceneSystems::Mark));
}

/// The texture that the shaders read. A tile's texel lists pieces, a byte each. A piece's texel
/// holds its position, colour and size.
#[derive(Resource)]
pub(crate) struct Casters(pub Handle<Image>);

impl FromWorld for Casters {
    fn from_world(world: &mut World) -> Self {
        let size = Extent3d {
            width: TILES as u32,
            height: (TILES + PIECE_ROWS) as u32,
            depth_or_array_layers: 1,
        };
        Self(world.add_asset(Image::new(
            size,
            TextureDimension::D2,
            vec![0; TEXTURE_BYTES],
            TextureFormat::Rgba32Uint,
            RenderAssetUsages::default(),
        )))
    }
}

/// The part of the board within `radius` of a line.
struct Patch {
    from: Vec2,
    to: Vec2,
    radius: f32,
}

impl Patch {
    /// Adds a piece's number to the list of every tile that the patch touches.
    fn enter(&self, number: u8, texels: &mut [[u8; TEXEL_BYTES]]) {
        let reach = self.radius + 0.71 * TILE;
        let tile_of = |place: Vec2| {
            let tile = ((place + TILED_REACH) / TILE).as_uvec2();
            tile.min(UVec2::splat(TILES as u32 - 1))
        };
        let first = tile_of(self.from.min(self.to) - self.radius);
        let last = tile_of(self.from.max(self.to) + self.radius);
        let line = self.to - self.from;
        for row in first.y..=last.y {
            for column in first.x..=last.x {
                let middle = (UVec2::new(column, row).as_vec2() + 0.5) * TILE - TILED_REACH;
                let share = (middle - self.from).dot(line) / line.length_squared().max(1e-6);
                let nearest = self.from + line * share.clamp(0.0, 1.0);
                if middle.distance_squared(nearest) < reach * reach {
                    let list = &mut texels[row as usize * TILES + column as usize];
                    let mut slots = list[..PIECES_PER_TILE].iter_mut();
                    if let Some(slot) = slots.find(|slot| **slot == 0 || **slot == number) {
                        *slot = number;
                    }
                }
            }
        }
    }
}

fn list_casters(
    rules: Res<Rules>,
    look: Res<Look>,
    layouts: Res<Layouts>,
    models: Res<PieceModels>,
    casters: Res<Casters>,
    lighting: Res<Lighting>,
    camera: Single<Ref<Transform>, With<SceneCamera>>,
    pieces: Query<(&Piece, Ref<Transform>)>,
    mut removed: RemovedComponents<Piece>,
    mut images: ResMut<Assets<Image>>,
) {
    let moved = pieces.iter().any(|(_, transform)| transform.is_changed());
    if !(removed.read().count() > 0 || moved || lighting.is_changed() || camera.is_changed()) {
        return;
    }
    let layout = layouts.of(rules.board());
    let model = models.on(layout);
    let lamp_place = lighting.towards_lamp * look.lamp_distance;
    let mut data = vec![0; TEXTURE_BYTES];
    let texels = data.as_chunks_mut::<TEXEL_BYTES>().0;
    for (index, (piece, transform)) in pieces.iter().take(TILES * PIECE_ROWS).enumerate() {
        let (place, scale) = (transform.translation, transform.scale.x);
        let size = (127.5 * scale / layout.pitch) as u8;
        if size == 0 {
            continue;
        }
        let (color, nth_set) = rules.current().look_of(piece.set);
        let shade = LinearRgba::from(color.shade(nth_set)).to_f32_array();
        let [red, green, blue, _] = shade.map(|channel| (255.0 * channel.sqrt()).round() as u8);
        let [x, y, z] = place.to_array().map(f32::to_le_bytes);
        texels[TILES * TILES + index]
            .copy_from_slice([x, y, z, [red, green, blue, size]].as_flattened());

        let radius = model.radius * scale;
        let foot = (place.y - model.rest * scale - layout.surface).max(0.0);
        let top = foot + model.height * scale;
        // The part of the board from which a ray in this direction can hit the piece.
        let swept_by = |ray: Vec3, spread: f32| Patch {
            from: place.xz() - ray.xz() / ray.y * foot,
            to: place.xz() - ray.xz() / ray.y * top,
            radius: radius + spread * top / ray.y,
        };
        let mirrored_ray = ((place - camera.translation) * Vec3::new(1.0, -1.0, 1.0)).normalize();
        let surroundings = Patch {
            from: place.xz(),
            to: place.xz(),
            radius: OCCLUSION_REACH * radius,
        };
        for patch in [
            swept_by((lamp_place - place).normalize(), 1.5 * look.lamp_size),
            swept_by(mirrored_ray, 0.1),
            surroundings,
        ] {
            patch.enter(index as u8 + 1, texels);
        }
    }
    if let Some(mut image) = images.get_mut(&casters.0) {
        image.data = Some(data);
    }
}
