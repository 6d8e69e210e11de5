//! A set's name, which is also its folder's.

use std::{fmt, str::FromStr};

const DEFAULT: &str = "study";
const MAX_CHARS: usize = 32;

/// The name of a set. It is safe to use in a path and in a URL.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SetName(String);

/// The text is not a valid set name. The error holds the start of the text.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{0:?} is not a set's name, which has up to {MAX_CHARS} letters a to z, digits, - and _")]
pub struct SetNameError(String);

impl SetName {
    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether this is the default set, which is also the fallback when another cannot load.
    pub fn is_default(&self) -> bool {
        self.0 == DEFAULT
    }

    /// The asset path of a file in the set's folder.
    pub fn file(&self, path: &str) -> String {
        format!("sets/{}/{path}", self.0)
    }
}

impl Default for SetName {
    fn default() -> Self {
        Self(DEFAULT.to_owned())
    }
}

impl FromStr for SetName {
    type Err = SetNameError;

    /// Capitals are read as small letters.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let allowed = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
        if (1..=MAX_CHARS).contains(&text.len()) && text.bytes().all(allowed) {
            Ok(Self(text.to_ascii_lowercase()))
        } else {
            Err(SetNameError(text.chars().take(MAX_CHARS + 1).collect()))
        }
    }
}

impl fmt::Display for SetName {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
