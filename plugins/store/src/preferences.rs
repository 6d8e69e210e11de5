//! Stores the settings, the last set-up, and the progress in lessons and puzzles.

use std::collections::BTreeSet;

use bevy::prelude::*;
use halma_play::{Exercise, PlaySystems, Presentation, Settings, Subject};
use halma_rules::Record;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::Store;

const SETTINGS: &str = "settings.ron";
const PRESENTATION: &str = "presentation.ron";
const SETUP: &str = "setup.ron";
const PROGRESS: &str = "progress.ron";

pub(crate) fn plugin(app: &mut App) {
    let mut store = app.world_mut().resource_mut::<Store>();
    let settings = read_settings(&mut store).unwrap_or_default();
    let presentation: Presentation = read_values(&mut store, PRESENTATION);
    let setup: LastSetup = read_values(&mut store, SETUP);
    let progress: Progress = read_values(&mut store, PROGRESS);
    app.insert_resource(Stored {
        settings: settings.clone(),
        presentation: presentation.clone(),
    })
    .insert_resource(settings)
    .insert_resource(presentation)
    .insert_resource(setup)
    .insert_resource(progress)
    .add_systems(
        Update,
        (
            save_settings.run_if(resource_changed::<Settings>),
            save_presentation.run_if(resource_changed::<Presentation>),
            save_setup,
            (
                note_progress.run_if(resource_exists::<Exercise>),
                save_progress,
            )
                .chain(),
        )
            .in_set(PlaySystems::React),
    );
}

fn read_settings(store: &mut Store) -> Option<Settings> {
    store.read_good_fields(SETTINGS, Settings::repair)
}

fn read_values<T: Default + Serialize + DeserializeOwned>(store: &mut Store, name: &str) -> T {
    (store.read_good_fields(name, |_| Vec::new())).unwrap_or_default()
}

/// The preferences as they were last read or written.
#[derive(Resource)]
struct Stored {
    settings: Settings,
    presentation: Presentation,
}

/// What the new-game screen last started.
#[derive(Resource, Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LastSetup {
    /// The game before its first move.
    pub record: Option<Record>,
    /// Whether the first seat was drawn by lot.
    pub random_first: bool,
}

/// The lessons and puzzles that have been solved, by their ids.
#[derive(Resource, Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Lessons played to their end.
    pub lessons: BTreeSet<String>,
    /// Puzzles solved.
    pub puzzles: BTreeSet<String>,
}

impl Progress {
    pub(crate) fn absorb(&mut self, other: Self) {
        self.lessons.extend(other.lessons);
        self.puzzles.extend(other.puzzles);
    }
}

fn save_settings(settings: Res<Settings>, mut stored: ResMut<Stored>, mut store: ResMut<Store>) {
    let stored = &mut stored.settings;
    stored.quality_override = settings.quality_override;
    if *stored != *settings {
        // Another window may have changed other settings meanwhile.
        let mut merged = read_settings(&mut store).unwrap_or_else(|| stored.clone());
        merged.follow(stored, &settings);
        store.write(SETTINGS, &merged);
        *stored = settings.clone();
    }
}

fn save_presentation(now: Res<Presentation>, mut stored: ResMut<Stored>, mut store: ResMut<Store>) {
    let stored = &mut stored.presentation;
    stored.set_override.clone_from(&now.set_override);
    stored.language_override.clone_from(&now.language_override);
    if *stored != *now {
        store.write(PRESENTATION, &*now);
        *stored = now.clone();
    }
}

fn save_setup(setup: Res<LastSetup>, mut store: ResMut<Store>) {
    if setup.is_changed() && !setup.is_added() {
        store.write(SETUP, &*setup);
    }
}

fn note_progress(exercise: Res<Exercise>, mut progress: ResMut<Progress>) {
    let solved = progress.bypass_change_detection();
    let is_news = match exercise.subject() {
        _ if !exercise.is_complete() => false,
        Subject::Lesson(lesson) => solved.lessons.insert(lesson.id.clone()),
        Subject::Puzzle(puzzle) => solved.puzzles.insert(puzzle.id.clone()),
        Subject::Retry(..) => false,
    };
    if is_news {
        progress.set_changed();
    }
}

fn save_progress(mut progress: ResMut<Progress>, mut store: ResMut<Store>) {
    if progress.is_changed() && !progress.is_added() {
        // Another window may have stored other solved exercises meanwhile.
        let theirs = read_values(&mut store, PROGRESS);
        progress.bypass_change_detection().absorb(theirs);
        store.write(PROGRESS, &*progress);
    }
}
