//! Marks as quads. `assets/shaders/marks.wgsl` draws the shape in each.

use bevy::{asset::RenderAssetUsages, mesh::Indices, mesh::PrimitiveTopology, prelude::*};
use halma_play::Symbol;

/// Marks float this far above what they lie on, in world units.
const LIFT: f32 = 0.012;
/// A quad is this much larger than its shape, to leave room for a soft edge and a rim.
const MARGIN: f32 = 1.6;
/// Less does for large shapes with no rim.
const FLAT_MARGIN: f32 = 1.25;

/// What a mark shows. Widths are shares of its radius.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(crate) enum Shape {
    /// A blot that fades out from this share of the radius.
    Blot(f32),
    /// The same with square sides.
    SquareBlot(f32),
    /// Light added to what is there.
    #[default]
    Glow,
    /// A flat ring of this width; 1 fills it.
    Ring(f32),
    /// A flat square frame of this width.
    Frame(f32),
    /// A line with round ends, this many radii long each way.
    Line(f32),
    /// A seat's symbol, as its first, second or third set wears it.
    Symbol(Symbol, usize),
    /// A raised ring of this width with a dark rim, which reads on any ground; 1 fills it.
    Stud(f32),
    /// A broken raised ring.
    DashedStud,
    /// Two arrows chasing each other.
    Swap,
    /// Four corners of a frame.
    Brackets,
}

impl Shape {
    /// The shader's number for the shape, and its one parameter.
    fn encode(self) -> [f32; 2] {
        match self {
            Self::Blot(core) => [0.0, core],
            Self::SquareBlot(core) => [1.0, core],
            Self::Glow => [2.0, 0.0],
            Self::Ring(width) => [3.0, width],
            Self::Frame(width) => [4.0, width],
            Self::Line(length) => [5.0, length],
            Self::Symbol(symbol, nth_set) => [6.0, (symbol as usize + 8 * nth_set) as f32],
            Self::Stud(width) => [7.0, width],
            Self::DashedStud => [8.0, 0.0],
            Self::Swap => [9.0, 0.0],
            Self::Brackets => [10.0, 0.0],
        }
    }
}

/// One shape in the world.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(crate) struct Mark {
    shape: Shape,
    color: LinearRgba,
    centre: Vec3,
    /// One radius to the shape's right, and one upwards.
    axes: [Vec3; 2],
}

/// This frame's marks, in the order they are painted. Sizes are in pitches.
#[derive(Resource, Default)]
pub(super) struct Canvas {
    marks: Vec<Mark>,
    pitch: f32,
    camera: Quat,
}

impl Canvas {
    pub fn clear(&mut self, pitch: f32, camera: Quat) {
        self.marks.clear();
        (self.pitch, self.camera) = (pitch, camera);
    }

    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Lying flat, square to the board.
    pub fn flat(&mut self, shape: Shape, centre: Vec3, radius: f32, color: Srgba) {
        self.stretched(shape, centre, Vec3::X, Vec2::splat(radius), color);
    }

    /// Lying flat, with its own radius along a direction and across it.
    pub fn stretched(
        &mut self,
        shape: Shape,
        centre: Vec3,
        along: Vec3,
        radii: Vec2,
        color: Srgba,
    ) {
        let along = along.with_y(0.0).normalize_or(Vec3::X);
        let radii = radii * self.pitch;
        self.marks.push(Mark {
            shape,
            color: color.into(),
            centre: centre + Vec3::Y * LIFT,
            axes: [along * radii.x, Vec3::Y.cross(along) * radii.y],
        });
    }

    /// A flat line.
    pub fn line(&mut self, from: Vec3, to: Vec3, width: f32, color: Srgba) {
        let shape = Shape::Line(from.distance(to) / (width * self.pitch));
        let radii = Vec2::splat(width / 2.0);
        self.stretched(shape, from.midpoint(to), to - from, radii, color);
    }

    /// In the air, facing the camera.
    pub fn floating(&mut self, shape: Shape, centre: Vec3, radius: f32, color: Srgba) {
        self.marks.push(Mark {
            shape,
            color: color.into(),
            centre,
            axes: [Vec3::X, Vec3::Y].map(|axis| self.camera * axis * radius * self.pitch),
        });
    }
}

pub(super) fn mesh_of(marks: &[Mark]) -> Mesh {
    let (mut positions, mut places, mut shapes, mut colors) = (vec![], vec![], vec![], vec![]);
    let mut indices = Vec::new();
    for mark in marks {
        let first = positions.len() as u32;
        indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
        let reach = match mark.shape {
            Shape::Line(length) => Vec2::new(length + 2.0, 2.0),
            Shape::Blot(_) | Shape::SquareBlot(_) | Shape::Glow => Vec2::ONE,
            Shape::Ring(_) | Shape::Frame(_) => Vec2::splat(FLAT_MARGIN),
            _ => Vec2::splat(MARGIN),
        };
        for corner in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
            let place = Vec2::from(corner) * reach;
            positions.push(mark.centre + mark.axes[0] * place.x + mark.axes[1] * place.y);
            places.push(place);
            shapes.push(mark.shape.encode());
            colors.push(mark.color.to_f32_array());
        }
    }
    Mesh::new(
        PrimitiveTopology::TriangleList,
        RenderAssetUsages::default(),
    )
    .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
    .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, places)
    .with_inserted_attribute(Mesh::ATTRIBUTE_UV_1, shapes)
    .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colors)
    .with_inserted_indices(Indices::U32(indices))
}
