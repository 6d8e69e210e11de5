//! The id of a match.

use std::{fmt, hash::Hasher, str::FromStr};

pub(crate) const MAX_BYTES: usize = 64;

/// A match's identity, which stays the same through saving, sharing and renaming.
///
/// It starts with a digit and holds only digits, small letters, `-` and `+`, so it is safe as a
/// file name on every system. An independent copy adds `+2`, `+3` and so on.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MatchId(String);

/// The text is not a [`MatchId`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an id starts with a digit, and has at most {MAX_BYTES} digits, small letters and dashes")]
pub struct BadId;

impl MatchId {
    /// An id for a record that has none. The same text always gives the same id.
    pub fn derived_from(text: &str) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(text.as_bytes());
        Self(format!("0-{:020}", hasher.finish()))
    }

    /// Whether the id was [derived](Self::derived_from), and not given when the match began.
    pub fn is_derived(&self) -> bool {
        self.0.starts_with("0-")
    }

    /// The id of a stored match with this name: the name itself if it is an id.
    pub fn for_name(name: &str) -> Self {
        name.parse().unwrap_or_else(|_| Self::derived_from(name))
    }

    /// The id of the match that this one was copied from, or its own if it is no copy.
    pub fn original(&self) -> Self {
        let stem = self.0.split_once('+').map_or(&*self.0, |(stem, _)| stem);
        Self(stem.to_owned())
    }

    /// The ids that copies of this match can take, in order.
    pub fn copies(&self) -> impl Iterator<Item = Self> + use<> {
        let original = self.original();
        (2..u32::MAX).map(move |number| Self(format!("{original}+{number}")))
    }

    /// The id as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for MatchId {
    type Err = BadId;

    fn from_str(text: &str) -> Result<Self, BadId> {
        let (stem, copy) = text.split_once('+').unwrap_or((text, "1"));
        let allowed = |byte: u8| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'-');
        let valid = stem.starts_with(|first: char| first.is_ascii_digit())
            && stem.len() <= MAX_BYTES
            && stem.bytes().all(allowed)
            && copy.parse::<u32>().is_ok_and(|n| n.to_string() == copy);
        valid.then(|| Self(text.to_owned())).ok_or(BadId)
    }
}

impl fmt::Display for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
