//! The turn band: an enamel strip round the board that shows the mover's colour and symbol.
//!
//! `assets/shaders/band.wgsl` draws it, and it is lit and shadowed as a part of the board.

use std::f32::consts::{SQRT_2, TAU};

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};
use halma_match::{Color, MatchResult};
use halma_play::{Activity, Animating, Rules, Viewpoint};
use halma_rules::Outline;

use crate::{
    Layout, Layouts, SceneSystems, casters::Casters, render::MeshMaterial, scenery::Scenery,
    surface::SurfaceMaterial,
};

// The star's band. Lengths are shares of the distance to the star's tip.
const RING_RADIUS: f32 = 1.034;
const RING_HALF_WIDTH: f32 = 0.0257;
const RING_STRETCHES: u16 = 96;
const RING_SYMBOLS: f32 = 24.0;
// A Halma board's band lies between the squares and their coordinates. Lengths are in world units.
const FRAME_HALF_WIDTH: f32 = 0.19;
const FRAME_SYMBOLS: f32 = 32.0;
/// The mesh reaches this many half widths from its middle, which leaves room for a soft edge.
const REACH: f32 = 1.35;
/// How far the enamel's normal leans outwards at its edge.
const DOME: f32 = 0.5;
/// The band floats this far above the board, in world units.
const LIFT: f32 = 0.008;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<TurnBand>().add_systems(
        Update,
        (follow_turn, lay_band).chain().in_set(SceneSystems::Mark),
    );
}

/// What the band round the board shows.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct TurnBand(Option<Color>);

impl TurnBand {
    /// The mover's colour, or the winner's once the game is over. `None` while there is no band.
    pub fn color(&self) -> Option<Color> {
        self.0
    }
}

/// The band keeps the last mover's colour until their piece has landed.
fn follow_turn(
    rules: Res<Rules>,
    animating: Res<Animating>,
    viewpoint: Res<Viewpoint>,
    mut band: ResMut<TurnBand>,
) {
    if animating.0 {
        return;
    }
    let seat = match MatchResult::of(&rules, rules.current().resigned()) {
        _ if !matches!(rules.activity(), Activity::Match | Activity::Replay) => None,
        _ if viewpoint.encore.is_some() => viewpoint.encore.map(|(seat, _)| seat),
        Some(result) => result.winners().first().copied(),
        None => (rules.variant().seat_count() > 1).then(|| rules.to_move()),
    };
    band.set_if_neq(TurnBand(seat.map(|seat| rules[seat].color)));
}

/// A band with no colour is still drawn, fully clear, so that its shader compiles while loading.
fn lay_band(
    mut commands: Commands,
    rules: Res<Rules>,
    layouts: Res<Layouts>,
    scenery: Res<Scenery>,
    casters: Res<Casters>,
    band: Res<TurnBand>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<SurfaceMaterial>>,
    mut laid: Local<Option<(Entity, Handle<SurfaceMaterial>)>>,
) -> Result {
    if !(scenery.is_changed() || band.is_changed()) {
        return Ok(());
    }
    let layout = layouts.of(rules.board());
    let material = SurfaceMaterial::band(&scenery, &casters, layout.has_marbles(), band.0);
    if let Some((_, handle)) = laid.as_ref().filter(|_| !scenery.is_changed()) {
        return Ok(materials.insert(handle, material)?);
    }
    let material = materials.add(material);
    let entity = commands.spawn((
        Name::new("Turn band"),
        Mesh3d(meshes.add(band_mesh(layout))),
        MeshMaterial(material.clone()),
    ));
    if let Some((old, _)) = laid.replace((entity.id(), material)) {
        commands.entity(old).despawn();
    }
    Ok(())
}

/// A strip round a regular polygon. The first UV set counts symbols along it and half widths across
/// it. The second UV set holds the distance between symbols, in half widths.
fn band_mesh(layout: &Layout) -> Mesh {
    let (sides, radius, half_width, symbols) = match layout.board().outline() {
        star @ Outline::Star(_) => {
            let [radius, half_width] =
                [RING_RADIUS, RING_HALF_WIDTH].map(|one| one * star.reach() * layout.pitch);
            (RING_STRETCHES, radius, half_width, RING_SYMBOLS)
        }
        Outline::Square(side) => {
            let reach = f32::from(side) / 2.0 * layout.pitch + 1.05 * FRAME_HALF_WIDTH;
            (4, reach * SQRT_2, FRAME_HALF_WIDTH, FRAME_SYMBOLS)
        }
    };
    let half_turn = TAU / f32::from(2 * sides);
    let side_length = 2.0 * radius * half_turn.sin();
    let spacing = side_length * f32::from(sides) / symbols;
    let (mut positions, mut normals, mut places, mut indices) = (vec![], vec![], vec![], vec![]);
    for side in 0..sides {
        let turn = Quat::from_rotation_y(2.0 * half_turn * f32::from(side));
        let (outwards, along) = (turn * Vec3::Z, turn * Vec3::X);
        indices.extend([0, 1, 2, 0, 2, 3].map(|corner| 4 * side + corner));
        for (end, across) in [(-1.0, REACH), (1.0, REACH), (1.0, -REACH), (-1.0, -REACH)] {
            let out = radius * half_turn.cos() + across * half_width;
            let offset = end * out * half_turn.tan();
            positions.push(outwards * out + along * offset + Vec3::Y * (layout.surface + LIFT));
            normals.push(Vec3::Y + outwards * across * DOME);
            let distance = f32::from(side) * side_length + offset;
            places.push([distance / spacing, -across]);
        }
    }
    let spacings = vec![[spacing / half_width, 0.0]; places.len()];
    Mesh::new(
        PrimitiveTopology::TriangleList,
        RenderAssetUsages::default(),
    )
    .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
    .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
    .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, places)
    .with_inserted_attribute(Mesh::ATTRIBUTE_UV_1, spacings)
    .with_inserted_indices(Indices::U16(indices))
}
