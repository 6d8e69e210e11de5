//! Writes everything that is stored to one backup file, and restores it.

use std::collections::BTreeMap;

use bevy::prelude::*;
use halma_match::{Kinship, Match};
use halma_play::{Presentation, Settings};
use halma_words::{Phrase, say};
use serde::{Deserialize, Serialize};

use crate::{
    Daily, LastSetup, LastTerms, OnlineTables, People, Profile, Progress, SavedGames, Store,
    document::{self, Unusable},
    results::{PersonalResult, RESULTS},
};

/// The size limit of a backup, and so of any file that the platform needs to read.
pub const MAX_FILE_BYTES: usize = 32 << 20;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Backup {
    settings: Settings,
    presentation: Presentation,
    setup: LastSetup,
    progress: Progress,
    #[serde(default)]
    online: OnlineTables,
    /// Each game's record, as text.
    games: Vec<String>,
    results: BTreeMap<String, Vec<PersonalResult>>,
    #[serde(default)]
    profiles: Vec<Profile>,
    #[serde(default)]
    terms: LastTerms,
    #[serde(default)]
    daily: Daily,
}

/// Why a backup was not restored.
#[derive(Debug)]
pub(crate) enum BackupError {
    Damaged(Unusable),
    Refused(Unusable),
    Game(usize, Unusable),
}

impl From<BackupError> for Phrase {
    fn from(error: BackupError) -> Self {
        match error {
            BackupError::Damaged(reason) => say!("backup-damaged", reason),
            BackupError::Refused(reason) => reason.into(),
            BackupError::Game(number, reason) => say!("backup-game-damaged", number, reason),
        }
    }
}

/// The text of a backup. Games that could not be saved are in it too.
pub(crate) fn back_up(world: &mut World) -> String {
    let mut store = world.resource_mut::<Store>();
    let games = store.load_all();
    document::to_text(&Backup {
        results: store.results(),
        profiles: store.profiles(),
        online: store.online(),
        games: games.iter().map(|game| game.to_file().to_ron()).collect(),
        settings: world.resource::<Settings>().clone(),
        presentation: world.resource::<Presentation>().clone(),
        setup: world.resource::<LastSetup>().clone(),
        progress: world.resource::<Progress>().clone(),
        terms: world.resource::<LastTerms>().clone(),
        daily: world.resource::<Daily>().clone(),
    })
}

/// Checks the whole backup, and only then applies its settings and merges in its games, results and
/// progress. Returns the number of games in the backup.
pub(crate) fn restore(world: &mut World, bytes: &[u8]) -> Result<usize, BackupError> {
    let mut backup: Backup =
        document::parse_up_to(MAX_FILE_BYTES, bytes).map_err(|reason| match reason {
            Unusable::Newer | Unusable::TooLarge => BackupError::Refused(reason),
            _ => BackupError::Damaged(reason),
        })?;
    let games = (1..).zip(&backup.games).map(|(number, text)| {
        Match::from_bytes(text.as_bytes()).map_err(|error| BackupError::Game(number, error.into()))
    });
    let games: Vec<Match> = games.collect::<Result<_, _>>()?;

    world.resource_scope(|world, mut store: Mut<Store>| {
        for game in games {
            add_game(&mut store, game);
        }
        store.edit_online(|online| online.absorb(backup.online));
        let known = store.list(RESULTS);
        for (name, results) in &backup.results {
            let id = halma_match::MatchId::for_name(name);
            if known.binary_search(name).is_err() {
                store.write(&format!("{RESULTS}/{id}.ron"), results);
            }
        }
        store.edit_profiles(|here| {
            for profile in &backup.profiles {
                if !here.iter().any(|other| other.is_called(&profile.name)) {
                    here.push(profile.clone());
                }
            }
        });
        (world.resource_mut::<Daily>()).add(&mut store, backup.daily.clone());
        world.resource_mut::<People>().refresh(&mut store);
        world.resource_mut::<SavedGames>().refresh(&mut store);
    });
    backup.settings.repair();
    let mut settings = world.resource_mut::<Settings>();
    *settings = Settings {
        // These two settings belong to this machine, so a backup does not replace them.
        automatic_quality: settings.automatic_quality,
        quality_override: settings.quality_override,
        ..backup.settings
    };
    let mut presentation = world.resource_mut::<Presentation>();
    backup.presentation.set_override = presentation.set_override.take();
    backup.presentation.language_override = presentation.language_override.take();
    *presentation = backup.presentation;
    *world.resource_mut::<LastSetup>() = backup.setup;
    world.resource_mut::<LastTerms>().set_if_neq(backup.terms);
    world.resource_mut::<Progress>().absorb(backup.progress);
    Ok(backup.games.len())
}

/// Saves a game, unless it is already stored. It never replaces a game that has gone further.
pub(crate) fn add_game(store: &mut Store, game: Match) {
    let is_free = store.may_replace(&store.file_of(game.id()));
    match store.load(game.id()).map(|saved| game.kinship(&saved)) {
        Some(Kinship::Same | Kinship::Earlier) => {}
        None | Some(Kinship::Later) if is_free => store.save(&game),
        _ => {
            let copy = store.receive(game, crate::WhenEarlier::GoOn);
            store.save(&copy);
        }
    }
}
