//! Getting home past other pieces: the fill and swap rules.

use crate::{Blockers, CellSet, Layout, Set};

impl Layout {
    /// Whether `set` is home, by the `blockers` option in force.
    #[inline]
    pub fn is_home(&self, set: Set) -> bool {
        let (pieces, target) = (self.pieces(set), self.variant().target(set));
        pieces == target
            || self.options().blockers == Blockers::Fill
                && pieces.meets(target)
                && !pieces.meets(self.variant().start(set))
                && !self.can_reach(set, target - pieces)
    }

    /// The swaps that `set` may make, if any, as two groups of cells. Any piece in the first group
    /// may change places with any piece in the second.
    #[inline]
    pub fn swaps(&self, set: Set) -> Option<(CellSet, CellSet)> {
        let blockers = self.swappable(set);
        if blockers.is_empty() || self.has_room(set) || self.can_advance(set) {
            return None;
        }
        Some((self.nearest_outside(set), blockers))
    }

    /// The pieces in the target of `set` that the options would let it swap with.
    #[inline]
    pub fn swappable(&self, set: Set) -> CellSet {
        let others = (self.occupied() - self.pieces(set)) & self.variant().target(set);
        match self.options() {
            options if options.blockers == Blockers::Swap => others,
            options if options.one_way && !others.is_empty() => others - self.rivals(set),
            _ => CellSet::EMPTY,
        }
    }

    /// Whether a reachable cell of the target of `set` is empty.
    pub(crate) fn has_room(&self, set: Set) -> bool {
        self.can_reach(set, self.variant().target(set) - self.occupied())
    }

    /// Whether a step or hop brings a piece of `set` nearer to its target.
    pub(crate) fn can_advance(&self, set: Set) -> bool {
        let generator = self.generator();
        let distance = |cell| self.variant().distance(set, cell);
        (self.pieces(set) - self.variant().target(set))
            .iter()
            .any(|from| {
                generator
                    .destinations(set, from)
                    .iter()
                    .any(|to| distance(to) < distance(from))
            })
    }

    /// Of the pieces of `set` outside its target, those nearest to it.
    pub(crate) fn nearest_outside(&self, set: Set) -> CellSet {
        let outside = self.pieces(set) - self.variant().target(set);
        let distance = |cell| self.variant().distance(set, cell);
        let least = outside.iter().map(distance).min();
        outside
            .iter()
            .filter(|&cell| Some(distance(cell)) == least)
            .collect()
    }

    /// The pieces of the teams that `set` plays against.
    pub fn rivals(&self, set: Set) -> CellSet {
        let variant = self.variant();
        let team = |set| variant.team_of(variant.seat_of(set));
        let sets = variant.sets().filter(|&other| team(other) != team(set));
        sets.fold(CellSet::EMPTY, |rivals, other| rivals | self.pieces(other))
    }

    /// Whether one of the `wanted` cells of the target could be entered from outside it, by steps
    /// and adjacent hops, if only the rivals of `set` were on the board.
    fn can_reach(&self, set: Set, wanted: CellSet) -> bool {
        let (variant, rivals) = (self.variant(), self.rivals(set));
        let wanted = wanted - rivals;
        if wanted.is_empty() || !rivals.meets(variant.course(set).approach) {
            return !wanted.is_empty();
        }
        let (grid, target) = (variant.grid, variant.target(set));
        let mut reached = grid.cells - target - rivals;
        loop {
            let before = reached;
            // Steps and hops can be reversed, so look outwards from each cell for a way in.
            for cell in target - rivals - reached {
                if grid.adjacent[cell.index()].meets(reached)
                    || grid
                        .hops(cell, rivals, false)
                        .any(|hop| reached.contains(hop.to))
                {
                    if wanted.contains(cell) {
                        return true;
                    }
                    reached.insert(cell);
                }
            }
            if reached == before {
                return false;
            }
        }
    }
}
