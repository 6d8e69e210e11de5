//! Assembles the game from its plugins, for the desktop and for the browser.

mod assets;

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod engine;
mod flags;
mod idle;
#[cfg(not(target_arch = "wasm32"))]
mod languages;
mod network;
mod screen_on;
mod start;
#[cfg(target_arch = "wasm32")]
mod web;

pub use assets::AssetFiles;
use bevy::{
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
};
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::run;
pub use engine::engine;
pub use flags::{Flags, Opened};
use halma_play::{Fatal, Loading, Settings};
use halma_store::{Arrival, Storage};
use halma_words::{Phrase, say};
pub use screen_on::KeepScreenOn;
#[cfg(target_arch = "wasm32")]
pub use web::run;

/// The whole game except its sound. Add it after [`engine`].
pub fn game(storage: impl Storage + Clone) -> impl Plugin {
    game_around(halma_play::plugin, storage)
}

/// The whole game except its sound, around this form of the `play` plugin.
fn game_around(play: impl Plugin + Copy, storage: impl Storage + Clone) -> impl Plugin {
    move |app: &mut App| {
        app.add_plugins((
            play,
            halma_store::plugin(storage.clone()),
            halma_net::plugin,
            halma_input::plugin,
            halma_scene::plugin,
            halma_ui::plugin,
            screen_on::plugin,
        ))
        .insert_resource(RenderErrorHandler(|error, world, _| {
            let reason = &error.description;
            world.write_message(Fatal(format!("the graphics driver failed: {reason}")));
            RenderErrorPolicy::StopRendering
        }));
    }
}

/// Adds the systems that only a real window needs, and applies the command line.
fn launch(app: &mut App, flags: &Flags, start: Option<start::Start>) {
    app.add_plugins(idle::plugin)
        .add_systems(Last, log_ready.run_if(first_screen_is_ready));
    let world = app.world_mut();
    let mut settings = world.resource_mut::<Settings>();
    settings.quality_override = flags.quality;
    settings.theme.for_this_run.clone_from(&flags.set);
    settings.language.for_this_run.clone_from(&flags.language);
    if let Some(start) = start {
        start.begin(world);
    }
}

/// Turns the clipboard's text into an [`Arrival`], or refuses it if it is blank.
fn pasted(text: String) -> Result<Arrival, Phrase> {
    if text.trim().is_empty() {
        return Err(say!("clipboard-empty"));
    }
    Ok(Arrival::Text(text))
}

/// True only in the frame in which loading first finishes.
fn first_screen_is_ready(loading: Res<Loading>, mut was_ready: Local<bool>) -> bool {
    loading.is_done() && !std::mem::replace(&mut *was_ready, true)
}

fn log_ready(time: Res<Time<Real>>) {
    info!("loaded {:.1} s after the first frame", time.elapsed_secs());
}
