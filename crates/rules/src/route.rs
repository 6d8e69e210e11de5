//! The cells that a chain passes through.

use std::collections::VecDeque;

use crate::{Cell, CellSet, Game, Illegal, Reach, grid::Hop};

impl Game {
    /// A route with the fewest hops for a legal move, both ends included.
    pub fn route(&self, from: Cell, to: Cell) -> Option<Vec<Cell>> {
        if self.reach(from, to)? != Reach::Hop {
            return Some(vec![from, to]);
        }
        let mut seen = CellSet::from(from);
        let mut routes = VecDeque::from([vec![from]]);
        while let Some(route) = routes.pop_front() {
            for next in self.next_hops(&route) - seen {
                let longer = [&route[..], &[next]].concat();
                if next == to {
                    return Some(longer);
                }
                seen.insert(next);
                routes.push_back(longer);
            }
        }
        None
    }

    /// The cells one hop on from the end of `route` that it has not visited, including those
    /// where the turn may not end. The route starts with the piece's own cell.
    pub fn next_hops(&self, route: &[Cell]) -> CellSet {
        let (Some(&origin), Some(&last)) = (route.first(), route.last()) else {
            return CellSet::EMPTY;
        };
        let hops = self
            .hops(origin, last)
            .filter(|&hop| self.keeps_direction(route, hop));
        hops.map(|hop| hop.to)
            .filter(|to| !route.contains(to))
            .collect()
    }

    /// The cell cleared by the hop from `a` to `b`, in a chain of the piece from `origin`.
    pub fn hopped(&self, origin: Cell, a: Cell, b: Cell) -> Option<Cell> {
        self.hop(origin, a, b).map(|hop| hop.over)
    }

    /// Checks a move hop by hop. A route of two cells stands for any move between them.
    pub fn check_route(&self, route: &[Cell]) -> Result<(), Illegal> {
        let board = self.board();
        let &[origin, .., destination] = route else {
            return Err(Illegal::GoesNowhere(board));
        };
        self.movable_set(origin)?;
        let legs = if route.len() > 2 {
            1..route.len()
        } else {
            0..0
        };
        for leg in legs {
            let (before, from, to) = (&route[..leg], route[leg - 1], route[leg]);
            match self.hop(origin, from, to) {
                _ if before.contains(&to) => return Err(Illegal::Revisit(board)),
                Some(hop) if self.keeps_direction(before, hop) => {}
                Some(_) => return Err(Illegal::BentChain),
                None if self.piece_at(to).is_some() => return Err(Illegal::Occupied(board)),
                None if board.neighbours(from).contains(to) => return Err(Illegal::StepInChain),
                None => return Err(Illegal::NotAHop(board)),
            }
        }
        self.judge(origin, destination).map(drop)
    }

    /// The single hops from `from`, with the piece lifted off `origin`.
    fn hops(&self, origin: Cell, from: Cell) -> impl Iterator<Item = Hop> {
        let occupied = self.layout().occupied() - origin.into();
        self.variant()
            .grid
            .hops(from, occupied, self.options().long_hops)
    }

    fn hop(&self, origin: Cell, from: Cell, to: Cell) -> Option<Hop> {
        self.hops(origin, from).find(|hop| hop.to == to)
    }

    /// Whether `straight-chains` lets `next` follow on from `route`.
    fn keeps_direction(&self, route: &[Cell], next: Hop) -> bool {
        match *route {
            [origin, second, ..] if self.options().straight_chains => self
                .hop(origin, origin, second)
                .is_some_and(|first| first.direction == next.direction),
            _ => true,
        }
    }
}
