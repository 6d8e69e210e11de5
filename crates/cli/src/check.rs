//! `check`: replays a record.

use std::{fs::File, io::Read, path::PathBuf};

use clap::Args;
use halma_rules::{Game, Record};

use crate::{Outcome, say};

#[derive(Args)]
pub struct Check {
    /// A game record in RON
    file: PathBuf,
}

impl Check {
    pub fn run(&self) -> Outcome {
        let game = self
            .replay()
            .map_err(|error| format!("{}: {error}", self.file.display()))?;
        say(game.position_text())?;
        say(game.standings_text())
    }

    fn replay(&self) -> Outcome<Game> {
        // One byte past the limit is enough to refuse a file of any size.
        let mut bytes = Vec::new();
        File::open(&self.file)?
            .take(Record::MAX_BYTES as u64 + 1)
            .read_to_end(&mut bytes)?;
        Ok(Record::from_bytes(&bytes)?.replay()?)
    }
}
