//! The materials of pieces and marks. Their shaders are in `assets/shaders`.

use bevy::{
    prelude::*,
    render::render_resource::{AsBindGroup, BlendState},
};

use crate::{
    render::{Layer, Material, Recipe, material_plugin},
    scenery::SceneryUniform,
    shaders,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        material_plugin::<PieceMaterial>,
        material_plugin::<MarkMaterial>,
    ));
}

/// Swirled glass or lacquered wood in one set's colour.
#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
pub(crate) struct PieceMaterial {
    #[uniform(0)]
    pub scenery: SceneryUniform,
    #[texture(1, dimension = "cube")]
    #[sampler(2)]
    pub room: Handle<Image>,
    #[texture(3, sample_type = "u_int")]
    pub casters: Handle<Image>,
    #[uniform(4)]
    pub color: LinearRgba,
    /// The colour of the symbol or the glasswork.
    #[uniform(4)]
    pub ink: LinearRgba,
    #[uniform(4)]
    pub symbol: u32,
    /// Which of its seat's sets this is.
    #[uniform(4)]
    pub nth_set: u32,
    #[texture(5)]
    #[sampler(6)]
    pub field: Option<Handle<Image>>,
    #[texture(7)]
    #[sampler(8)]
    pub grain: Option<Handle<Image>>,
    pub is_marble: bool,
    /// Whether the shader draws neighbouring pieces and fine details. It is off at low quality.
    pub polished: bool,
    /// Whether the piece wears its seat's symbol boldly.
    pub bold: bool,
}

impl Material for PieceMaterial {
    fn recipe(&self) -> Recipe {
        let shader = if self.is_marble {
            shaders::MARBLE
        } else {
            shaders::PAWN
        };
        Recipe {
            vertex: shader,
            fragment: shader,
            definitions: Recipe::those_set([("PLAIN", !self.polished), ("BOLD", self.bold)]),
            // A marble's shader smooths its own outline.
            blend: self
                .is_marble
                .then_some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            writes_depth: true,
        }
    }

    fn layer(&self) -> Layer {
        if self.is_marble {
            Layer::Marbles
        } else {
            Layer::Pawns
        }
    }
}

/// Draws the shapes of [`Mark`](crate::marks::Mark)s. All their data is in the mesh.
#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
pub(crate) struct MarkMaterial {}

impl Material for MarkMaterial {
    fn recipe(&self) -> Recipe {
        Recipe {
            vertex: shaders::MESH,
            fragment: shaders::MARKS,
            definitions: Vec::new(),
            blend: Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            writes_depth: false,
        }
    }

    fn layer(&self) -> Layer {
        Layer::Marks
    }
}
