//! Which page is showing: the [`Screen`] of the table's activity, or a [`Menu`] over it.

mod follow;
mod menus;
mod register;
mod states;

use bevy::prelude::*;

pub use menus::Menus;
pub(crate) use register::AddPage;
pub(crate) use states::PageId;
pub use states::{Menu, Question, Screen};

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_state::<Menu>()
        .init_resource::<Menus>()
        .add_plugins(follow::plugin);
}
