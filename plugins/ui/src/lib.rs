//! Menus and the HUD, in egui.
//!
//! Each layer uses only those before it:
//!
//! | module | holds |
//! | --- | --- |
//! | `navigation` | the [`Screen`] and [`Menu`] states, and the way back |
//! | `words` | how the game's values are put into phrases |
//! | `kit` | the style, the widgets and their focus |
//! | `parts` | what several pages share, such as the rows of seats |
//! | `pages`, `hud` | one file for each page, which registers itself |

mod announcer;

mod hud;
mod kit;
mod navigation;
mod pages;
mod parts;
mod schedule;
mod words;

use bevy::prelude::*;
use bevy_egui::EguiPlugin;

pub use hud::ShownMover;
pub use kit::{Control, Controls, FontLender, FontLent, LentFont, TextOverlay};
pub use navigation::{Menu, Menus, Question, Screen};
pub use parts::invitation::InstalledGame;
pub use schedule::UiSystems;

/// Adds the interface.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        EguiPlugin::default(),
        schedule::plugin,
        navigation::plugin,
        kit::plugin,
        parts::plugin,
        pages::plugin,
        hud::plugin,
        announcer::plugin,
    ));
}
