//! Starts an analysis from a replay or a review.

use bevy::prelude::*;
use halma_play::{Analysis, Rules, Seating};
use halma_words::say;

use crate::kit::Controls;

/// Analyses the position shown, or refuses if it is from an unfinished online match.
pub(crate) fn begin(commands: &mut Commands, controls: &mut Controls, rules: &Rules) {
    match rules.is_online() && !rules.current().is_over() {
        true => controls.refuse(say!("analysis-not-online")),
        false => commands.insert_resource(Analysis::new(rules, &Seating::of(rules.current()))),
    }
}
