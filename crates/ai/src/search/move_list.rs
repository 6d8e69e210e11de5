//! The moves of one node, handed out best first. Few are ever needed, so they are never sorted.

use halma_rules::{Cell, Set};

use super::node::{Candidate, Node, STEP_GAIN, Sets};

/// More than any real position has. Moves past it would not be looked at.
const CAPACITY: usize = 1 << 10;

#[derive(Clone, Default)]
pub(super) struct MoveList {
    /// Each move's gain above its index in `moves`, so that the greatest is the best move.
    ranks: Vec<i32>,
    moves: Vec<(Set, Cell, Cell)>,
    length: usize,
}

impl MoveList {
    /// Lists the moves of `sets` that gain more than `bar`, and the `hint` whatever it gains.
    /// Returns the most that any move gains, or `None` if there is no move at all.
    #[inline]
    pub fn fill(
        &mut self,
        node: &Node,
        sets: Sets,
        bar: i32,
        hint: Option<(Cell, Cell)>,
    ) -> Option<i32> {
        self.ranks.resize(CAPACITY, 0);
        self.moves.resize(
            CAPACITY,
            (Set::new(0), Cell::from_index(0), Cell::from_index(0)),
        );
        let (ranks, moves) = (&mut self.ranks[..CAPACITY], &mut self.moves[..CAPACITY]);
        let (mut length, mut most) = (0, i32::MIN);
        // Every move is written, and kept by arithmetic: a branch here would be unpredictable.
        let mut keep = |Candidate {
                            gain,
                            set,
                            from,
                            to,
                        }| {
            let index = length.min(CAPACITY - 1);
            ranks[index] = gain * CAPACITY as i32 + index as i32;
            moves[index] = (set, from, to);
            length = index + usize::from((gain > bar) | (Some((from, to)) == hint));
            most = most.max(gain);
        };
        if bar > STEP_GAIN + STEP_GAIN / 4 && !sets.is_empty() {
            node.for_each_chain(&node.generator(), sets, &mut keep);
            most = most.max(STEP_GAIN);
        } else {
            node.for_each_move(sets, &mut keep);
        }
        self.length = length;
        (most > i32::MIN).then_some(most)
    }

    /// Takes out the `hint` if it is listed, or else the move that gains most.
    #[inline]
    pub fn pop(&mut self, hint: Option<(Cell, Cell)>) -> Option<Candidate> {
        let (ranks, moves) = (&mut self.ranks[..self.length], &self.moves[..self.length]);
        let hinted =
            hint.and_then(|hint| moves.iter().position(|&(_, from, to)| (from, to) == hint));
        let rank = match hinted {
            Some(index) => ranks[index],
            None => ranks.iter().fold(i32::MIN, |best, &rank| best.max(rank)),
        };
        if rank == i32::MIN {
            return None;
        }
        let index = rank.rem_euclid(CAPACITY as i32) as usize;
        ranks[index] = i32::MIN;
        let (set, from, to) = moves[index];
        Some(Candidate {
            gain: rank.div_euclid(CAPACITY as i32),
            set,
            from,
            to,
        })
    }
}
