//! What a review or an analysis draws on the board to explain itself.

use bevy::prelude::*;
use halma_rules::{Cell, Seat};

/// Explanatory marks, drawn in addition to the [`Highlights`](crate::Highlights).
#[derive(Resource, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Reasons {
    /// The routes of moves that could follow, each in its seat's colour.
    pub routes: Vec<(Seat, Vec<Cell>)>,
    /// A chain whose rungs, the pieces that it hops over, are framed.
    pub ladder: Vec<Cell>,
    /// A piece to draw a ring round.
    pub piece: Option<Cell>,
    /// The cell that the ringed piece still has to reach.
    pub goal: Option<Cell>,
}
