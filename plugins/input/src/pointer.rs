//! The mouse and fingers. Each press is one gesture, so a camera drag can never move a piece.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, picking::pointer::PointerId, prelude::*};
use halma_play::{
    Animating, BoardPointer, CameraIntent, CellsOnScreen, Device, Devices, HudCover, Intent, Pause,
    PointerPhase, Rules, Seating, Selection, Settings, TurnOrder, Viewpoint,
};
use halma_rules::Cell;

// In logical pixels.
const MOUSE_SLOP: f32 = 6.0;
const FINGER_SLOP: f32 = 14.0;
const FINGER_REACH: f32 = 26.0;
const RADIANS_PER_PIXEL: f32 = 0.005;
const ZOOM_PER_NOTCH: f32 = 1.13;
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

/// What a press has turned out to be.
#[derive(Clone, Copy, PartialEq)]
enum Gesture {
    /// On a piece that can be dragged; `picked` once it has been asked for.
    Piece {
        cell: Cell,
        picked: bool,
    },
    /// Carrying a piece; `left` once it has been over another cell.
    Carry {
        cell: Cell,
        left: bool,
    },
    /// Anywhere else: a click on this cell, unless it moves.
    Click(Option<Cell>),
    /// The secondary button: it puts a piece back, unless it moves.
    Cancel,
    Orbit,
    Pan,
    Pinch,
    Ignored,
}

struct Contact {
    id: PointerId,
    button: PointerButton,
    began_at: Vec2,
    at: Vec2,
    gesture: Gesture,
    revision: u64,
}

/// The last press, to tell the second half of a double click by.
#[derive(Clone, Copy)]
struct LastPress {
    at: Vec2,
    time: Duration,
    /// The revision, and whether a menu was open.
    scene: (u64, bool),
    this_frame: bool,
}

#[derive(Default)]
pub(crate) struct Pointers {
    contacts: Vec<Contact>,
    last_press: Option<LastPress>,
}

#[derive(SystemParam)]
pub(crate) struct Surface<'w> {
    time: Res<'w, Time<Real>>,
    rules: Res<'w, Rules>,
    seating: Res<'w, Seating>,
    selection: Res<'w, Selection>,
    order: Res<'w, TurnOrder>,
    settings: Res<'w, Settings>,
    pause: Res<'w, Pause>,
    hud: Res<'w, HudCover>,
    screen: Res<'w, CellsOnScreen>,
    viewpoint: Res<'w, Viewpoint>,
    animating: Res<'w, Animating>,
    devices: ResMut<'w, Devices>,
    intents: MessageWriter<'w, Intent>,
    camera: MessageWriter<'w, CameraIntent>,
}

fn slop(id: PointerId) -> f32 {
    if id.is_touch() {
        FINGER_SLOP
    } else {
        MOUSE_SLOP
    }
}

