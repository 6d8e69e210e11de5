//! A match that a server holds, as far as play needs to know.

use bevy::prelude::*;
use halma_match::Command;
use halma_rules::{Cell, Seat};

use crate::Rules;

/// This device's part in a match that a server holds. [`Rules`](crate::Rules) then has a copy,
/// and the server runs the clocks and the computers.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Remote {
    /// The seats that this device moves for.
    pub own_seats: Vec<Seat>,
    /// Whether the server has started the match, is connected, and has not paused it.
    pub is_running: bool,
    /// Whether it is this device's own game, opened to phones. That is saved here turn by turn,
    /// and its seats and house rules can be changed here.
    pub is_own_game: bool,
}

/// A command for the server that holds the match.
#[derive(Message, Debug, Clone, Deref)]
pub struct Forwarded(pub Command);

/// The move that a person on another device is choosing: the cell of the piece, then the cells
/// that it would pass. It is empty once the piece is put back.
#[derive(Message, Debug, Clone, PartialEq)]
pub struct RemoteHand(pub Vec<Cell>);

/// Whether a command changes the copy here before the server has answered, so that a name can be
/// typed and a setting stepped through. Play always waits for the server.
pub(super) fn shows_at_once(command: &Command, rules: &Rules) -> bool {
    use Command::*;
    match command {
        Touch(..) | Play { .. } | Undo | Redo | Resign(_) | Rejoin(_) | PlayOn => false,
        SetTitle(_) | SetId(_) | Elapse(_) => false,
        SetName(seat, _) if rules.is_played_here(*seat) => true,
        _ => !rules.is_online(),
    }
}
