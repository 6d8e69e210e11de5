//! Where the camera is asked to be.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;
use halma_play::{
    Activity, CameraIntent, CellsOnScreen, Rearranged, Rules, Seating, Settings, TurnBegan,
    new_game_began,
};
use halma_rules::{Board, Seat};

use crate::{Layout, Layouts};

const LOWEST_PITCH: f32 = 25.0 * PI / 180.0;
const TITLE_PITCH: f32 = 40.0 * PI / 180.0;
const PLAY_PITCH: f32 = 57.0 * PI / 180.0;
/// An upright screen has height to spare, and a steeper view spends it on larger cells.
const UPRIGHT_PITCH: f32 = 72.0 * PI / 180.0;
const TITLE_YAW: f32 = -0.2;
const MOST_ZOOM: f32 = 3.5;

/// One framing of the board.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Shot {
    pub yaw: f32,
    pub pitch: f32,
    pub zoom: f32,
    pub pan: Vec2,
    pub stage: Rect,
}

impl Shot {
    /// This share of the way to `goal`, or `goal` itself once the rest would not show.
    pub fn towards(self, goal: Self, share: f32) -> Self {
        let turn = (goal.yaw - self.yaw + PI).rem_euclid(TAU) - PI;
        let ratios = turn.abs() + (goal.pitch - self.pitch).abs() + (goal.zoom - self.zoom).abs();
        let pixels = self.pan.distance(goal.pan)
            + self.stage.min.distance(goal.stage.min)
            + self.stage.max.distance(goal.stage.max);
        if ratios < 0.001 && pixels < 0.5 {
            return goal;
        }
        Self {
            yaw: self.yaw + turn * share,
            pitch: self.pitch.lerp(goal.pitch, share),
            zoom: self.zoom.lerp(goal.zoom, share),
            pan: self.pan.lerp(goal.pan, share),
            stage: Rect {
                min: self.stage.min.lerp(goal.stage.min, share),
                max: self.stage.max.lerp(goal.stage.max, share),
            },
        }
    }
}

/// The usual view, and what the players have done to it.
#[derive(Resource, Default)]
pub(super) struct Rig {
    home_yaw: f32,
    on_title: bool,
    tabletop: bool,
    turn: f32,
    tilt: f32,
    /// Above 1, so that the default shows the whole board.
    magnification: f32,
    pan: Vec2,
    top_down: bool,
    stage: Rect,
    cut: bool,
}

impl Rig {
    pub fn is_top_down(&self) -> bool {
        self.top_down || (self.tabletop && !self.on_title)
    }

    /// Whether to arrive at once.
    pub fn take_cut(&mut self) -> bool {
        std::mem::take(&mut self.cut)
    }

    pub fn shot(&mut self, stage: Rect) -> Shot {
        self.stage = stage;
        let room_to_pan = stage.half_size() * self.magnification;
        self.pan = self.pan.clamp(-room_to_pan, room_to_pan);
        Shot {
            yaw: self.home_yaw + self.turn,
            pitch: self.pitch(),
            zoom: 1.0 + self.magnification,
            pan: self.pan,
            stage,
        }
    }

    fn home_pitch(&self) -> f32 {
        match self.on_title {
            true => TITLE_PITCH,
            false if self.stage.height() > 1.1 * self.stage.width() => UPRIGHT_PITCH,
            false => PLAY_PITCH,
        }
    }

    fn pitch(&self) -> f32 {
        if self.is_top_down() {
            FRAC_PI_2
        } else {
            (self.home_pitch() + self.tilt).clamp(LOWEST_PITCH, FRAC_PI_2)
        }
    }

    fn reset(&mut self) {
        (self.turn, self.tilt, self.magnification) = (0.0, 0.0, 0.0);
        self.top_down = false;
    }

    fn orbit(&mut self, by: Vec2) {
        let pitch = (self.pitch() + by.y).clamp(LOWEST_PITCH, FRAC_PI_2);
        self.turn += by.x;
        self.tilt = pitch - self.home_pitch();
        self.top_down = false;
    }

    fn zoom(&mut self, factor: f32, about: Option<Vec2>) {
        let old = 1.0 + self.magnification;
        let new = (old * factor).clamp(1.0, MOST_ZOOM);
        let fixed = about.map_or(Vec2::ZERO, |point| point - self.stage.center());
        self.pan = fixed + (self.pan - fixed) * new / old;
        self.magnification = new - 1.0;
    }
}

/// The yaw that puts a seat's start nearest the viewer, with the board's rows still level.
fn yaw_for(rules: &Rules, layout: &Layout, seat: Seat) -> f32 {
    let variant = rules.variant();
    let sets: Vec<_> = variant.sets_of(seat).collect();
    let start = layout.middle_of(variant.start(sets[(sets.len() - 1) / 2]));
    let bearing = start.x.atan2(start.z);
    match rules.board() {
        Board::Star => bearing,
        Board::Square(_) => bearing + PI / 4.0,
    }
}

pub(super) fn follow_game(
    mut rearranged: MessageReader<Rearranged>,
    mut turns: MessageReader<TurnBegan>,
    rules: Res<Rules>,
    seating: Res<Seating>,
    settings: Res<Settings>,
    layouts: Res<Layouts>,
    mut rig: ResMut<Rig>,
) {
    let facing = |seat| yaw_for(&rules, layouts.of(rules.board()), seat);
    rig.on_title = rules.activity() == Activity::Showcase;
    rig.tabletop = settings.tabletop;
    if new_game_began(&mut rearranged) || layouts.is_added() {
        let people = rules.variant().seats();
        let people: Vec<_> = people.filter(|&seat| seating.is_human(seat)).collect();
        rig.reset();
        rig.home_yaw = match people[..] {
            _ if rig.on_title => TITLE_YAW,
            [only] => facing(only),
            _ => 0.0,
        };
    }
    for turn in turns.read() {
        if settings.face_player && !settings.tabletop && seating.is_human(turn.seat) {
            rig.home_yaw = facing(turn.seat);
            rig.turn = 0.0;
        }
    }
}

pub(super) fn follow_intents(
    mut intents: MessageReader<CameraIntent>,
    on_screen: Res<CellsOnScreen>,
    selection: Res<halma_play::Selection>,
    mut rig: ResMut<Rig>,
) {
    for &intent in intents.read() {
        match intent {
            CameraIntent::Orbit(by) => rig.orbit(by),
            CameraIntent::Zoom(factor, about) => {
                let cursor = selection.pointed().and_then(|cell| on_screen.get(cell));
                rig.zoom(factor, about.or(cursor));
            }
            CameraIntent::Pan(by) => rig.pan += by,
            CameraIntent::Reveal(cell) => {
                if let Some(point) = on_screen.get(cell) {
                    let inner = rig.stage.inflate(-on_screen.pitch);
                    rig.pan += point.max(inner.min).min(inner.max) - point;
                }
            }
            CameraIntent::Reset => rig.reset(),
            CameraIntent::ToggleTopDown => {
                rig.top_down = !rig.top_down;
                rig.tilt = 0.0;
            }
            CameraIntent::Skip => rig.cut = true,
        }
    }
}
