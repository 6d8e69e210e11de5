//! Turns the mouse, fingers, keys and pads into intents.

mod commands;
mod cursor;
mod keys;
mod pads;
mod pointer;
mod repeat;

use bevy::prelude::*;
use halma_play::{PlaySystems, Pressed};

pub use cursor::Cursor;

/// A press on any device, before it is known whether the board or a menu gets it.
#[derive(Message, Debug, Clone, Copy, Deref)]
struct DevicePress(Pressed);

/// A press that is for the board's cursor.
#[derive(Message, Debug, Clone, Copy, Deref)]
struct CursorPress(Pressed);

/// Adds every device.
pub fn plugin(app: &mut App) {
    app.add_message::<DevicePress>()
        .add_message::<CursorPress>()
        .init_resource::<repeat::Held>()
        .init_resource::<cursor::BetweenTurns>()
        .add_systems(
            Update,
            (
                pointer::read_pointers,
                keys::read_keys,
                pads::track_pads,
                pads::read_buttons,
                pads::read_sticks,
                repeat::repeat_held,
                commands::route_presses,
                cursor::watch_turns_end,
                cursor::move_cursor,
            )
                .chain()
                .in_set(PlaySystems::Input),
        )
        .add_systems(Update, pads::rumble.in_set(PlaySystems::React));
}
