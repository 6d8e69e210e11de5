//! Pointer events on the board.

use bevy::{picking::pointer::PointerId, prelude::*};
use halma_rules::Cell;

/// What a pointer did.
#[derive(Debug, Clone, Copy, PartialEq)]
#[allow(missing_docs)]
pub enum PointerPhase {
    Press(PointerButton),
    Release(PointerButton),
    Move,
    /// The mouse is over another cell, whichever of them moved.
    Hover,
    /// In wheel notches; positive is away from the hand.
    Scroll(f32),
    Cancel,
}

/// A pointer event, traced onto the board.
#[derive(Message, Debug, Clone, Copy)]
pub struct BoardPointer {
    /// The mouse or a finger.
    pub id: PointerId,
    /// What it did.
    pub phase: PointerPhase,
    /// Where in the window, in logical pixels.
    pub at: Vec2,
    /// The cell of the piece or the place under it.
    pub cell: Option<Cell>,
    /// The cell of the place under it, looking through any piece.
    pub cell_beneath: Option<Cell>,
    /// The point of the playing surface under it.
    pub ground: Option<Vec3>,
}
