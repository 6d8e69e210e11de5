//! The 3D table: scenes, light, camera, picking, markers and the pieces' motion.
//!
//! The table is a view of [`Rules`](halma_play::Rules), which decides where every piece is.

mod boards;
mod camera;
mod casters;
mod celebration;
mod encore;
mod flight;
mod hop;
mod inlay;
mod layout;
mod lighting;
mod look;
mod marks;
mod materials;
mod mipmaps;
mod picking;
mod piece;
mod piece_looks;
mod pieces;
mod pose;
mod posing;
mod quality;
mod render;
mod scene_reader;
mod scenery;
mod scenes;
mod setting_out;
mod shaders;
mod skip;
mod smoothing;
mod surface;
mod theme_loader;
mod turn_band;
mod warm_up;

use bevy::prelude::*;
use halma_play::PlaySystems;

pub use layout::{Layout, Layouts};
pub use piece::Piece;
pub use quality::ActiveQuality;
pub use smoothing::Smoothing;
pub use turn_band::TurnBand;
pub use warm_up::Pipelines;

/// The order of the table's work within [`PlaySystems::Animate`].
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum SceneSystems {
    /// Moves become flights.
    Launch,
    /// The scenes and pieces are brought into line with the rules.
    Arrange,
    /// Pieces and the camera advance.
    Advance,
    /// Marks are drawn at this frame's positions.
    Mark,
}

/// Adds the table.
pub fn plugin(app: &mut App) {
    use SceneSystems::*;
    app.configure_sets(
        Update,
        (Launch, Arrange, Advance, Mark)
            .chain()
            .in_set(PlaySystems::Animate)
            .run_if(resource_exists::<Layouts>),
    )
    .add_plugins((
        (materials::plugin, surface::plugin, piece_looks::plugin),
        (scenery::plugin, casters::plugin, mipmaps::plugin),
        (render::plugin, smoothing::plugin),
        (scenes::plugin, theme_loader::plugin),
        boards::plugin,
        lighting::plugin,
        quality::plugin,
        warm_up::plugin,
        camera::plugin,
        picking::plugin,
        pieces::plugin,
        hop::plugin,
        posing::plugin,
        (
            skip::plugin,
            setting_out::plugin,
            celebration::plugin,
            encore::plugin,
        ),
        (inlay::plugin, turn_band::plugin, marks::plugin),
    ));
}
