//! The moment after a win: the camera swings, the lamp flares and the winners dance.

use std::f32::consts::PI;

use bevy::prelude::*;
use halma_play::{Animating, Awake, CameraIntent, Cue, GameEnded, Rules, Settings, Viewpoint};
use halma_rules::Set;

use crate::{Layout, Piece, TableSystems};

const SECONDS: f32 = 3.0;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Celebration>()
        .add_systems(Update, celebrate.in_set(TableSystems::Arrange));
}

/// Who is being celebrated, and for how long so far.
#[derive(Resource, Default)]
pub(crate) struct Celebration {
    pub sets: Vec<Set>,
    pub elapsed: f32,
}

impl Celebration {
    /// Rises from 0 to 1 and falls back.
    pub fn swell(&self) -> f32 {
        (PI * self.elapsed / SECONDS).sin().powi(2)
    }

    /// How high a piece dances, in pitches: waves run outwards through the winners.
    pub fn bounce(&self, piece: &Piece, layout: &Layout) -> f32 {
        if !self.sets.contains(&piece.set) {
            return 0.0;
        }
        let phase = 7.5 * self.elapsed - 0.7 * layout.position(piece.cell).length();
        0.8 * phase.sin().max(0.0) * self.swell().sqrt()
    }
}

fn celebrate(
    mut ended: MessageReader<GameEnded>,
    mut intents: MessageReader<CameraIntent>,
    time: Res<Time>,
    rules: Res<Rules>,
    settings: Res<Settings>,
    animating: Res<Animating>,
    mut celebration: ResMut<Celebration>,
    mut viewpoint: ResMut<Viewpoint>,
    mut awake: ResMut<Awake>,
    mut cues: MessageWriter<Cue>,
) {
    let skips = intents
        .read()
        .filter(|&&intent| intent == CameraIntent::Skip);
    let skipped = skips.count() > 0;
    if let Some(outcome) = ended.read().last() {
        let winners = outcome.winners(&rules).into_iter();
        *celebration = Celebration {
            sets: (winners.flat_map(|seat| rules.variant().sets_of(seat))).collect(),
            elapsed: 0.0,
        };
    } else if !celebration.sets.is_empty() {
        // The winning move lands first.
        if !animating.0 {
            if celebration.elapsed == 0.0 {
                cues.write(Cue::Victory);
            }
            celebration.elapsed += time.delta_secs().max(f32::EPSILON);
        }
        let cut_short = (skipped || settings.reduced_motion) && celebration.elapsed > 0.0;
        if cut_short || rules.is_changed() || celebration.elapsed >= SECONDS {
            *celebration = default();
        }
    }
    viewpoint.celebrating = !celebration.sets.is_empty();
    if viewpoint.celebrating {
        awake.keep();
    }
}
