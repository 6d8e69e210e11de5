//! Animation and loading, which play waits for, and requests for another frame.

use bevy::prelude::*;

/// Whether a move is still being shown. Clocks and computers wait for it.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct Animating(pub bool);

/// Whether anything needs the next frame soon. Otherwise the window stops redrawing.
#[derive(Resource, Debug, Default)]
pub struct Awake(bool);

impl Awake {
    /// Asks for the next frame.
    pub fn keep(&mut self) {
        self.0 = true;
    }

    /// Whether a frame was requested since the last call. This clears the request.
    pub fn take(&mut self) -> bool {
        std::mem::take(&mut self.0)
    }
}

/// What is still loading. Clocks and computers wait for it.
#[derive(Resource, Debug, Default)]
pub struct Loading {
    waiting_for: Vec<&'static str>,
}

impl Loading {
    /// Holds play back until [`Self::finish`] names the same thing.
    pub fn wait_for(&mut self, what: &'static str) {
        self.waiting_for.push(what);
    }

    /// Notes that this thing has loaded.
    pub fn finish(&mut self, what: &str) {
        debug!("done waiting for {what}");
        self.waiting_for.retain(|&other| other != what);
    }

    /// Whether everything has loaded.
    pub fn is_done(&self) -> bool {
        self.waiting_for.is_empty()
    }
}
