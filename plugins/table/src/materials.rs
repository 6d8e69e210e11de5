//! The materials of pieces and marks. Their shaders are in `assets/shaders`.

use bevy::{
    mesh::MeshVertexBufferLayoutRef,
    pbr::{MaterialPipeline, MaterialPipelineKey},
    prelude::*,
    render::render_resource::{
        AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
};
use halma_play::SeatColor;

use crate::scenes::{PieceModel, TableFiles};

const PIECE_SHADER: &str = "shaders/piece.wgsl";
const MARK_SHADER: &str = "shaders/marks.wgsl";
pub(crate) const SHADERS: [&str; 3] = [PIECE_SHADER, crate::surface::SHADER, MARK_SHADER];

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        MaterialPlugin::<PieceMaterial>::default(),
        MaterialPlugin::<MarkMaterial>::default(),
    ));
}

/// Swirled glass or lacquered wood in one set's colour.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(PieceKey)]
pub(crate) struct PieceMaterial {
    #[uniform(0)]
    color: LinearRgba,
    /// The symbol's colour; its alpha is 0 when symbols are off.
    #[uniform(0)]
    ink: LinearRgba,
    /// The symbol, which of the seat's sets this is, and the model's radius and height.
    #[uniform(0)]
    shape: Vec4,
    #[texture(1, dimension = "cube")]
    #[sampler(2)]
    room: Handle<Image>,
    #[texture(3)]
    #[sampler(4)]
    grain: Option<Handle<Image>>,
    glass: bool,
}

impl PieceMaterial {
    pub fn new(
        (color, nth_set): (SeatColor, usize),
        symbols: bool,
        glass: bool,
        model: &PieceModel,
        files: &TableFiles,
    ) -> Self {
        let symbol = color.symbol() as u8;
        Self {
            color: color.shade(nth_set).into(),
            ink: color.ink(nth_set).with_alpha(symbols.into()).into(),
            shape: Vec4::new(symbol.into(), nth_set as f32, model.radius, model.height),
            room: files.specular_light.clone(),
            grain: model.texture.clone(),
            glass,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct PieceKey {
    glass: bool,
}

impl From<&PieceMaterial> for PieceKey {
    fn from(material: &PieceMaterial) -> Self {
        Self {
            glass: material.glass,
        }
    }
}

impl Material for PieceMaterial {
    fn fragment_shader() -> ShaderRef {
        PIECE_SHADER.into()
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        if let Some(fragment) = (descriptor.fragment.as_mut()).filter(|_| key.bind_group_data.glass)
        {
            fragment.shader_defs.push("GLASS".into());
        }
        Ok(())
    }
}

/// Draws the shapes of [`Mark`](crate::marks::Mark)s; the mesh carries all that varies.
#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
pub(crate) struct MarkMaterial {}

impl Material for MarkMaterial {
    fn fragment_shader() -> ShaderRef {
        MARK_SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Premultiplied
    }

    fn enable_shadows() -> bool {
        false
    }
}
