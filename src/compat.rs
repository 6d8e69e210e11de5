//! The first release's API, as deprecated wrappers round `Match`. The game itself does not use it.

#![allow(deprecated)]

use halma_play::{Activity, Opening};

use crate::{Flags, start::Start};

impl Flags {
    /// The game to start with, if any: `loaded` or a new one, seated as the flags say.
    #[deprecated = "build a halma_match::Match, and send it commands"]
    pub fn opening(&self, loaded: Option<Opening>) -> Result<Option<Opening>, String> {
        let opened = loaded.as_ref().map(Opening::to_match).transpose();
        let opened = opened.map_err(|error| error.to_string())?;
        let start = Start::of(self, opened).map_err(|error| error.to_string())?;
        Ok(start.map(|start| Opening {
            activity: loaded.as_ref().map_or(Activity::Match, |was| was.activity),
            saved_as: loaded.and_then(|was| was.saved_as),
            ..Opening::from(&start.into_match())
        }))
    }
}
