//! How each person has chosen to appear. A profile belongs to a name, in any letter case.

use halma_match::Color;
use serde::{Deserialize, Serialize};

use crate::Store;

const PROFILES: &str = "profiles.ron";

/// A name with its colour and picture.
#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Profile {
    /// The player's name. Results are stored under it.
    pub name: String,
    color: Option<String>,
    /// The name of the profile's picture, if one was chosen.
    pub picture: Option<String>,
    /// The profile is no longer offered for a seat. Its results are kept.
    pub retired: bool,
}

impl Profile {
    /// A profile with nothing chosen but its name.
    pub fn named(name: &str) -> Self {
        Self {
            name: name.trim().to_owned(),
            ..Self::default()
        }
    }

    /// The player's colour, if one was chosen.
    pub fn color(&self) -> Option<Color> {
        Color::named(self.color.as_ref()?)
    }

    /// Chooses the colour.
    pub fn set_color(&mut self, color: Color) {
        self.color = Some(color.name().to_lowercase());
    }

    /// Whether the profile has this name, in any letter case.
    pub fn is_called(&self, name: &str) -> bool {
        key(&self.name) == key(name)
    }
}

/// A name's comparison key: trimmed and in lower case.
pub(crate) fn key(name: &str) -> String {
    name.trim().to_lowercase()
}

impl Store {
    pub(crate) fn profiles(&mut self) -> Vec<Profile> {
        self.read(PROFILES).unwrap_or_default()
    }

    /// Rereads the profiles, which another window may have changed, edits them and saves them.
    pub(crate) fn edit_profiles(&mut self, edit: impl FnOnce(&mut Vec<Profile>)) {
        let stored = self.profiles();
        let mut edited = stored.clone();
        edit(&mut edited);
        if edited != stored {
            self.write(PROFILES, &edited);
        }
    }
}
