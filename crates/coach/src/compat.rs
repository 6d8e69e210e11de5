//! Released functions that give their errors as text.

use crate::{Job, Mine, Puzzle, Reply};

impl Job {
    /// Like [`run`](Self::run), with the error as text.
    #[deprecated = "use `Job::run`"]
    pub fn work(&self, stop: &dyn Fn() -> bool) -> Result<Reply, String> {
        self.run(stop).map_err(|error| error.to_string())
    }

    /// Reads what [`to_ron`](Self::to_ron) wrote.
    #[deprecated = "use `str::parse`"]
    pub fn from_ron(text: &str) -> Result<Self, String> {
        text.parse::<Self>().map_err(|error| error.to_string())
    }
}

impl Reply {
    /// Reads what [`to_ron`](Self::to_ron) wrote.
    #[deprecated = "use `str::parse`"]
    pub fn from_ron(text: &str) -> Result<Self, String> {
        text.parse::<Self>().map_err(|error| error.to_string())
    }
}

impl Puzzle {
    /// Like [`read_all`](Self::read_all), with the error as text.
    #[deprecated = "use `Puzzle::read_all`"]
    pub fn parse(text: &str) -> Result<Vec<Self>, String> {
        Self::read_all(text).map_err(|error| error.to_string())
    }
}

impl Mine {
    /// Like [`search_a_game`](Self::search_a_game), with the error as text.
    #[deprecated = "use `Mine::search_a_game`"]
    pub fn dig(&mut self) -> Result<(), String> {
        self.search_a_game().map_err(|error| error.to_string())
    }
}
