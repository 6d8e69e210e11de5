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
    /// The mouse is over another cell, because either the mouse or the camera moved.
    Hover,
    /// The wheel turned by this many notches. Positive is away from the hand.
    Scroll(f32),
    Cancel,
}

/// A pointer event, traced onto the board.
#[derive(Message, Debug, Clone, Copy)]
pub struct BoardPointer {
    /// The mouse or a finger.
    pub id: PointerId,
    /// What the pointer did.
    pub phase: PointerPhase,
    /// The pointer's position in the window, in logical pixels.
    pub at: Vec2,
    /// The cell of the piece under the pointer, or else the cell under the pointer.
    pub cell: Option<Cell>,
    /// The cell under the pointer, ignoring any piece in the way.
    pub cell_beneath: Option<Cell>,
    /// The point of the playing surface under the pointer.
    pub ground: Option<Vec3>,
}
