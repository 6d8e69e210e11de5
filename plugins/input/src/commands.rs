//! Decides who gets a press: a menu, the camera, the game or the board's cursor.

use std::f32::consts::PI;

use bevy::prelude::*;
use halma_play::{
    Action, Animating, Awake, CameraIntent, Device, Devices, FastForward, Hint, Loading, Notice,
    Pause, PauseCause, Pressed, Request, Rules, Seating, Selection, Settings, TurnOrder, Viewpoint,
};

use crate::{CursorPress, DevicePress};

/// Both boards come square to the viewer after a whole number of these.
const ORBIT_STEP: f32 = PI / 12.0;
const TILT_STEP: f32 = PI / 30.0;
const ZOOM_STEP: f32 = 1.2;

fn camera_intent(action: Action) -> Option<CameraIntent> {
    Some(match action {
        Action::OrbitLeft => CameraIntent::Orbit(Vec2::NEG_X * ORBIT_STEP),
        Action::OrbitRight => CameraIntent::Orbit(Vec2::X * ORBIT_STEP),
        Action::TiltUp => CameraIntent::Orbit(Vec2::Y * TILT_STEP),
        Action::TiltDown => CameraIntent::Orbit(Vec2::NEG_Y * TILT_STEP),
        Action::ZoomIn => CameraIntent::Zoom(ZOOM_STEP, None),
        Action::ZoomOut => CameraIntent::Zoom(ZOOM_STEP.recip(), None),
        Action::ResetView => CameraIntent::Reset,
        Action::TopDown => CameraIntent::ToggleTopDown,
        _ => return None,
    })
}

pub(crate) fn route_presses(
    mut presses: MessageReader<DevicePress>,
    (rules, seating, selection): (Res<Rules>, Res<Seating>, Res<Selection>),
    (order, pause, loading): (Res<TurnOrder>, Res<Pause>, Res<Loading>),
    (animating, viewpoint): (Res<Animating>, Res<Viewpoint>),
    mut devices: ResMut<Devices>,
    mut settings: ResMut<Settings>,
    mut hint: ResMut<Hint>,
    mut fast_forward: ResMut<FastForward>,
    mut awake: ResMut<Awake>,
    mut for_menus: MessageWriter<Pressed>,
    mut for_cursor: MessageWriter<CursorPress>,
    mut camera: MessageWriter<CameraIntent>,
    mut requests: MessageWriter<Request>,
    mut notices: MessageWriter<Notice>,
) {
    let is_showing = animating.0 || viewpoint.celebrating;
    for &DevicePress(pressed) in presses.read().filter(|_| loading.is_done()) {
        let Pressed { device, action, .. } = pressed;
        awake.keep();
        devices.wake(device);
        let may_act = devices.may_act(device, &rules, &seating);
        if may_act || pause.menu || action == Action::Pause {
            devices.last_used = device;
        }
        if pause.cause == Some(PauseCause::PadLost)
            && action == Action::Select
            && matches!(device, Device::Pad(_))
        {
            devices.adopt(device, &rules, &seating);
        }
        let escapes =
            (action, device) == (Action::Back, Device::Keyboard) && selection.hand().is_none();

        if let Some(intent) = camera_intent(action) {
            camera.write_batch(may_act.then_some(intent));
        } else if action == Action::FullScreen {
            settings.full_screen ^= true;
        } else if pause.menu {
            for_menus.write(pressed);
        } else if action == Action::Pause || escapes {
            for_menus.write(Pressed::new(device, Action::Pause));
        } else if action == Action::Undo && devices.may_undo(device, &rules, &seating) {
            requests.write(Request::Undo);
        } else if !may_act {
            let mover = seating[rules.to_move()].label();
            let refusal = Notice::Refused(match devices.holder(rules.to_move()) {
                Some(_) => format!("It is {mover}'s turn"),
                None => format!("It is {mover}'s turn. Take that seat under Pause → Players"),
            });
            notices.write_batch((action == Action::Select).then_some(refusal));
        } else if action == Action::Redo {
            requests.write(Request::Redo);
        } else if action == Action::Hint {
            hint.ask(&rules);
        } else if action == Action::Select && FastForward::is_possible(&rules, &seating) {
            fast_forward.0 = true;
        } else {
            if action == Action::Select && is_showing && selection.hand().is_none() {
                camera.write(CameraIntent::Skip);
            } else if order.human().is_some() {
                for_cursor.write(CursorPress(pressed));
            }
        }
    }
}
