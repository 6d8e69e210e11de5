//! News of the setting out and the celebration, for other plugins. Play never waits for it.

use bevy::prelude::*;
use halma_rules::Cell;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Moments>().add_message::<MomentCue>();
}

/// The moments that are under way. A win is in [`Viewpoint`](crate::Viewpoint).
#[derive(Resource, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Moments {
    /// The pieces of a new game are still arriving on the board.
    pub setting_out: bool,
}

/// A part of a moment that has a sound.
#[derive(Message, Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum MomentCue {
    /// A piece is set out on this cell.
    SetDown(Cell),
    /// Confetti is thrown over a win.
    Confetti,
}
