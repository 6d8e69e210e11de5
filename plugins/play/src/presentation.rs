//! Preferences for how the table is shown.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// Display preferences. They are stored between runs, beside [`Settings`](crate::Settings).
#[derive(Resource, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Presentation {
    /// The name of the set that the player chose; `None` for the default one.
    pub set: Option<String>,
    /// The set for this run alone.
    #[serde(skip)]
    pub set_override: Option<String>,
    /// The tag of the language that the player chose; `None` to follow the system.
    pub language: Option<String>,
    /// The language for this run alone.
    #[serde(skip)]
    pub language_override: Option<String>,
    /// The camera follows long chains.
    pub cinematic_camera: bool,
    /// Every seat's last move is marked, not only the latest.
    pub all_trails: bool,
    /// The HUD is hidden during a match.
    pub hide_hud: bool,
    /// The rebound keys of shortcuts that are not an [`Action`](crate::Action), by their names.
    pub shortcut_keys: BTreeMap<String, String>,
}

impl Presentation {
    /// The tag of the language chosen for this run or stored, if any.
    pub fn chosen_language(&self) -> Option<&str> {
        (self.language_override.as_deref()).or(self.language.as_deref())
    }

    /// The name of the set chosen for this run or stored, if any.
    pub fn chosen_set(&self) -> Option<&str> {
        self.set_override.as_deref().or(self.set.as_deref())
    }
}
