//! The first release's ways to change the game, forwarded as instructions.

use bevy::prelude::*;
use halma_match::Command;
use halma_rules::{Cell, Move, Seat};

use super::opening::Opening;
use crate::{
    Activity, Instruction, Notice, PlaySystems, Rules, Seating, table::writer::write_rules,
};

pub(super) fn plugin(app: &mut App) {
    let forward = (forward_seating, forward_requests).chain();
    app.add_message::<Request>().add_systems(
        Update,
        forward.in_set(PlaySystems::Commit).before(write_rules),
    );
}

/// A change to the game.
#[deprecated = "use Instruction"]
#[derive(Message, Clone)]
pub enum Request {
    /// Clear the table and put this on it.
    Begin(Box<Opening>),
    /// Take a turn, unless the game has moved on from `revision`.
    Play {
        /// The [`Rules::revision`] that the move was chosen for.
        revision: u64,
        /// The move.
        play: Move,
        /// The route that a person chose; empty for the shortest.
        route: Vec<Cell>,
    },
    /// Go back to a person's last turn, or withdraw the resignation that ended the game.
    Undo,
    /// Play again what an undo took back.
    Redo,
    /// Show another position of the game, unless it has moved on from `revision`. Not in a match.
    Seek {
        /// The [`Rules::revision`] that this was asked at.
        revision: u64,
        /// The number of turns to have played.
        ply: usize,
    },
    /// Switch between playing, replaying and reviewing the current match.
    Enter(Activity),
    /// Give up for this seat's team.
    Resign(Seat),
    /// Withdraw a resignation while the others play on, if the table allows undo.
    Rejoin(Seat),
}

impl Request {
    /// Put this on the table.
    pub fn begin(opening: Opening) -> Self {
        Self::Begin(Box::new(opening))
    }

    /// Show the present game after this many turns.
    pub fn seek(rules: &Rules, ply: usize) -> Self {
        let revision = rules.revision();
        Self::Seek { revision, ply }
    }

    /// Make this move in the present position.
    pub fn play(rules: &Rules, play: Move) -> Self {
        Self::Play {
            revision: rules.revision(),
            play,
            route: Vec::new(),
        }
    }
}

fn forward_requests(
    mut requests: MessageReader<Request>,
    rules: Res<Rules>,
    mut instructions: MessageWriter<Instruction>,
    mut notices: MessageWriter<Notice>,
) {
    for request in requests.read().cloned() {
        instructions.write(match request {
            Request::Begin(opening) => match opening.to_match() {
                Ok(opened) => Instruction::open(opened, opening.activity),
                Err(error) => {
                    notices.write(Notice::Trouble(error.to_string()));
                    continue;
                }
            },
            Request::Play { .. } if !rules.is_live() => continue,
            Request::Play {
                revision,
                play,
                route,
            } => {
                let seat = rules.to_move();
                Instruction::Apply(Command::Play { seat, play, route }, Some(revision))
            }
            Request::Undo | Request::Redo if rules.activity() == Activity::Exercise => continue,
            Request::Undo => Instruction::command(Command::Undo),
            Request::Redo => Instruction::command(Command::Redo),
            Request::Seek { revision, ply } => Instruction::Seek(ply, revision),
            Request::Enter(activity) => Instruction::Enter(activity),
            Request::Resign(seat) => Instruction::command(Command::Resign(seat)),
            Request::Rejoin(seat) => Instruction::command(Command::Rejoin(seat)),
        });
    }
}

/// Turns a direct edit of [`Seating`] into commands.
fn forward_seating(
    seating: Res<Seating>,
    rules: Res<Rules>,
    mut instructions: MessageWriter<Instruction>,
) {
    if !seating.is_changed() || *seating == Seating::of(rules.current()) {
        return;
    }
    let seats = rules.variant().seats().zip(&seating.seats);
    let for_seats = seats.flat_map(|(seat, setup)| {
        [
            Command::SetName(seat, setup.name.clone()),
            Command::SetColor(seat, setup.color.into()),
            Command::SetPlayer(seat, setup.player),
            Command::SetSeconds(seat, setup.seconds),
        ]
    });
    let commands = for_seats.chain([
        Command::SetTouchMove(seating.touch_move),
        Command::SetUndo(seating.undo),
        Command::SetSeed(seating.seed),
    ]);
    instructions.write_batch(commands.map(Instruction::command));
}
