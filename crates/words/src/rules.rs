//! The values of the rules as phrases.

use halma_rules::{Board, Illegal, Seat};

use crate::{Phrase, say};

/// Selects the variant `[star]` or `[square]`, since the two games name things differently.
impl From<Board> for Phrase {
    fn from(board: Board) -> Self {
        match board {
            Board::Star => "star".into(),
            Board::Square(_) => "square".into(),
        }
    }
}

/// The seat's number, from 1.
impl From<Seat> for Phrase {
    fn from(seat: Seat) -> Self {
        (seat.index() + 1).into()
    }
}

impl From<Illegal> for Phrase {
    fn from(illegal: Illegal) -> Self {
        match illegal {
            Illegal::GameOver => say!("refusal-game-over"),
            Illegal::MustMove => say!("illegal-must-move"),
            Illegal::NoPiece(board) => say!("illegal-no-piece", board),
            Illegal::NotYours(board) => say!("illegal-not-yours", board),
            Illegal::GoesNowhere(board) => say!("illegal-goes-nowhere", board),
            Illegal::Occupied(board) => say!("illegal-occupied", board),
            Illegal::OutOfReach(board) => say!("illegal-out-of-reach", board),
            Illegal::LeavesTarget(board) => say!("illegal-leaves-target", board),
            Illegal::ForeignYard(board) => say!("illegal-foreign-yard", board),
            Illegal::BentChain => say!("illegal-bent-chain"),
            Illegal::StepInChain => say!("illegal-step-in-chain"),
            Illegal::NotAHop(board) => say!("illegal-not-a-hop", board),
            Illegal::Revisit(board) => say!("illegal-revisit", board),
            Illegal::SwapWithRoom(board) => say!("illegal-swap-with-room", board),
            Illegal::SwapWithProgress(board) => say!("illegal-swap-with-progress", board),
            Illegal::SwapFromAfar(board) => say!("illegal-swap-from-afar", board),
        }
    }
}
