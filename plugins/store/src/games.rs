//! The list of saved games.

use std::cmp::Reverse;

use bevy::prelude::*;
use halma_play::{Activity, Opening, OpeningError, PlaySystems, Rules};
use halma_rules::Record;

use crate::{Store, autosave::branch_of, documents::Unusable};

const FOLDER: &str = "games";

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<SavedGames>()
        .add_systems(Update, refresh_for_the_title.in_set(PlaySystems::React));
}

fn refresh_for_the_title(
    rules: Res<Rules>,
    mut games: ResMut<SavedGames>,
    mut store: ResMut<Store>,
    mut was_on_title: Local<bool>,
) {
    let on_title = rules.activity() == Activity::Showcase;
    if !std::mem::replace(&mut *was_on_title, on_title) && on_title {
        games.refresh(&mut store);
    }
}

pub(crate) fn file_of(id: &str) -> String {
    format!("{FOLDER}/{id}.ron")
}

/// A game in storage.
#[derive(Clone)]
pub struct SavedGame {
    /// Its file's name. Players' own names for it are only ever inside the file.
    pub id: String,
    /// What is stored.
    pub record: Record,
    /// The game at its last move.
    pub opening: Opening,
}

impl SavedGame {
    /// The game as it is stored now.
    pub fn read(store: &mut Store, id: &str) -> Option<Self> {
        let parse = |bytes: &[u8]| {
            let record = Record::from_bytes(bytes)?;
            let mut opening = Opening::from_record(&record)?;
            opening.saved_as = Some(id.to_owned());
            let id = id.to_owned();
            Ok(Self {
                id,
                record,
                opening,
            })
        };
        store.read_with(&file_of(id), |bytes| {
            parse(bytes).map_err(|error| match error {
                OpeningError::Record(error) if error.is_newer_version() => Unusable::Newer,
                error => Unusable::Damaged(error.to_string()),
            })
        })
    }

    /// Whether there are moves left to make.
    pub fn is_unfinished(&self) -> bool {
        !self.opening.is_over()
    }
}

/// Every saved game that can be opened, the last played first.
#[derive(Resource, Default, Deref)]
pub struct SavedGames(Vec<SavedGame>);

impl SavedGames {
    /// Reads them all again.
    pub fn refresh(&mut self, store: &mut Store) {
        let ids = store.list(FOLDER);
        self.0 = ids
            .iter()
            .filter_map(|id| SavedGame::read(store, id))
            .collect();
        (self.0).sort_by_cached_key(|game| Reverse((game.record.date, game.id.clone())));
    }

    /// The game that "Continue" opens.
    pub fn latest_unfinished(&self) -> Option<&SavedGame> {
        self.0.iter().find(|game| game.is_unfinished())
    }

    /// The id to save a game from outside under, if it has been here before. One that only adds
    /// moves goes on in its file, as when two people play by message; any other becomes a copy.
    pub(crate) fn id_for(&self, opening: &Opening, store: &mut Store) -> Option<String> {
        let arrived = opening.to_record();
        let mut copied = None;
        for game in &self.0 {
            let saved = game.opening.to_record();
            let is_continued = arrived.moves.starts_with(&saved.moves)
                && arrived.resigned.starts_with(&saved.resigned);
            let set_up = Record {
                moves: arrived.moves.clone(),
                resigned: arrived.resigned.clone(),
                ..saved
            };
            match set_up == arrived {
                true if is_continued => return Some(game.id.clone()),
                // The seed is drawn for each game, and tells it from others that began alike.
                true if opening.seating.seed != 0 => copied = Some(&game.id),
                _ => {}
            }
        }
        copied.map(|id| branch_of(store, id))
    }

    /// Gives a game a title, or none if it is blank.
    pub fn rename(&mut self, store: &mut Store, id: &str, title: &str) {
        let Some(mut game) = SavedGame::read(store, id) else {
            return self.refresh(store);
        };
        game.record.title = (!title.trim().is_empty()).then(|| title.to_owned());
        if store.write_text(&file_of(id), &game.record.to_ron())
            && let Some(listed) = self.0.iter_mut().find(|listed| listed.id == id)
        {
            *listed = game;
        }
    }

    /// Deletes a game. Its result stays in the statistics.
    pub fn delete(&mut self, store: &mut Store, id: &str) {
        store.remove(&file_of(id));
        self.refresh(store);
    }
}
