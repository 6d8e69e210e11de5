//! The shortest ways home, by exhaustive search.

use std::collections::HashSet;

use halma_rules::{CellSet, Layout, Move, Set};

/// Every shortest way to step and hop `set` into its target while all other pieces stand still.
///
/// It tries each number of moves up to `max_moves` in turn, so the lines are proven the shortest.
/// It returns `None` if there is no such line, or if the proof needs over `budget` positions.
pub(crate) fn shortest_lines(
    layout: &Layout,
    set: Set,
    max_moves: usize,
    budget: u32,
) -> Option<Vec<Vec<Move>>> {
    let mut search = Search {
        layout: *layout,
        set,
        budget,
        line: Vec::new(),
        lines: Vec::new(),
        dead_ends: HashSet::new(),
    };
    for moves in 0..=max_moves {
        search.extend(moves)?;
        if !search.lines.is_empty() {
            return Some(search.lines);
        }
    }
    None
}

struct Search {
    layout: Layout,
    set: Set,
    budget: u32,
    line: Vec<Move>,
    lines: Vec<Vec<Move>>,
    /// Positions that have no solution within the paired number of moves.
    dead_ends: HashSet<(CellSet, usize)>,
}

impl Search {
    /// Adds every way to finish the line in `moves` moves, or `None` once the budget is spent.
    fn extend(&mut self, moves: usize) -> Option<()> {
        let (set, pieces) = (self.set, self.layout.pieces(self.set));
        let target = self.layout.variant().target(set);
        let outside = pieces - target;
        // Each piece outside the target needs at least one move. This is the only pruning bound.
        let Some(spare) = moves.checked_sub(outside.len()) else {
            return Some(());
        };
        self.budget = self.budget.checked_sub(1)?;
        if outside.is_empty() {
            self.lines.push(self.line.clone());
            return Some(());
        }
        if self.dead_ends.contains(&(pieces, moves)) {
            return Some(());
        }
        let (found, generator) = (self.lines.len(), self.layout.generator());
        for from in if spare == 0 { outside } else { pieces } {
            let mut destinations = generator.destinations(set, from);
            if spare == 0 {
                destinations = destinations & target;
            }
            for to in destinations {
                self.layout.exchange(from, to);
                self.line.push(Move::Go { from, to });
                self.extend(moves - 1)?;
                self.line.pop();
                self.layout.exchange(from, to);
            }
        }
        if self.lines.len() == found {
            self.dead_ends.insert((pieces, moves));
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use halma_rules::{Game, Variant};

    use super::*;

    fn lines(max_moves: usize, budget: u32) -> Option<Vec<Vec<Move>>> {
        let variant = Variant::named("star-1").unwrap();
        let position = "k6,n1,n3,n4,o1,o2,o3,p1,p2,q1 1";
        let game = Game::from_position(variant, variant.default_options(), position).unwrap();
        shortest_lines(game.layout(), Set::new(0), max_moves, budget)
    }

    #[test]
    fn a_lone_marble_three_steps_out_needs_three_moves() {
        assert_eq!(lines(2, u32::MAX), None);
        assert!(lines(4, u32::MAX).unwrap().iter().all(|l| l.len() == 3));
    }

    #[test]
    fn an_unfinished_search_claims_nothing() {
        assert_eq!(lines(4, 10), None);
    }
}
