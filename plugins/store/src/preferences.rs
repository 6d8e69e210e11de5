//! Small things that last between runs: settings, the last set-up, and what has been learnt.

use std::collections::BTreeSet;

use bevy::prelude::*;
use halma_play::{Exercise, PlaySystems, Settings, Subject};
use halma_rules::Record;
use serde::{Deserialize, Serialize};

use crate::Store;

const SETTINGS: &str = "settings.ron";
const SETUP: &str = "setup.ron";
const PROGRESS: &str = "progress.ron";

pub(crate) fn plugin(app: &mut App) {
    let mut store = app.world_mut().resource_mut::<Store>();
    let settings: Settings = store.read(SETTINGS).unwrap_or_default();
    let setup: LastSetup = store.read(SETUP).unwrap_or_default();
    let progress: Progress = store.read(PROGRESS).unwrap_or_default();
    app.insert_resource(StoredSettings(settings.clone()))
        .insert_resource(settings)
        .insert_resource(setup)
        .insert_resource(progress)
        .add_systems(
            Update,
            (
                save_settings.run_if(resource_changed::<Settings>),
                save_setup,
                save_progress.run_if(resource_exists::<Exercise>),
            )
                .in_set(PlaySystems::React),
        );
}

/// The settings as they were last read or written.
#[derive(Resource)]
struct StoredSettings(Settings);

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

fn save_settings(
    settings: Res<Settings>,
    mut stored: ResMut<StoredSettings>,
    mut store: ResMut<Store>,
) {
    stored.0.quality_override = settings.quality_override;
    if stored.0 != *settings {
        // Another window may have changed others meanwhile.
        let mut merged: Settings = store.read(SETTINGS).unwrap_or_else(|| stored.0.clone());
        merged.follow(&stored.0, &settings);
        store.write(SETTINGS, &merged);
        stored.0 = settings.clone();
    }
}

fn save_setup(setup: Res<LastSetup>, mut store: ResMut<Store>) {
    if setup.is_changed() && !setup.is_added() {
        store.write(SETUP, &*setup);
    }
}

fn save_progress(
    exercise: Res<Exercise>,
    mut progress: ResMut<Progress>,
    mut store: ResMut<Store>,
) {
    let is_news = match exercise.subject() {
        _ if !exercise.is_complete() => false,
        Subject::Lesson(lesson) => progress.lessons.insert(lesson.id.clone()),
        Subject::Puzzle(puzzle) => progress.puzzles.insert(puzzle.id.clone()),
        Subject::Retry(..) => false,
    };
    if is_news {
        // Another window may have solved others meanwhile.
        let theirs: Progress = store.read(PROGRESS).unwrap_or_default();
        progress.lessons.extend(theirs.lessons);
        progress.puzzles.extend(theirs.puzzles);
        store.write(PROGRESS, &*progress);
    }
}
