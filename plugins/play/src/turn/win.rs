//! Win detection: who has finished or resigned, and the standings once the match is over.

use std::fmt;

use bevy::prelude::*;
use halma_match::{Event, MatchResult};
use halma_rules::Seat;

use crate::{Activity, MatchEvent, Notice, PlaySystems, Rearranged, Rules, new_game_began};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<GameEnded>()
        .add_systems(Update, announce_endings.in_set(PlaySystems::Resolve));
}

/// Each seat's place: the rules' standings, with resigned teams last.
#[derive(Debug, Clone, PartialEq)]
pub struct Outcome(MatchResult);

impl Outcome {
    /// The places in the position shown; `None` while the game goes on.
    pub fn of(rules: &Rules) -> Option<Self> {
        MatchResult::of(rules, rules.current().resigned()).map(Self)
    }

    /// The seat's place, from 1. Equal seats share a place.
    pub fn place(&self, seat: Seat) -> usize {
        self.0.place(seat)
    }

    /// The seats of the one team in first place; none after a draw or a solitaire given up.
    pub fn winners(&self, _: &Rules) -> Vec<Seat> {
        self.0.winners().to_vec()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A match has just been played to its end. Opening a finished one does not send this.
#[derive(Message, Debug, Clone, Deref)]
pub struct GameEnded(pub Outcome);

fn announce_endings(
    rules: Res<Rules>,
    mut events: MessageReader<MatchEvent>,
    mut rearranged: MessageReader<Rearranged>,
    mut notices: MessageWriter<Notice>,
    mut ended: MessageWriter<GameEnded>,
) {
    let mut shows_result = new_game_began(&mut rearranged) && rules.activity() == Activity::Match;
    for event in events.read() {
        match &event.0 {
            Event::Finished(seat) if rules.is_live() => {
                notices.write(Notice::Finished(*seat));
            }
            Event::Resigned(seat) => drop(notices.write(Notice::Resigned(*seat))),
            Event::Ended(result) => {
                shows_result = true;
                ended.write(GameEnded(Outcome(result.clone())));
            }
            _ => {}
        }
    }
    if shows_result && let Some(result) = rules.current().result() {
        info!("standings {result}");
    }
}
