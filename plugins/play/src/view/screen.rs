//! Where the board and the HUD are in the window.

use bevy::prelude::*;
use halma_rules::{Cell, CellSet};

/// The part of the window, in logical pixels, that the HUD leaves for the board.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct Stage(pub Option<Rect>);

/// The parts of the window, in logical pixels, where a press belongs to the HUD.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct HudCover(pub Vec<Rect>);

impl HudCover {
    /// Whether the HUD is at this point.
    pub fn covers(&self, point: Vec2) -> bool {
        self.0.iter().any(|rect| rect.contains(point))
    }
}

/// Where each cell is in the window, in logical pixels.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct CellsOnScreen {
    /// Each cell's centre.
    pub cells: Vec<(Cell, Vec2)>,
    /// The distance between neighbours in the middle of the board.
    pub pitch: f32,
}

impl CellsOnScreen {
    /// One cell's centre.
    pub fn get(&self, cell: Cell) -> Option<Vec2> {
        let found = self.cells.iter().find(|(other, _)| *other == cell);
        found.map(|&(_, point)| point)
    }

    /// The middle of some cells.
    pub fn middle_of(&self, cells: CellSet) -> Vec2 {
        let sum: Vec2 = cells.iter().filter_map(|cell| self.get(cell)).sum();
        sum / cells.len().max(1) as f32
    }
}
