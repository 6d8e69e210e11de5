//! The one system that writes [`Rules`].

use bevy::prelude::*;
use halma_rules::{Cell, Move, Seat};

use crate::{Activity, Notice, Opening, PlaySystems, Rules, Seating, Turn, showcase};

pub(crate) fn plugin(app: &mut App) {
    let opening = showcase();
    app.insert_resource(Rules::new(&opening, 0))
        .insert_resource(opening.seating)
        .add_message::<Request>()
        .add_message::<Played>()
        .add_message::<Rearranged>()
        .add_systems(Update, apply_requests.in_set(PlaySystems::Commit));
}

/// A change to the game.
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
    /// Keep the game and use it for something else. A match goes on from where it was left.
    Enter(Activity),
    /// Give up for this seat's team.
    Resign(Seat),
    /// Take that back while the others play on, if the table allows undo.
    Rejoin(Seat),
}

impl Request {
    /// Put this on the table.
    pub fn begin(opening: Opening) -> Self {
        Self::Begin(Box::new(opening))
    }

    /// Show the present game after this many turns.
    pub fn seek(rules: &Rules, ply: usize) -> Self {
        Self::Seek {
            revision: rules.revision(),
            ply,
        }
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

/// A turn was taken, or stepped through in a replay.
#[derive(Message, Debug, Clone, Deref)]
pub struct Played(pub Turn);

/// The position changed by something other than one turn.
#[derive(Message, Debug, Clone, PartialEq)]
pub enum Rearranged {
    /// Another game is on the table.
    NewGame {
        /// The saved game that it continues.
        saved_as: Option<String>,
        /// What it was put there for.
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

fn apply_requests(
    mut requests: MessageReader<Request>,
    mut rules: ResMut<Rules>,
    mut seating: ResMut<Seating>,
    mut played: MessageWriter<Played>,
    mut rearranged: MessageWriter<Rearranged>,
    mut notices: MessageWriter<Notice>,
) {
    for request in requests.read() {
        match request {
            Request::Begin(opening) => {
                *rules = Rules::new(opening, rules.revision() + 1);
                *seating = opening.seating.clone();
                rearranged.write(Rearranged::NewGame {
                    saved_as: opening.saved_as.clone(),
                    activity: opening.activity,
                });
            }
            Request::Play {
                revision,
                play,
                route,
            } if *revision == rules.revision() && rules.is_live() => {
                match rules.play(*play, route) {
                    Ok(turn) => {
                        if rules.activity() == Activity::Match {
                            info!("turn {} {}", turn.seat, rules.move_text(turn.play));
                        }
                        played.write(Played(turn));
                    }
                    Err(reason) => drop(notices.write(Notice::Refused(reason.to_string()))),
                }
            }
            Request::Play { .. } => {}
            Request::Undo | Request::Redo if rules.activity() != Activity::Match => {}
            Request::Undo => {
                if seating.undo && rules.is_conceded() {
                    rules.withdraw_resignation();
                } else if let Some(ply) = rules.undo_ply(&seating) {
                    rules.seek(ply);
                    rearranged.write(Rearranged::SameGame);
                }
            }
            Request::Redo => {
                if let Some(ply) = rules.redo_ply(&seating) {
                    rules.seek(ply);
                    rearranged.write(Rearranged::SameGame);
                }
            }
            Request::Seek { revision, .. }
                if *revision != rules.revision() || rules.activity() == Activity::Match => {}
            Request::Seek { ply, .. } => {
                let (from, to) = (rules.ply(), rules.turns().len().min(*ply));
                if to != from {
                    rules.seek(to);
                }
                if to == from + 1 {
                    played.write(Played(rules.turns()[from].clone()));
                } else if to != from {
                    rearranged.write(Rearranged::SameGame);
                }
            }
            Request::Enter(activity) => {
                let shown = rules.ply();
                rules.enter(*activity);
                rearranged.write_batch((rules.ply() != shown).then_some(Rearranged::SameGame));
            }
            Request::Resign(seat) => {
                if rules.is_live_for(*seat) && !rules.has_resigned(*seat) {
                    rules.resign(*seat);
                    notices.write(Notice::Resigned(*seat));
                }
            }
            Request::Rejoin(seat) => {
                if rules.may_rejoin(&seating, *seat) {
                    rules.rejoin(*seat);
                }
            }
        }
    }
}
