//! The reasons for play to stand still.

use bevy::prelude::*;

/// Why the game paused by itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PauseCause {
    /// Every person timed out twice running.
    Away,
    /// A pad in use was unplugged.
    PadLost,
}

/// While any of these holds, clocks stop and computers wait.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct Pause {
    /// A menu has the devices' attention.
    pub menu: bool,
    /// The window or tab cannot be seen.
    pub hidden: bool,
    /// Set by the game, cleared when someone resumes.
    pub cause: Option<PauseCause>,
}

impl Pause {
    /// Whether play stands still.
    pub fn holds(&self) -> bool {
        self.menu || self.hidden || self.cause.is_some()
    }
}
