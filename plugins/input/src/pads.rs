//! Gamepads: buttons, sticks, rumble, and coming and going.

use std::time::Duration;

use bevy::{
    input::gamepad::{
        GamepadButtonStateChangedEvent, GamepadConnectionEvent, GamepadRumbleIntensity,
        GamepadRumbleRequest,
    },
    platform::collections::HashMap,
    prelude::*,
};
use halma_play::{
    Action, Activity, Awake, CameraIntent, Device, Devices, Pause, PauseCause, Player, Pressed,
    Rules, Seating, Settings, TurnBegan,
};

use crate::{DevicePress, repeat::Held};

/// A stick counts as pushed beyond the first and as let go within the second.
const PUSHED: f32 = 0.6;
const LET_GO: f32 = 0.35;
const ORBIT_DEAD_ZONE: f32 = 0.2;
const ORBIT_RADIANS_PER_SECOND: f32 = 1.9;

fn action_of(button: GamepadButton) -> Option<Action> {
    Some(match button {
        GamepadButton::DPadUp => Action::Up,
        GamepadButton::DPadDown => Action::Down,
        GamepadButton::DPadLeft => Action::Left,
        GamepadButton::DPadRight => Action::Right,
        GamepadButton::South => Action::Select,
        GamepadButton::East => Action::Back,
        GamepadButton::North => Action::Hint,
        GamepadButton::West => Action::Undo,
        GamepadButton::LeftThumb => Action::Redo,
        GamepadButton::LeftTrigger => Action::Previous,
        GamepadButton::RightTrigger => Action::Next,
        GamepadButton::LeftTrigger2 => Action::ZoomOut,
        GamepadButton::RightTrigger2 => Action::ZoomIn,
        GamepadButton::Start => Action::Pause,
        GamepadButton::Select => Action::TopDown,
        GamepadButton::RightThumb => Action::ResetView,
        _ => return None,
    })
}

/// A desktop hands a pad's presses to every program at once. Browsers see to this themselves.
fn is_listening(window: &Window) -> bool {
    window.focused || cfg!(target_arch = "wasm32")
}

pub(crate) fn track_pads(
    mut connections: MessageReader<GamepadConnectionEvent>,
    rules: Res<Rules>,
    mut devices: ResMut<Devices>,
    mut held: ResMut<Held>,
    mut pause: ResMut<Pause>,
) {
    for connection in connections.read() {
        let (pad, device) = (connection.gamepad, Device::Pad(connection.gamepad));
        if connection.connected() {
            if !devices.pads.contains(&pad) {
                devices.pads.push(pad);
            }
            continue;
        }
        if devices.is_in_use(device) && rules.activity() == Activity::Match && rules.is_live() {
            pause.cause = Some(PauseCause::PadLost);
        }
        devices.unplug(pad);
        held.release_all(device);
    }
}

pub(crate) fn read_buttons(
    mut changes: MessageReader<GamepadButtonStateChangedEvent>,
    window: Single<&Window>,
    mut held: ResMut<Held>,
    mut presses: MessageWriter<DevicePress>,
) {
    for change in changes.read() {
        let device = Device::Pad(change.entity);
        match action_of(change.button) {
            Some(action) if change.state.is_pressed() && is_listening(&window) => {
                presses.write(held.press(Pressed::new(device, action)));
            }
            Some(action) => held.release(device, action),
            None => {}
        }
    }
}

pub(crate) fn read_sticks(
    time: Res<Time>,
    pads: Query<(Entity, &Gamepad)>,
    window: Single<&Window>,
    rules: Res<Rules>,
    seating: Res<Seating>,
    devices: Res<Devices>,
    mut held: ResMut<Held>,
    mut awake: ResMut<Awake>,
    mut presses: MessageWriter<DevicePress>,
    mut camera: MessageWriter<CameraIntent>,
    mut pushed: Local<HashMap<Entity, Pressed>>,
) {
    for (pad, gamepad) in &pads {
        let device = Device::Pad(pad);
        let stick = gamepad.left_stick() * Vec2::new(1.0, -1.0);
        let turned_away =
            |earlier: &Pressed| earlier.direction.is_some_and(|way| way.dot(stick) < LET_GO);
        if let Some(earlier) = pushed.get(&pad).copied().filter(turned_away) {
            held.release(device, earlier.action);
            pushed.remove(&pad);
        }
        if !is_listening(&window) {
            continue;
        }
        if stick.length() > PUSHED && !pushed.contains_key(&pad) {
            let action = match (stick.x.abs() > stick.y.abs(), stick.x > 0.0, stick.y > 0.0) {
                (true, true, _) => Action::Right,
                (true, false, _) => Action::Left,
                (false, _, true) => Action::Down,
                (false, _, false) => Action::Up,
            };
            let pressed = Pressed {
                device,
                action,
                direction: Some(stick.normalize()),
            };
            pushed.insert(pad, pressed);
            presses.write(held.press(pressed));
        }

        let orbit = gamepad.right_stick();
        if orbit.length() > ORBIT_DEAD_ZONE && devices.may_act(device, &rules, &seating) {
            awake.keep();
            let turn = orbit * orbit.length() * ORBIT_RADIANS_PER_SECOND * time.delta_secs();
            camera.write(CameraIntent::Orbit(turn * Vec2::new(1.0, 0.6)));
        }
    }
}

pub(crate) fn rumble(
    mut turns: MessageReader<TurnBegan>,
    settings: Res<Settings>,
    devices: Res<Devices>,
    mut rumbles: MessageWriter<GamepadRumbleRequest>,
) {
    for turn in turns.read() {
        let open = Some(devices.last_used).filter(|&device| !devices.is_bound(device));
        if let Some(Device::Pad(gamepad)) = devices.holder(turn.seat).or(open)
            && turn.player == Player::Human
            && settings.rumble
        {
            rumbles.write(GamepadRumbleRequest::Add {
                gamepad,
                duration: Duration::from_millis(160),
                intensity: GamepadRumbleIntensity::weak_motor(0.6),
            });
        }
    }
}
