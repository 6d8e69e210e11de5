//! What several pages share, so that no page needs another.

pub mod library;
pub mod prompt;
pub mod seats;
pub mod setup;
pub mod sharing;
pub mod tables;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<setup::Draft>();
}
