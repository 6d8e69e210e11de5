//! Checks one move and finds the most helpful reason against it.

use crate::{Cell, Game, Generator, Illegal, Move, Options, Reach, Set};

impl Game {
    /// Whether [`play`](Self::play) would accept the move, and if not, why.
    pub fn check(&self, turn: Move) -> Result<(), Illegal> {
        match turn {
            _ if self.is_over() => Err(Illegal::GameOver),
            Move::Go { from, to } => self.judge(from, to).map(drop),
            Move::Pass if self.legal_moves() != [Move::Pass] => Err(Illegal::MustMove),
            Move::Pass | Move::Timeout => Ok(()),
        }
    }

    /// The set of the piece on `from`, if it is that piece's turn.
    pub(crate) fn movable_set(&self, from: Cell) -> Result<Set, Illegal> {
        match self.piece_at(from) {
            _ if self.is_over() => Err(Illegal::GameOver),
            Some(set) if self.variant().seat_of(set) == self.to_move() => Ok(set),
            Some(_) => Err(Illegal::NotYours(self.board())),
            None => Err(Illegal::NoPiece(self.board())),
        }
    }

    pub(crate) fn judge(&self, from: Cell, to: Cell) -> Result<Reach, Illegal> {
        let (board, layout) = (self.board(), self.layout());
        let set = self.movable_set(from)?;
        if from == to {
            return Err(Illegal::GoesNowhere(board));
        }
        if layout.occupied().contains(to) {
            return self.judge_swap(set, from, to);
        }
        let generator = layout.generator();
        let reach = if generator.steps(from).contains(to) {
            Reach::Step
        } else if generator.chains(from).contains(to) {
            Reach::Hop
        } else {
            let bending = Options {
                straight_chains: false,
                ..self.options()
            };
            let chains = Generator::new(self.variant(), bending, layout.occupied()).chains(from);
            let bent = chains.contains(to);
            return Err(if bent {
                Illegal::BentChain
            } else {
                Illegal::OutOfReach(board)
            });
        };
        if generator.resting_cells(set, from).contains(to) {
            Ok(reach)
        } else if self.options().one_way && self.variant().target(set).contains(from) {
            Err(Illegal::LeavesTarget(board))
        } else {
            Err(Illegal::ForeignYard(board))
        }
    }

    fn judge_swap(&self, set: Set, from: Cell, to: Cell) -> Result<Reach, Illegal> {
        let (board, layout) = (self.board(), self.layout());
        if !layout.swappable(set).contains(to) {
            Err(Illegal::Occupied(board))
        } else if layout.has_room(set) {
            Err(Illegal::SwapWithRoom(board))
        } else if layout.can_advance(set) {
            Err(Illegal::SwapWithProgress(board))
        } else if !layout.nearest_outside(set).contains(from) {
            Err(Illegal::SwapFromAfar(board))
        } else {
            Ok(Reach::Swap)
        }
    }
}
