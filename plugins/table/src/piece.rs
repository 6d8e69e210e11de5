//! The component that makes an entity a piece.

use bevy::prelude::*;
use halma_rules::{Cell, Set};

use crate::flight::Flight;

/// A piece on the table.
#[derive(Component, Debug)]
#[require(Flight)]
pub struct Piece {
    /// The set that it belongs to.
    pub set: Set,
    /// Where the rules have it; it may still be on its way there.
    pub cell: Cell,
}
