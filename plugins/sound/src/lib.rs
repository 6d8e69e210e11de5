//! Sound through Kira. Play never waits for it, and goes on without a sound device.

mod effects;
mod music;

use bevy::prelude::*;
use bevy_kira_audio::AudioPlugin;

/// Set while the platform holds sound back, as a browser does until the first gesture. Effects are
/// dropped meanwhile, or they would all sound at once when it lets go.
#[derive(Resource, Default, PartialEq)]
pub struct HeldBack(pub bool);

/// Adds the effects and the music.
pub fn plugin(app: &mut App) {
    app.init_resource::<HeldBack>()
        .add_plugins((AudioPlugin, effects::plugin, music::plugin));
}

/// A volume setting from 0 to 10, in decibels. Kira is silent at -60.
fn decibels(volume: u8) -> f32 {
    (36.0 * (f32::from(volume.min(10)) / 10.0).log10()).max(-60.0)
}
