//! Menus and the HUD, in egui.
//!
//! `kit` holds the theme and the widgets, `pages` one file for each screen, and `hud` what is
//! shown over a game.

mod announcer;
mod hud;
mod kit;
mod navigation;
mod pages;
mod words;

use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass};

pub use kit::{Control, Controls, FontLender, LentFont, TextDialog};
pub use navigation::{Page, Pages};

/// The order of one pass of the interface.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum UiSystems {
    /// The page, the scale and this frame's press are settled.
    Begin,
    /// The page is drawn.
    Page,
    /// Messages and the loading curtain go on top.
    Overlay,
    /// The rest of the game learns what was drawn.
    End,
}

/// Adds the interface.
pub fn plugin(app: &mut App) {
    use UiSystems::*;
    app.add_plugins(EguiPlugin::default())
        .configure_sets(
            EguiPrimaryContextPass,
            (Begin, Page, Overlay, End)
                .chain()
                .run_if(kit::fonts_are_in),
        )
        .add_plugins((
            kit::plugin,
            navigation::plugin,
            pages::plugin,
            hud::plugin,
            announcer::plugin,
        ));
}

/// A seed that differs from game to game.
pub fn fresh_seed() -> u64 {
    let micros = chrono::Utc::now().timestamp_micros() as u64;
    // A browser's clock is coarse, so its low digits are mixed with the rest.
    micros.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32
}
