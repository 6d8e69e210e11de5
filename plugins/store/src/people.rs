//! Everyone who has a profile or a result, with their statistics and rating.

use std::{cmp::Reverse, collections::BTreeMap};

use bevy::prelude::*;
use halma_ai::Strength;
use halma_match::{Color, Command, Encounter, Match, MatchId, Rating};
use halma_play::{Activity, PlaySystems, Rules};

use crate::{
    Profile, Statistics, Store,
    profiles::key,
    results::{Outcome, PersonalResult, Rival, Who, results_file},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<People>()
        .add_systems(Update, refresh_for_play.in_set(PlaySystems::React));
}

/// Reads the results on leaving the title, since another window may have added to them.
fn refresh_for_play(
    rules: Res<Rules>,
    mut people: ResMut<People>,
    mut store: ResMut<Store>,
    mut was_away: Local<bool>,
) {
    let is_away = rules.activity() != Activity::Showcase;
    if !std::mem::replace(&mut *was_away, is_away) && is_away {
        people.refresh(&mut store);
    }
}

/// A named player, with their profile, statistics and rating.
#[derive(Debug, Default, Clone, PartialEq)]
#[non_exhaustive]
pub struct Person {
    /// Their stored profile, or a default one if the name only has results.
    pub profile: Profile,
    /// Their games, summed up.
    pub statistics: Statistics,
    /// Their rating now.
    pub rating: Rating,
    /// Their rating before their first rated game and after each; empty if they have had none.
    pub history: Vec<i32>,
    last_rated: Option<MatchId>,
}

impl Person {
    /// Whether to offer this person for a seat. Colour names hold unnamed seats' results, so are
    /// not.
    pub fn is_offered(&self) -> bool {
        !self.profile.retired && Color::named(&self.profile.name).is_none()
    }

    /// How this match changed their rating, if it is their last rated match.
    pub fn change_by(&self, played: &Match) -> Option<i32> {
        let [before, after] = self.history.last_chunk()?;
        (self.last_rated.as_ref() == Some(played.id())).then_some(after - before)
    }
}

/// Why a profile was not saved.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProfileError {
    /// The name is blank, or is a colour's name, which is reserved for unnamed seats.
    #[error("a profile needs a name that is not a colour")]
    NoName,
    /// Someone else has the name.
    #[error("another profile has that name")]
    Taken,
}

/// Everyone, those with the most games first.
#[derive(Resource, Debug, Default)]
pub struct People(Vec<Person>);

impl People {
    /// Everyone who has a result, or a profile that is in use.
    pub fn all(&self) -> &[Person] {
        &self.0
    }

    /// The person with this name, in any letter case.
    pub fn named(&self, name: &str) -> Option<&Person> {
        self.0.iter().find(|person| person.profile.is_called(name))
    }

    /// The commands that give a match's matched computers the strength that suits its people.
    pub fn commands_to_match(&self, table: &Match) -> Vec<Command> {
        table.commands_to_match(&|seat| {
            let person = self.named(table.occupants()[seat.index()].label());
            person.map_or(default(), |person| person.rating).points()
        })
    }

    /// Reads the profiles and the results again.
    pub fn refresh(&mut self, store: &mut Store) {
        let mut games: Vec<_> = store.results().into_iter().collect();
        games.sort_by_key(|(_, results)| results.first().map(|result| result.date));
        let mut people = BTreeMap::new();
        for (name, results) in &games {
            count_game(&mut people, &MatchId::for_name(name), results);
        }
        for profile in store.profiles() {
            let person = people.entry(key(&profile.name)).or_default();
            person.profile = profile;
        }
        self.0 = people.into_values().collect();
        (self.0).retain(|person| person.is_offered() || person.statistics.games > 0);
        (self.0).sort_by_key(|person| Reverse(person.statistics.games));
    }

    /// Saves a new profile, or replaces the one called `old_name` and takes over its results.
    pub fn save(
        &mut self,
        store: &mut Store,
        old_name: Option<&str>,
        mut profile: Profile,
    ) -> Result<(), ProfileError> {
        profile.name = profile.name.trim().to_owned();
        if profile.name.is_empty() || Color::named(&profile.name).is_some() {
            return Err(ProfileError::NoName);
        }
        let is_same = old_name.is_some_and(|old| profile.is_called(old));
        if !is_same && self.named(&profile.name).is_some() {
            return Err(ProfileError::Taken);
        }
        if let Some(old) = old_name.filter(|_| !is_same) {
            rename_results(store, old, &profile.name);
        }
        store.edit_profiles(|stored| {
            stored.retain(|other| !other.is_called(old_name.unwrap_or(&profile.name)));
            stored.retain(|other| !other.is_called(&profile.name));
            stored.push(profile);
        });
        self.refresh(store);
        Ok(())
    }
}

fn count_game(people: &mut BTreeMap<String, Person>, id: &MatchId, results: &[PersonalResult]) {
    let encounters = |result: &PersonalResult| -> Vec<_> {
        let rivals = result.rivals.iter();
        rivals
            .filter_map(|rival| encounter(rival, people))
            .collect()
    };
    // Everyone is rated against the others as they were before the game.
    let encounters: Vec<_> = results.iter().map(encounters).collect();
    for (result, encounters) in results.iter().zip(encounters) {
        let person = people.entry(key(&result.name)).or_default();
        person.profile = Profile::named(&result.name);
        person.statistics.add(result);
        if result.date.is_none() {
            // A result from before ratings has no rivals, so it only sets the starting rating.
            let beaten = person.statistics.best_level_beaten;
            person.rating = beaten.map_or(default(), |level| Rating::starting_at(level.into()));
        } else if !encounters.is_empty() {
            let first = person.history.is_empty().then(|| person.rating.points());
            person.rating = person.rating.after(&encounters);
            (person.history).extend(first.into_iter().chain([person.rating.points()]));
            person.last_rated = Some(id.clone());
        }
    }
}

fn encounter(rival: &Rival, people: &BTreeMap<String, Person>) -> Option<Encounter> {
    let rating = match &rival.who {
        Who::Computer(rung) => Strength::named(rung)?.rating(),
        Who::Person(name) => (people.get(&key(name)).map_or(default(), |p| p.rating)).points(),
    };
    Some(Encounter {
        rival: rating.saturating_add(rival.advantage),
        score: match rival.outcome {
            Outcome::Beaten => 1.0,
            Outcome::Level => 0.5,
            Outcome::Ahead => 0.0,
        },
    })
}

fn rename_results(store: &mut Store, old: &str, new: &str) {
    for (file, mut results) in store.results() {
        let mut is_changed = false;
        for PersonalResult { name, rivals, .. } in &mut results {
            let rivals = rivals.iter_mut().filter_map(|rival| match &mut rival.who {
                Who::Person(name) => Some(name),
                Who::Computer(_) => None,
            });
            for name in rivals.chain([name]).filter(|name| key(name) == key(old)) {
                (*name, is_changed) = (new.to_owned(), true);
            }
        }
        if is_changed {
            store.write(&results_file(&file), &results);
        }
    }
}
