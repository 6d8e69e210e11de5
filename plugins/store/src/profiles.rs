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
    /// The name that a seat takes, and that results are stored under.
    pub name: String,
    color: Option<String>,
    /// The name of its picture, if one was chosen.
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

    /// The colour that its seat takes, if one was chosen.
    pub fn color(&self) -> Option<Color> {
        Color::named(self.color.as_ref()?)
    }

    /// Chooses the colour.
    pub fn set_color(&mut self, color: Color) {
        self.color = Some(color.name().to_lowercase());
    }

    /// Whether it belongs to this name.
    pub fn is_called(&self, name: &str) -> bool {
        key(&self.name) == key(name)
    }
}

/// What two spellings of one name have in common.
pub(crate) fn key(name: &str) -> String {
    name.trim().to_lowercase()
}

impl Store {
    pub(crate) fn profiles(&mut self) -> Vec<Profile> {
        self.read(PROFILES).unwrap_or_default()
    }

    /// Changes the profiles as they are stored now, which another window may have added to.
    pub(crate) fn edit_profiles(&mut self, edit: impl FnOnce(&mut Vec<Profile>)) {
        let stored = self.profiles();
        let mut edited = stored.clone();
        edit(&mut edited);
        if edited != stored {
            self.write(PROFILES, &edited);
        }
    }
}
