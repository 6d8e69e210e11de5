//! Looking at a match's other positions.

use halma_rules::Game;

use crate::{Match, Turn, turn::wind};

/// A position in a match's history that can be moved back and forth. It holds its own copy of the
/// turns, so nothing done to it can reach the match.
#[derive(Debug, Clone)]
pub struct Replay {
    game: Game,
    turns: Vec<Turn>,
}

impl Replay {
    /// A replay that stands where the match does.
    pub fn of(played: &Match) -> Self {
        Self {
            game: played.game().clone(),
            turns: played.turns().to_vec(),
        }
    }

    /// The position that the replay stands at.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Goes to the position after `ply` turns, or to the last one.
    pub fn seek(&mut self, ply: usize) {
        wind(&mut self.game, &self.turns, ply);
    }
}
