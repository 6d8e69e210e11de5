//! Steps and hops on bitboards, without allocation.

use crate::{
    Cell, CellSet, Options, Set, Variant,
    grid::{AXES, DIRECTIONS},
};

/// How far a forward hop along each axis moves a bit within the word of its class.
const HOP_SHIFTS: [u32; 4] = [1, 8, 7, 9];

/// Finds the steps and hops of any piece, for one arrangement of the pieces.
///
/// An adjacent hop keeps a piece's class and clears a piece of another class. So a chain is a
/// flood fill within one word, and lifting the piece changes none of the links that it can use.
#[derive(Clone, Copy, Debug)]
pub struct Generator {
    variant: &'static Variant,
    options: Options,
    empty: CellSet,
    /// For each class and axis, the cells with a piece ahead of them and a cell behind that.
    links: [[u64; 4]; 4],
}

impl Generator {
    /// The generator for a board with pieces on the `occupied` cells.
    #[inline]
    pub fn new(variant: &'static Variant, options: Options, occupied: CellSet) -> Self {
        let mut links = variant.grid.take_offs;
        for (class, links) in (0..).zip(&mut links) {
            for (link, [dx, dy]) in links.iter_mut().zip(AXES) {
                let (x, y): (i32, i32) = ((class & 1) + dx, (class >> 1) + dy);
                let ahead = occupied.0[((x & 1) + 2 * (y & 1)) as usize];
                *link &= ahead.rotate_right((((x >> 1) + 8 * (y >> 1)) & 63) as u32);
            }
        }
        Self {
            variant,
            options,
            empty: variant.grid.cells - occupied,
            links,
        }
    }

    /// Where the piece of `set` on `from` may end its turn by a step or by hops.
    #[inline]
    pub fn destinations(&self, set: Set, from: Cell) -> CellSet {
        (self.steps(from) | self.chains(from)) & self.resting_cells(set, from)
    }

    /// The empty cells next to `from`.
    #[inline]
    pub fn steps(&self, from: Cell) -> CellSet {
        self.variant.grid.adjacent[from.index()] & self.empty
    }

    /// The cells that hops lead to from `from`, whether or not a turn may end there.
    #[inline]
    pub fn chains(&self, from: Cell) -> CellSet {
        if self.options.long_hops || self.options.straight_chains {
            return self.walk(from);
        }
        let (links, empty) = (&self.links[from.class()], self.empty.0[from.class()]);
        let mut reached = 0;
        let mut front = from.bit();
        while front != 0 {
            let mut landed = 0;
            for (link, shift) in links.iter().zip(HOP_SHIFTS) {
                landed |= (front & link) << shift | (front >> shift) & link;
            }
            front = landed & empty & !reached;
            reached |= front;
        }
        CellSet::of_class(from.class(), reached)
    }

    /// The cells on which the options let the piece of `set` on `from` end its turn.
    #[inline]
    pub fn resting_cells(&self, set: Set, from: Cell) -> CellSet {
        let target = self.variant.target(set);
        if self.options.one_way && target.contains(from) {
            target
        } else if self.options.rest_anywhere {
            self.variant.grid.cells
        } else {
            self.variant.grid.cells - self.variant.course(set).foreign
        }
    }

    /// Chains hop by hop, for the options that a flood fill cannot express.
    fn walk(&self, from: Cell) -> CellSet {
        let grid = self.variant.grid;
        let occupied = grid.cells - self.empty - from.into();
        let long = self.options.long_hops;
        let mut reached = CellSet::from(from);
        if self.options.straight_chains {
            for direction in 0..DIRECTIONS {
                let mut at = from;
                while let Some(hop) = grid.hop(at, direction, occupied, long) {
                    at = hop.to;
                    reached.insert(at);
                }
            }
        } else {
            let mut front = reached;
            while !front.is_empty() {
                let hops = front.iter().flat_map(|at| grid.hops(at, occupied, long));
                front = hops.map(|hop| hop.to).collect::<CellSet>() - reached;
                reached |= front;
            }
        }
        reached - from.into()
    }
}
