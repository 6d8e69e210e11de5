//! Turn order, the countdown, pauses and the end of a match.

pub mod countdown;
pub mod order;
pub mod pause;
pub mod win;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<pause::Pauses>().add_plugins((
        order::plugin,
        countdown::plugin,
        win::plugin,
    ));
}
