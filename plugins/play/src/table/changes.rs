//! What the writer of [`Rules`](crate::Rules) reports.

use bevy::prelude::*;
use halma_match::{Event, Turn};

use crate::Activity;

/// Something happened in the real match. Scratch matches and replays do not send this.
#[derive(Message, Debug, Clone, Deref)]
pub struct MatchEvent(pub Event);

/// A turn was taken, or stepped through in a replay.
#[derive(Message, Debug, Clone, Deref)]
pub struct Played(pub Turn);

/// The position changed by something other than one turn.
#[derive(Message, Debug, Clone, PartialEq)]
pub enum Rearranged {
    /// Another game is on the table.
    NewGame {
        /// The game's id, if it is a real match.
        saved_as: Option<String>,
        /// The activity that it was opened for.
        activity: Activity,
    },
    /// An undo, a redo or a jump in the same game.
    SameGame,
}

/// Reads this frame's changes, and tells whether another game came onto the table.
pub fn new_game_began(changes: &mut MessageReader<Rearranged>) -> bool {
    let new_games = changes
        .read()
        .filter(|change| **change != Rearranged::SameGame);
    new_games.count() > 0
}
