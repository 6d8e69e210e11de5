//! What the outer plugins tell each other. None of it decides what is legal.

use bevy::{picking::pointer::PointerId, prelude::*};
use halma_rules::{Cell, CellSet};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Animating>()
        .init_resource::<Awake>()
        .init_resource::<Loading>()
        .init_resource::<Stage>()
        .init_resource::<HudCover>()
        .init_resource::<CellsOnScreen>()
        .init_resource::<Viewpoint>()
        .init_resource::<Highlights>()
        .add_message::<BoardPointer>()
        .add_message::<CameraIntent>()
        .add_message::<Cue>()
        .add_message::<Announcement>()
        .add_message::<Fatal>();
}

/// Whether a move is still being shown. Clocks and computers wait for it.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct Animating(pub bool);

/// Whether anything needs the next frame soon. Without that the window rests.
#[derive(Resource, Debug, Default)]
pub struct Awake(bool);

impl Awake {
    /// Asks for the next frame.
    pub fn keep(&mut self) {
        self.0 = true;
    }

    /// Whether anything asked since the last call.
    pub fn take(&mut self) -> bool {
        std::mem::take(&mut self.0)
    }
}

/// What the first screen still waits for.
#[derive(Resource, Debug, Default)]
pub struct Loading {
    waiting_for: Vec<&'static str>,
}

impl Loading {
    /// Holds the first screen back until [`Self::finish`] names the same thing.
    pub fn wait_for(&mut self, what: &'static str) {
        self.waiting_for.push(what);
    }

    /// That thing is ready.
    pub fn finish(&mut self, what: &str) {
        debug!("done waiting for {what}");
        self.waiting_for.retain(|&other| other != what);
    }

    /// Whether everything is.
    pub fn is_done(&self) -> bool {
        self.waiting_for.is_empty()
    }
}

/// The game cannot go on, for this reason in plain words.
#[derive(Message, Debug, Clone)]
pub struct Fatal(pub String);

/// Words for a screen reader to speak.
#[derive(Message, Debug, Clone)]
pub struct Announcement(pub String);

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

/// Where the camera is, as far as others need to know.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct Viewpoint {
    /// It looks straight down.
    pub top_down: bool,
    /// It is nearer than the whole board needs.
    pub zoomed: bool,
    /// It has not arrived yet.
    pub moving: bool,
    /// A win is being celebrated, and the results wait for it.
    pub celebrating: bool,
}

/// A request to the camera.
#[derive(Message, Debug, Clone, Copy, PartialEq)]
pub enum CameraIntent {
    /// Turn and tilt by these angles, in radians.
    Orbit(Vec2),
    /// Magnify by this factor, about a point of the window if given.
    Zoom(f32, Option<Vec2>),
    /// Slide a magnified view by this many pixels.
    Pan(Vec2),
    /// Slide a magnified view so that this cell shows.
    Reveal(Cell),
    /// Go back to the usual view.
    Reset,
    /// Look from above, or stop.
    ToggleTopDown,
    /// Finish whatever is being shown, the pieces' flights included.
    Skip,
}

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

/// Extra marks on the board, for lessons and reviews.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct Highlights {
    /// Cells to draw the eye to.
    pub cells: CellSet,
    /// The route of a move that was played.
    pub played: Vec<Cell>,
    /// The route of a better one.
    pub better: Vec<Cell>,
}

/// A moment that has a sound.
#[derive(Message, Debug, Clone, Copy, PartialEq)]
pub enum Cue {
    /// A piece is picked up.
    Lift(Cell),
    /// A piece touches the board.
    Land {
        /// Where.
        cell: Cell,
        /// How many hops of its chain came before.
        hop: usize,
    },
    /// One of a turn's last seconds.
    Tick,
    /// A menu control is used.
    Click,
    /// A game is won.
    Victory,
    /// A lesson's step or a puzzle is solved.
    Solved,
}
