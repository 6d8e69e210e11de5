//! Statistics for each name. Each game keeps one result, which a later ending replaces.

use std::collections::BTreeMap;

use bevy::prelude::*;
use halma_ai::Level;
use halma_play::{GameEnded, Outcome, PlaySystems, Player, Rules, Seating};
use halma_rules::Seat;
use serde::{Deserialize, Serialize};

use crate::{Autosave, Store, autosave::autosave};

const FOLDER: &str = "results";

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        keep_result.in_set(PlaySystems::React).after(autosave),
    );
}

/// How one game went for one person.
#[derive(Serialize, Deserialize)]
struct PersonalResult {
    name: String,
    won: bool,
    /// The strongest computer that they finished ahead of.
    beat: Option<String>,
    longest_chain: usize,
    /// Their own turns, if they brought every piece home.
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
    /// The fewest turns in which they brought every piece home.
    pub shortest_game: Option<usize>,
}

/// Everyone's statistics, those with the most games first. Letter case does not part names.
pub fn statistics(store: &mut Store) -> Vec<Statistics> {
    let mut by_name = BTreeMap::<String, Statistics>::new();
    let mut ids = store.list(FOLDER);
    ids.sort();
    for id in ids {
        let results: Option<Vec<PersonalResult>> = store.read(&format!("{FOLDER}/{id}.ron"));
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

fn result_for(
    seat: Seat,
    rules: &Rules,
    seating: &Seating,
    outcome: &Outcome,
    game: &str,
) -> PersonalResult {
    let own_turns = || rules.past().iter().filter(|turn| turn.seat == seat);
    let behind = (rules.variant().seats())
        .filter(|&other| outcome.place(other) > outcome.place(seat) && !rules.has_resigned(other));
    let levels = behind.filter_map(|other| match seating[other].player {
        Player::Computer(level) => Some(level),
        Player::Human => None,
    });
    // A set position, or a seat that changed hands, may be a move from the end.
    let played_through =
        rules.record(seating).start.is_none() && !seating.substituted && !rules.has_resigned(seat);
    PersonalResult {
        name: seating[seat].label().to_owned(),
        won: outcome.winners(rules).contains(&seat),
        beat: levels
            .max()
            .filter(|_| played_through)
            .map(|level| level.name().to_owned()),
        longest_chain: rules.longest_chain(seat),
        home_in: (played_through && rules.has_finished(seat)).then(|| own_turns().count()),
        game: game.to_owned(),
    }
}

fn keep_result(
    mut ended: MessageReader<GameEnded>,
    rules: Res<Rules>,
    seating: Res<Seating>,
    mut autosave: ResMut<Autosave>,
    mut store: ResMut<Store>,
) {
    let has_ended = (ended.read().count() > 0) | std::mem::take(&mut autosave.ended_elsewhere);
    let Some(outcome) = has_ended.then(|| Outcome::of(&rules)).flatten() else {
        return;
    };
    let (id, file) = (
        autosave.id(),
        format!("{FOLDER}/{}.ron", autosave.lineage()),
    );
    let people = (rules.variant().seats()).filter(|&seat| seating.is_human(seat));
    let results: Vec<_> =
        (people.map(|seat| result_for(seat, &rules, &seating, &outcome, id))).collect();
    // Trying another ending in a copy must not rewrite how the game really went.
    let is_from_another =
        |earlier: Vec<PersonalResult>| earlier.iter().any(|result| result.game != id);
    let settled = id != autosave.lineage() && store.read(&file).is_some_and(is_from_another);
    if !results.is_empty() && !settled {
        store.write(&file, &results);
    }
}
