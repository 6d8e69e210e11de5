//! Statistics for each name, summed from the stored results.

use std::collections::BTreeMap;

use halma_ai::Level;

use crate::{Store, profiles::key, results::PersonalResult};

/// One name's games, summed up.
#[derive(Debug, Default, Clone, PartialEq)]
pub struct Statistics {
    /// The name, in the spelling last used.
    pub name: String,
    /// Games played to their end.
    pub games: usize,
    /// Games won, alone or with a partner.
    pub wins: usize,
    /// The strongest computer that they have finished ahead of.
    pub best_level_beaten: Option<Level>,
    /// Their longest chain, in hops.
    pub longest_chain: usize,
    /// The fewest moves in which they brought every piece home.
    pub shortest_game: Option<usize>,
}

impl Statistics {
    pub(crate) fn add(&mut self, result: &PersonalResult) {
        let beat = result.beat.as_ref().and_then(|level| level.parse().ok());
        self.name.clone_from(&result.name);
        self.games += 1;
        self.wins += usize::from(result.won);
        self.best_level_beaten = self.best_level_beaten.max(beat);
        self.longest_chain = self.longest_chain.max(result.longest_chain);
        self.shortest_game = self.shortest_game.into_iter().chain(result.home_in).min();
    }
}

/// Everyone's statistics, those with the most games first. Names are compared in any letter case.
pub fn statistics(store: &mut Store) -> Vec<Statistics> {
    let mut by_name = BTreeMap::<String, Statistics>::new();
    for result in store.results().values().flatten() {
        by_name.entry(key(&result.name)).or_default().add(result);
    }
    let mut totals: Vec<_> = by_name.into_values().collect();
    totals.sort_by_key(|total| std::cmp::Reverse(total.games));
    totals
}
