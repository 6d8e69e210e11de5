//! The theme and the widgets. Every control works by pointer, keys and pad alike.

mod borrowed_fonts;
mod controls;
mod fonts;
mod form;
pub mod icon;
pub mod paint;
mod panel;
mod pickers;
pub mod picture;
mod screen;
pub mod theme;

use bevy::prelude::*;

pub use borrowed_fonts::{FontLender, LentFont};
pub use controls::{Control, Controls, TextDialog};
pub(crate) use fonts::fonts_are_in;
pub(crate) use form::Form;
pub(crate) use panel::{Menu, Part, Place};
pub(crate) use screen::Screen;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        fonts::plugin,
        borrowed_fonts::plugin,
        screen::plugin,
        controls::plugin,
    ));
}
