//! Marks that lessons and reviews put on the board.

use bevy::prelude::*;
use halma_rules::{Cell, CellSet};

/// Extra marks on the board, for lessons and reviews.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct Highlights {
    /// The cells to highlight.
    pub cells: CellSet,
    /// The route of a move that was played.
    pub played: Vec<Cell>,
    /// The route of a better move.
    pub better: Vec<Cell>,
}