impl Surface<'_> {
    fn may_act(&self) -> bool {
        (self.devices).may_act(Device::Pointer, &self.rules, &self.seating)
    }

    fn is_offered(&self, cell: Cell) -> bool {
        (self.selection.hand()).is_some_and(|hand| hand.offer(cell).is_some())
    }

    fn is_in_hand(&self, cell: Cell) -> bool {
        self.selection.hand().is_some_and(|hand| hand.at() == cell)
    }

    fn can_pick(&self, cell: Cell) -> bool {
        let origin = self.selection.hand().map(|hand| hand.origin());
        let free = origin.is_none() || (origin != Some(cell) && !self.seating.touch_move());
        free && self.order.human().is_some() && !self.rules.destinations(cell).is_empty()
    }

    /// A finger is blunt, so it goes to the nearest cell where something can be done.
    fn aim(
        &self,
        event: &BoardPointer,
        cell: Option<Cell>,
        fits: impl Fn(Cell) -> bool,
    ) -> Option<Cell> {
        if !event.id.is_touch() || cell.is_some_and(&fits) {
            return cell;
        }
        let reach = FINGER_REACH.max(0.7 * self.screen.pitch);
        (self.screen.cells.iter())
            .map(|&(cell, point)| (cell, point.distance(event.at)))
            .filter(|&(cell, distance)| distance <= reach && fits(cell))
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(cell, |(nearest, _)| Some(nearest))
    }

    fn drop_cell(&self, event: &BoardPointer) -> Option<Cell> {
        let fits = |cell| self.is_offered(cell) || self.is_in_hand(cell);
        self.aim(event, event.cell_beneath, fits)
    }

    fn press(&mut self, event: &BoardPointer, button: PointerButton) -> Gesture {
        if self.hud.covers(event.at) || !self.may_act() {
            return Gesture::Ignored;
        }
        match button {
            PointerButton::Secondary => return Gesture::Cancel,
            PointerButton::Middle => return Gesture::Pan,
            PointerButton::Primary if self.pause.menu => return Gesture::Click(None),
            PointerButton::Primary => {}
        }
        if self.selection.hand().is_none() && (self.animating.0 || self.viewpoint.celebrating) {
            self.camera.write(CameraIntent::Skip);
        }
        let fits = |cell| self.is_offered(cell) || self.is_in_hand(cell) || self.can_pick(cell);
        match self.aim(event, event.cell, fits) {
            // Only a press on the piece itself drags it; one that merely snaps to it may be a pan.
            Some(cell) if event.cell == Some(cell) && fits(cell) && !self.is_offered(cell) => {
                // A finger may be the first of a pinch, so it picks up only when it lifts or moves.
                let picked = !event.id.is_touch() && !self.is_in_hand(cell);
                self.intents
                    .write_batch(picked.then_some(Intent::Choose(cell)));
                Gesture::Piece { cell, picked }
            }
            cell => Gesture::Click(cell),
        }
    }

    fn drag(&mut self, contact: &mut Contact, event: &BoardPointer) {
        if contact.began_at.distance(event.at) > slop(event.id) {
            contact.gesture = match contact.gesture {
                Gesture::Piece { cell, picked } => {
                    let pick = !picked && !self.is_in_hand(cell);
                    self.intents
                        .write_batch(pick.then_some(Intent::Choose(cell)));
                    Gesture::Carry { cell, left: false }
                }
                Gesture::Click(_) if event.id.is_touch() && self.viewpoint.zoomed => Gesture::Pan,
                Gesture::Click(_) if self.settings.tabletop => Gesture::Ignored,
                Gesture::Click(_) | Gesture::Cancel => Gesture::Orbit,
                settled => settled,
            };
        }
        let moved = event.at - contact.at;
        match &mut contact.gesture {
            Gesture::Carry { cell, left } => {
                let over = self.drop_cell(event);
                *left |= over != Some(*cell)
                    && contact.began_at.distance(event.at) > 0.5 * self.screen.pitch;
                (self.intents).write_batch([Intent::Carry(event.ground), Intent::Point(over)]);
            }
            Gesture::Orbit => {
                let turn = moved * Vec2::new(-1.0, 1.0) * RADIANS_PER_PIXEL;
                self.camera.write(CameraIntent::Orbit(turn));
            }
            Gesture::Pan => drop(self.camera.write(CameraIntent::Pan(moved))),
            _ => {}
        }
    }

    fn release(&mut self, gesture: Gesture, event: &BoardPointer) {
        let needs_second_tap = |cell| {
            let confirming = event.id.is_touch() && self.settings.confirm_taps;
            confirming && self.is_offered(cell) && self.selection.pointed() != Some(cell)
        };
        let intent = match gesture {
            Gesture::Click(Some(cell)) if needs_second_tap(cell) => Intent::Point(Some(cell)),
            Gesture::Click(Some(cell))
            | Gesture::Piece {
                cell,
                picked: false,
            } => Intent::Choose(cell),
            Gesture::Cancel => Intent::Cancel,
            // A wobble of the hand is still a click, and the piece stays picked.
            Gesture::Carry { left: false, .. } => return,
            Gesture::Carry { .. } => match self.drop_cell(event) {
                Some(cell) if !self.hud.covers(event.at) => Intent::Place(cell),
                _ => Intent::Cancel,
            },
            _ => return,
        };
        self.intents.write(intent);
    }
}

impl Pointers {
    /// The second press of a double click must not act on whatever the first brought about.
    fn spills_over(&mut self, surface: &Surface, event: &BoardPointer) -> bool {
        let now = LastPress {
            at: event.at,
            time: surface.time.elapsed(),
            scene: (surface.rules.revision(), surface.pause.menu),
            this_frame: true,
        };
        self.last_press.replace(now).is_some_and(|last| {
            // Within one frame the scene has not caught up yet.
            let moves = last.this_frame && event.cell.is_some_and(|cell| surface.is_offered(cell));
            let soon =
                now.time - last.time <= DOUBLE_CLICK + surface.time.delta().min(DOUBLE_CLICK / 2);
            let same_place = last.at.distance(now.at) <= slop(event.id);
            same_place && soon && (last.scene != now.scene || moves)
        })
    }

