//! The board as a set sees it, turned so that the set stands where the first one does.

use halma_rules::{Cell, MAX_SETS, Set, Variant};

use super::Frame;

/// A network has one row for each set on each cell.
pub(crate) const PIECE_ROWS: usize = 256 * MAX_SETS;

#[inline]
pub(crate) fn piece_row(set: Set, cell: Cell) -> usize {
    256 * set.index() + cell.index()
}

/// What each cell and each set is to the viewer, as a cell and a set of the first set's game.
#[derive(Clone)]
pub(crate) struct View {
    cells: [Cell; 256],
    sets: [Set; MAX_SETS],
}

impl View {
    /// The view of `viewer`, or its mirror image.
    pub fn new(variant: &Variant, viewer: Set, mirrored: bool) -> Self {
        let [first, own] = [Set::new(0), viewer].map(|set| Frame::new(variant, set));
        let board = variant.board().cells();
        let mut cells = [Cell::from_index(0); 256];
        for cell in board {
            let place = own.place(cell);
            let across = if mirrored {
                -place.across
            } else {
                place.across
            };
            let is_there = |&other: &Cell| {
                let other = first.place(other);
                (other.along, other.across) == (place.along, across)
            };
            cells[cell.index()] = board.iter().find(is_there).unwrap_or(cell);
        }
        // At a table that is not symmetrical, a rival with no counterpart counts as the second set.
        let mut sets = [Set::new(1); MAX_SETS];
        for set in variant.sets() {
            let start = variant.start(set).iter().map(|cell| cells[cell.index()]);
            let start = start.collect();
            if let Some(like) = variant.sets().find(|&like| variant.start(like) == start) {
                sets[set.index()] = like;
            }
        }
        Self { cells, sets }
    }

    /// The network's row for a piece of `set` on `cell`.
    #[inline]
    pub fn row(&self, set: Set, cell: Cell) -> usize {
        piece_row(self.sets[set.index()], self.cells[cell.index()])
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_seat_of_a_symmetrical_table_sees_the_same_start() {
        for name in ["star-2", "star-3", "star-6", "halma-2", "halma-4"] {
            let variant = Variant::named(name).unwrap();
            let rows = |row: &dyn Fn(Set, Cell) -> usize| -> BTreeSet<_> {
                let of = |set| variant.start(set).iter().map(move |cell| row(set, cell));
                variant.sets().flat_map(of).collect()
            };
            for viewer in variant.sets() {
                for mirrored in [false, true] {
                    let view = View::new(variant, viewer, mirrored);
                    assert_eq!(rows(&|set, cell| view.row(set, cell)), rows(&piece_row));
                    assert_eq!(view.sets[viewer.index()], Set::new(0));
                }
            }
        }
    }
}
