//! Holds the screen saver off while [`KeepScreenOn`] says so.

use std::{
    sync::mpsc::{Receiver, channel},
    thread,
};

use bevy::prelude::*;

use crate::KeepScreenOn;

pub fn plugin(app: &mut App) {
    // The request needs its own thread: on Linux it blocks on D-Bus, and on Windows it belongs to
    // the thread that made it.
    let (wishes, received) = channel();
    thread::spawn(move || hold_off(received));
    let tell = move |keep_on: Res<KeepScreenOn>| {
        wishes.send(keep_on.0).ok();
    };
    app.add_systems(Last, tell.run_if(resource_changed::<KeepScreenOn>));
}

fn hold_off(wishes: Receiver<bool>) {
    let mut _held = None;
    for is_wanted in wishes {
        _held = is_wanted.then(request).flatten();
    }
}

fn request() -> Option<keepawake::KeepAwake> {
    let mut request = keepawake::Builder::default();
    request
        .display(true)
        .reason("A game is being played")
        .app_name("Halma")
        .app_reverse_domain("halma");
    let held = request.create();
    held.inspect_err(|error| debug!("the screen may sleep: {error}"))
        .ok()
}
