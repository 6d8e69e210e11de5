//! Reports the setting-out and victory animations to other plugins. Play never waits for them.

use bevy::prelude::*;
use halma_rules::Cell;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Moments>().add_message::<MomentCue>();
}

/// The animations that are under way. The victory is in [`Viewpoint`](crate::Viewpoint).
#[derive(Resource, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Moments {
    /// The pieces of a new game are still arriving on the board.
    pub setting_out: bool,
}

/// A point in one of these animations that has a sound.
#[derive(Message, Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum MomentCue {
    /// A piece is set out on this cell.
    SetDown(Cell),
    /// Confetti is thrown over a win.
    Confetti,
}
