//! The first release's names, kept working on top of the match. The game itself uses none of them.

#![allow(deprecated)]

pub mod opening;
pub mod pause;
pub mod request;
mod views;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((request::plugin, pause::plugin));
}