    fn press(&mut self, surface: &mut Surface, event: &BoardPointer, button: PointerButton) {
        // A release that never came, as when the window lost the pointer, ends here.
        self.contacts.retain(|contact| contact.id != event.id);
        if surface.may_act() || surface.hud.covers(event.at) {
            surface.devices.last_used = Device::Pointer;
            surface.devices.touch = event.id.is_touch();
        }
        let other_fingers = self.contacts.iter().any(|contact| contact.id.is_touch());
        let gesture = if event.id.is_touch() && other_fingers {
            let pinching = surface.may_act() && !surface.hud.covers(event.at);
            let gesture = if pinching {
                Gesture::Pinch
            } else {
                Gesture::Ignored
            };
            for contact in &mut self.contacts {
                contact.gesture = gesture;
            }
            surface.intents.write(Intent::Point(None));
            gesture
        } else if self.spills_over(surface, event) {
            Gesture::Ignored
        } else {
            surface.press(event, button)
        };
        surface.intents.write(Intent::Carry(None));
        self.contacts.push(Contact {
            id: event.id,
            button,
            began_at: event.at,
            at: event.at,
            gesture,
            revision: surface.rules.revision(),
        });
    }

    fn drag(&mut self, surface: &mut Surface, event: &BoardPointer, index: usize) {
        let other = (self.contacts.iter().find(|other| other.id != event.id)).map(|other| other.at);
        let contact = &mut self.contacts[index];
        if let Some(other) = other.filter(|_| contact.gesture == Gesture::Pinch) {
            let spread = event.at.distance(other).max(1.0) / contact.at.distance(other).max(1.0);
            surface.camera.write_batch([
                CameraIntent::Zoom(spread, Some(event.at.midpoint(other))),
                CameraIntent::Pan((event.at - contact.at) / 2.0),
            ]);
        }
        surface.drag(contact, event);
        contact.at = event.at;
    }
}

pub(crate) fn read_pointers(
    mut events: MessageReader<BoardPointer>,
    mut surface: Surface,
    mut pointers: Local<Pointers>,
) {
    if let Some(last) = &mut pointers.last_press {
        last.this_frame = false;
    }
    // A timeout takes the piece out of the hand that is dragging it.
    for contact in &mut pointers.contacts {
        let on_a_piece = matches!(
            contact.gesture,
            Gesture::Piece { .. } | Gesture::Carry { .. }
        );
        if on_a_piece && contact.revision != surface.rules.revision() {
            contact.gesture = Gesture::Ignored;
        }
    }
    for event in events.read() {
        let index = pointers
            .contacts
            .iter()
            .position(|contact| contact.id == event.id);
        match (event.phase, index) {
            (PointerPhase::Press(button), _) => pointers.press(&mut surface, event, button),
            (PointerPhase::Move, Some(index)) => pointers.drag(&mut surface, event, index),
            (PointerPhase::Release(button), Some(index))
                if pointers.contacts[index].button == button =>
            {
                surface.release(pointers.contacts.remove(index).gesture, event);
                surface.intents.write(Intent::Carry(None));
            }
            (PointerPhase::Cancel, Some(index)) => {
                pointers.contacts.remove(index);
                surface
                    .intents
                    .write_batch([Intent::Carry(None), Intent::Point(None)]);
            }
            _ if !surface.may_act() => {}
            (PointerPhase::Move, None) if event.id.is_mouse() => {
                surface.devices.last_used = Device::Pointer;
                surface.devices.touch = false;
            }
            (PointerPhase::Hover, None)
                if surface.devices.last_used == Device::Pointer && !surface.devices.touch =>
            {
                surface.intents.write(Intent::Point(event.cell));
            }
            (PointerPhase::Scroll(notches), _) if !surface.hud.covers(event.at) => {
                let zoom = CameraIntent::Zoom(ZOOM_PER_NOTCH.powf(notches), Some(event.at));
                surface.camera.write(zoom);
            }
            _ => {}
        }
    }
}
