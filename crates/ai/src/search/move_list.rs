//! The moves of one node, handed out best first. Few are ever needed, so they are never sorted.

use halma_rules::{Cell, Set};

use super::node::{Candidate, Node, STEP_GAIN, Sets};

/// More than any real position has. Past it, some moves would go unseen.
const CAPACITY: usize = 1 << 10;

const TAKEN: i32 = i32::MIN;

/// Which moves are looked at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    Everywhere,
    /// Not those that lead backwards, which are half of the work and seldom among the likeliest.
    Onwards,
}

#[derive(Clone, Default)]
pub(crate) struct MoveList {
    /// Each move's gain with its bonus, times [`CAPACITY`], plus its place in the list.
    ranks: Vec<i32>,
    /// Each move's two cells and its set.
    moves: Vec<[u8; 4]>,
    length: usize,
}

impl MoveList {
    /// Lists the moves of `sets` whose gain with its `bonus` is more than `bar`. Returns the most
    /// that any move gains, or `None` if there is no move.
    #[inline]
    pub fn fill(
        &mut self,
        node: &Node,
        sets: Sets,
        bar: i32,
        scope: Scope,
        bonus: impl Fn(Candidate) -> i32,
    ) -> Option<i32> {
        self.ranks.resize(CAPACITY, TAKEN);
        self.moves.resize(CAPACITY, [0; 4]);
        let (ranks, moves) = (&mut self.ranks[..CAPACITY], &mut self.moves[..CAPACITY]);
        let (mut length, mut most) = (0, i32::MIN);
        // Every move is written, and kept by arithmetic: a branch here would be unpredictable.
        let mut keep = |candidate: Candidate| {
            let Candidate { from, to, .. } = candidate;
            let gain = candidate.gain + bonus(candidate);
            let (index, cells) = (length % CAPACITY, to.index() << 8 | from.index());
            ranks[index] = gain * CAPACITY as i32 + index as i32;
            moves[index] = ((candidate.set.index() << 16 | cells) as u32).to_le_bytes();
            length += usize::from(gain > bar);
            most = most.max(gain);
        };
        if bar > STEP_GAIN + STEP_GAIN / 4 && !sets.is_empty() {
            node.for_each_chain(&node.generator(), sets, &mut keep);
            most = most.max(STEP_GAIN);
        } else if scope == Scope::Onwards {
            node.for_each_advance(sets, &mut keep);
        } else {
            node.for_each_move(sets, &mut keep);
        }
        self.length = length.min(CAPACITY);
        (most > i32::MIN).then_some(most)
    }

    /// Takes out the move that gains most with its bonus.
    #[inline]
    pub fn pop(&mut self, node: &Node) -> Option<Candidate> {
        let best = self.ranks[..self.length]
            .iter()
            .copied()
            .fold(TAKEN, i32::max);
        if best == TAKEN {
            return None;
        }
        let index = best.cast_unsigned() as usize % CAPACITY;
        self.ranks[index] = TAKEN;
        let [from, to, set, _] = self.moves[index];
        Some(node.scored(
            Set::new(set.into()),
            Cell::from_index(from),
            Cell::from_index(to),
        ))
    }
}
