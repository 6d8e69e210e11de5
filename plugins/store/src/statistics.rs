//! Statistics for each name, summed from one stored result for each match.

use std::collections::BTreeMap;

use bevy::prelude::*;
use halma_ai::Level;
use halma_match::{Event, Match, MatchId, MatchResult, Player, Turn};
use halma_play::{MatchEvent, PlaySystems, Rules};
use halma_rules::Seat;
use serde::{Deserialize, Serialize};

use crate::{Autosave, Store, autosave::autosave};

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
    name: String,
    won: bool,
    /// The strongest computer that they finished ahead of.
    beat: Option<String>,
    longest_chain: usize,
    /// Their own moves, if they brought every piece home.
    home_in: Option<usize>,
    /// The id of the game, or the copy of it, that ended so.
    #[serde(default)]
    game: String,
}

/// One name's games, summed up.
#[derive(Debug, Default, Clone, PartialEq)]
pub struct Statistics {
    /// As last written.
    pub name: String,
    /// Games played to their end.
    pub games: usize,
    /// Games won, alone or with a partner.
    pub wins: usize,
    /// The strongest computer that they have finished ahead of.
    pub best_level_beaten: Option<Level>,
    /// In hops.
    pub longest_chain: usize,
    /// The fewest moves in which they brought every piece home.
    pub shortest_game: Option<usize>,
}

/// Everyone's statistics, those with the most games first. Letter case does not part names.
pub fn statistics(store: &mut Store) -> Vec<Statistics> {
    let mut by_name = BTreeMap::<String, Statistics>::new();
    for id in store.list(RESULTS) {
        let results: Option<Vec<PersonalResult>> = store.read(&format!("{RESULTS}/{id}.ron"));
        for result in results.into_iter().flatten() {
            let total = by_name.entry(result.name.to_lowercase()).or_default();
            let beat = result.beat.and_then(|level| level.parse().ok());
            total.name = result.name;
            total.games += 1;
            total.wins += usize::from(result.won);
            total.best_level_beaten = total.best_level_beaten.max(beat);
            total.longest_chain = total.longest_chain.max(result.longest_chain);
            total.shortest_game = total.shortest_game.into_iter().chain(result.home_in).min();
        }
    }
    let mut totals: Vec<_> = by_name.into_values().collect();
    totals.sort_by_key(|total| std::cmp::Reverse(total.games));
    totals
}

fn result_for(seat: Seat, played: &Match, result: &MatchResult, id: &MatchId) -> PersonalResult {
    let seats = played.variant().seats();
    let behind = seats.filter(|&s| result.place(s) > result.place(seat) && !played.has_resigned(s));
    let levels = behind.filter_map(|other| match played.player(other) {
        Player::Computer(level) => Some(level),
        Player::Human => None,
    });
    // A set position, or a seat that changed hands, may be a move from the end.
    let played_through = played.to_record().start.is_none()
        && !played.was_substituted()
        && !played.has_resigned(seat);
    let is_home = played_through && played.game().has_finished(seat);
    PersonalResult {
        name: played.occupants()[seat.index()].label().to_owned(),
        won: result.winners().contains(&seat),
        beat: (levels.max().filter(|_| played_through)).map(|level| level.name().to_owned()),
        longest_chain: Turn::longest_chain(played.past(), seat),
        home_in: is_home.then(|| played.moves_made(seat)),
        game: id.to_string(),
    }
}

/// Makes the stored result agree with the match whenever that ends or goes on again.
fn keep_result(
    mut events: MessageReader<MatchEvent>,
    rules: Res<Rules>,
    mut autosave: ResMut<Autosave>,
    mut store: ResMut<Store>,
) {
    let is_news = |event: &&MatchEvent| matches!(event.0, Event::Ended(_) | Event::Reopened);
    let is_due = events.read().filter(is_news).count() > 0 || autosave.ended_elsewhere;
    autosave.ended_elsewhere = false;
    let (true, Some(played), Some(id)) = (is_due, rules.real_match(), &autosave.id) else {
        return;
    };
    let file = format!("{RESULTS}/{}.ron", id.original());
    let stored: Vec<PersonalResult> = store.read(&file).unwrap_or_default();
    let is_anothers = stored.iter().any(|result| result.game != id.as_str());
    // Trying another ending in a copy must not rewrite how the match really went.
    if is_anothers && *id != id.original() {
        return;
    }
    let mut results = Vec::new();
    if let Some(result) = played.result() {
        let seats = played.variant().seats().zip(played.occupants());
        let people = seats.filter(|(_, occupant)| occupant.player == Player::Human);
        results.extend(people.map(|(seat, _)| result_for(seat, played, &result, id)));
    }
    if !results.is_empty() {
        store.write(&file, &results);
    } else if !stored.is_empty() {
        store.remove(&file);
    }
}
