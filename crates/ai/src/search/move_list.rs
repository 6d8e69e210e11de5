//! The moves of one node, handed out best first. Few are ever needed, so they are never sorted.

use halma_rules::{Cell, Set};

use super::node::{Candidate, Node, STEP_GAIN, Sets};

/// More than any real position has. Past it, some moves would go unseen.
const CAPACITY: usize = 1 << 10;

/// A candidate in one number, so that the greatest is the best: from the top, its gain, its place
/// in the list to break ties, its set, and its two cells.
type Packed = i64;

const TAKEN: Packed = Packed::MIN;

#[derive(Clone, Default)]
pub(super) struct MoveList {
    moves: Vec<Packed>,
    length: usize,
}

fn pack_cells((from, to): (Cell, Cell)) -> Packed {
    (to.index() << 8 | from.index()) as Packed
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
        self.moves.resize(CAPACITY, TAKEN);
        let moves = &mut self.moves[..CAPACITY];
        let hint = hint.map_or(-1, pack_cells);
        let (mut length, mut most) = (0, i32::MIN);
        // Every move is written, and kept by arithmetic: a branch here would be unpredictable.
        let mut keep = |Candidate {
                            gain,
                            set,
                            from,
                            to,
                        }| {
            let (index, cells) = (length % CAPACITY, pack_cells((from, to)));
            moves[index] = Packed::from(gain) << 40
                | (index as Packed) << 24
                | (set.index() as Packed) << 16
                | cells;
            length += usize::from((gain > bar) | (cells == hint));
            most = most.max(gain);
        };
        if bar > STEP_GAIN + STEP_GAIN / 4 && !sets.is_empty() {
            node.for_each_chain(&node.generator(), sets, &mut keep);
            most = most.max(STEP_GAIN);
        } else {
            node.for_each_move(sets, &mut keep);
        }
        self.length = length.min(CAPACITY);
        (most > i32::MIN).then_some(most)
    }

    /// Takes out the `hint` if it is listed, or else the move that gains most.
    #[inline]
    pub fn pop(&mut self, hint: Option<(Cell, Cell)>) -> Option<Candidate> {
        let moves = &mut self.moves[..self.length];
        let hinted = hint
            .map(pack_cells)
            .and_then(|hint| moves.iter().find(|&&packed| packed & 0xFFFF == hint));
        let best = hinted
            .copied()
            .or_else(|| moves.iter().copied().max())
            .filter(|&best| best != TAKEN)?;
        moves[(best >> 24) as usize % CAPACITY] = TAKEN;
        let [from, to, set, ..] = best.to_le_bytes();
        let (from, to) = (Cell::from_index(from), Cell::from_index(to));
        Some(Candidate {
            gain: (best >> 40) as i32,
            set: Set::new(set.into()),
            from,
            to,
        })
    }
}
