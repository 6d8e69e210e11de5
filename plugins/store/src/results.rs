//! One stored result for each match. Statistics and ratings are worked out from these.

use std::{cmp::Ordering, collections::BTreeMap};

use bevy::prelude::*;
use halma_ai::Strength;
use halma_match::{Event, Match, MatchId, MatchResult, Player, Turn};
use halma_play::{MatchEvent, PlaySystems, Rules};
use halma_rules::Seat;
use serde::{Deserialize, Serialize};

use crate::{Autosave, People, Store, autosave::autosave};

pub(crate) const RESULTS: &str = "results";

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        keep_result.in_set(PlaySystems::React).after(autosave),
    );
}

/// How one game went for one person.
#[derive(Serialize, Deserialize)]
pub(crate) struct PersonalResult {
    pub name: String,
    pub won: bool,
    /// The strongest level that they finished ahead of.
    pub beat: Option<String>,
    pub longest_chain: usize,
    /// Their own moves, if they brought every piece home.
    pub home_in: Option<usize>,
    /// The id of the game, or of the copy of it, that had this result.
    #[serde(default)]
    game: String,
    /// In seconds since 1970. A result from before there were ratings has none.
    #[serde(default)]
    pub date: Option<u64>,
    /// Empty if the game was not rated.
    #[serde(default)]
    pub rivals: Vec<Rival>,
}

/// Another seat of a rated game.
#[derive(Serialize, Deserialize)]
pub(crate) struct Rival {
    pub who: Who,
    pub outcome: Outcome,
    /// The rival's handicap minus this person's own, in rating points.
    pub advantage: i32,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Who {
    Person(String),
    /// A computer, by the name of its rung.
    Computer(String),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Outcome {
    Beaten,
    Level,
    Ahead,
}

impl Store {
    /// Every match's results, by the name of its file.
    pub(crate) fn results(&mut self) -> BTreeMap<String, Vec<PersonalResult>> {
        let names = self.list(RESULTS).into_iter();
        let read = names.filter_map(|name| Some((self.read(&results_file(&name))?, name)));
        read.map(|(results, name)| (name, results)).collect()
    }
}

pub(crate) fn results_file(name: &str) -> String {
    format!("{RESULTS}/{name}.ron")
}

fn result_for(seat: Seat, played: &Match, result: &MatchResult, id: &MatchId) -> PersonalResult {
    let occupant = &played.occupants()[seat.index()];
    let seats = played.variant().seats();
    let behind = seats.filter(|&s| result.place(s) > result.place(seat) && !played.has_resigned(s));
    let strongest = behind.filter_map(|other| Some(played.opponent(other)?.strength));
    // A win after help, from a custom position or in a seat that changed hands, sets no records.
    let unaided = played.began_as_usual()
        && !played.was_substituted()
        && !played.has_resigned(seat)
        && occupant.handicap.head_start == 0
        && !occupant.handicap.free_hints;
    let level_within = |beaten: Strength| {
        let mut rungs = Strength::all().rev().filter(|&rung| rung <= beaten);
        rungs.find_map(Strength::exact_level)
    };
    let beat = strongest.max().filter(|_| unaided).and_then(level_within);
    let others = played.variant().seats().filter(|&other| other != seat);
    let is_rated = played.is_rated();
    PersonalResult {
        name: occupant.label().to_owned(),
        won: result.winners().contains(&seat),
        beat: beat.map(|level| level.name().to_owned()),
        longest_chain: Turn::longest_chain(played.past(), seat),
        home_in: (unaided && played.game().has_finished(seat)).then(|| played.moves_made(seat)),
        game: id.to_string(),
        date: played.date().or_else(|| Some(halma_play::now())),
        rivals: (others.filter(|_| is_rated))
            .map(|other| rival(seat, other, played, result))
            .collect(),
    }
}

fn rival(seat: Seat, other: Seat, played: &Match, result: &MatchResult) -> Rival {
    let occupant = &played.occupants()[other.index()];
    Rival {
        who: match occupant.opponent() {
            Some(opponent) => Who::Computer(opponent.strength.to_string()),
            None => Who::Person(occupant.label().to_owned()),
        },
        outcome: match result.place(other).cmp(&result.place(seat)) {
            Ordering::Greater => Outcome::Beaten,
            Ordering::Equal => Outcome::Level,
            Ordering::Less => Outcome::Ahead,
        },
        advantage: played.advantage(other) - played.advantage(seat),
    }
}

/// Whether these events change the result that is stored. A win stands while the others finish,
/// unless the winning move is taken back.
fn changes_result(events: &[&Event], played: &Match) -> bool {
    let nobody_is_home = || !(played.variant().seats()).any(|s| played.game().has_finished(s));
    events.iter().any(|event| match event {
        Event::Ended(_) => true,
        Event::Reopened => !events.contains(&&Event::PlayedOn),
        Event::Wound => played.game().options().play_on && nobody_is_home(),
        _ => false,
    })
}

/// Updates the stored result whenever the match ends or is reopened.
fn keep_result(
    mut events: MessageReader<MatchEvent>,
    rules: Res<Rules>,
    mut autosave: ResMut<Autosave>,
    mut store: ResMut<Store>,
    mut people: ResMut<People>,
) {
    let events: Vec<_> = events.read().map(|event| &event.0).collect();
    let ended_elsewhere = std::mem::take(&mut autosave.ended_elsewhere);
    let (Some(played), Some(id)) = (rules.real_match(), &autosave.id) else {
        return;
    };
    if !ended_elsewhere && !changes_result(&events, played) {
        return;
    }
    let file = results_file(id.original().as_str());
    let stored: Vec<PersonalResult> = store.read(&file).unwrap_or_default();
    let is_anothers = stored.iter().any(|result| result.game != id.as_str());
    // Another ending that is tried in a copy must not overwrite the original match's result.
    if is_anothers && *id != id.original() {
        return;
    }
    let mut results = Vec::new();
    if let Some(result) = played.result() {
        let seats = played.variant().seats().zip(played.occupants());
        // At an online table, the other people have their own statistics and ratings elsewhere.
        let is_own = |seat| !rules.is_online() || rules.is_played_here(seat);
        let people = seats.filter(|&(seat, at)| at.player == Player::Human && is_own(seat));
        results.extend(people.map(|(seat, _)| result_for(seat, played, &result, id)));
        if rules.is_online() {
            results.iter_mut().for_each(|result| result.rivals.clear());
        }
    }
    if !results.is_empty() {
        store.write(&file, &results);
    } else if !stored.is_empty() {
        store.remove(&file);
    }
    people.refresh(&mut store);
}
