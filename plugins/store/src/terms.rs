//! The handicaps and the series of the last new game, which a `Record` has no fields for.

use bevy::prelude::*;
use halma_match::Match;
use halma_play::PlaySystems;
use halma_rules::{HandicapRecord, RecordFile, SeriesRecord};
use serde::{Deserialize, Serialize};

use crate::{LastSetup, Store};

const TERMS: &str = "terms.ron";

pub(crate) fn plugin(app: &mut App) {
    let terms: Option<LastTerms> = app.world_mut().resource_mut::<Store>().read(TERMS);
    app.insert_resource(terms.unwrap_or_default())
        .add_systems(Update, save_terms.in_set(PlaySystems::React));
}

/// The handicaps, matched seats and series last chosen, stored beside the [`LastSetup`].
#[derive(Resource, Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LastTerms {
    handicaps: Vec<HandicapRecord>,
    matched: Vec<usize>,
    series: Option<SeriesRecord>,
}

impl LastTerms {
    /// The terms of a match that is about to begin.
    pub fn of(agreed: &Match) -> Self {
        let file = agreed.to_file();
        Self {
            handicaps: file.handicaps,
            matched: file.matched,
            series: file.series,
        }
    }

    /// The match of the last set-up, with these terms if they are valid for it.
    pub fn apply_to(&self, setup: &LastSetup) -> Option<Match> {
        let mut file = RecordFile::new(setup.record.clone()?);
        let terms = self.clone();
        (file.handicaps, file.matched, file.series) =
            (terms.handicaps, terms.matched, terms.series);
        let agreed = Match::from_file(&file);
        agreed.or_else(|_| Match::from_record(&file.record)).ok()
    }
}

fn save_terms(terms: Res<LastTerms>, mut store: ResMut<Store>) {
    if terms.is_changed() && !terms.is_added() {
        store.write(TERMS, &*terms);
    }
}
