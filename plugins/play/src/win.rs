//! Win detection: who has finished, and the standings once the game is over.

use std::{cmp::Reverse, fmt};

use bevy::prelude::*;
use halma_rules::Seat;

use crate::{Activity, Notice, PlaySystems, Played, Rearranged, Rules, new_game_began};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<GameEnded>().add_systems(
        Update,
        (announce_finishers, detect_end)
            .in_set(PlaySystems::Resolve)
            .run_if(resource_changed::<Rules>),
    );
}

/// Each seat's place: the rules' standings, with resigned teams last.
#[derive(Debug, Clone, PartialEq)]
pub struct Outcome {
    places: Vec<usize>,
}

impl Outcome {
    /// `None` while the game goes on.
    pub fn of(rules: &Rules) -> Option<Self> {
        let standings = rules.standings();
        if standings.is_none() && !rules.is_conceded() {
            return None;
        }
        let variant = rules.variant();
        let mut captains: Vec<Seat> = variant.seats().collect();
        captains.sort_by_key(|&seat| variant.team_of(seat));
        captains.dedup_by_key(|seat| variant.team_of(*seat));
        let rank = |seat: Seat| {
            let by_the_rules = standings.as_ref().map(|standings| standings.place(seat));
            (rules.resignation_order(seat).map(Reverse), by_the_rules)
        };
        let place = |seat| {
            let ahead = captains.iter().filter(|&&other| rank(other) < rank(seat));
            1 + ahead.count()
        };
        Some(Self {
            places: variant.seats().map(place).collect(),
        })
    }

    /// From 1; equal seats share a place.
    pub fn place(&self, seat: Seat) -> usize {
        self.places[seat.index()]
    }

    /// The seats of the one team in first place; none after a draw or a solitaire given up.
    pub fn winners(&self, rules: &Rules) -> Vec<Seat> {
        let variant = rules.variant();
        let first = |&seat: &Seat| self.place(seat) == 1 && !rules.has_resigned(seat);
        let mut winners: Vec<Seat> = variant.seats().filter(first).collect();
        let one_team = |pair: &[Seat]| variant.team_of(pair[0]) == variant.team_of(pair[1]);
        if !winners.windows(2).all(one_team) {
            winners.clear();
        }
        winners
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let places: Vec<String> = self.places.iter().map(usize::to_string).collect();
        f.write_str(&places.join(" "))
    }
}

/// A match has just been played to its end. Opening a finished one does not send this.
#[derive(Message, Debug, Clone, Deref)]
pub struct GameEnded(pub Outcome);

fn announce_finishers(
    rules: Res<Rules>,
    mut played: MessageReader<Played>,
    mut notices: MessageWriter<Notice>,
    mut known: Local<Vec<Seat>>,
) {
    let seats = rules.variant().seats();
    let finished: Vec<Seat> = seats.filter(|&seat| rules.has_finished(seat)).collect();
    if played.read().count() > 0 && rules.activity() == Activity::Match && rules.is_live() {
        let fresh = finished.iter().filter(|seat| !known.contains(seat));
        notices.write_batch(fresh.map(|&seat| Notice::Finished(seat)));
    }
    *known = finished;
}

fn detect_end(
    rules: Res<Rules>,
    mut rearranged: MessageReader<Rearranged>,
    mut ended: MessageWriter<GameEnded>,
    mut was_running: Local<bool>,
) {
    let just_opened = new_game_began(&mut rearranged);
    let is_match = rules.activity() == Activity::Match;
    let outcome = Outcome::of(&rules);
    let played_out = *was_running && !just_opened;
    *was_running = is_match && outcome.is_none();
    if let Some(outcome) = outcome.filter(|_| is_match && (played_out || just_opened)) {
        info!("standings {outcome}");
        if played_out {
            ended.write(GameEnded(outcome));
        }
    }
}
