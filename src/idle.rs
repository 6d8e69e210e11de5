//! Lets the window rest when nothing moves, so that a laptop stays cool.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::WindowEvent,
    winit::{UpdateMode, WinitSettings},
};
use halma_play::{Awake, Devices, Loading, Pause, Rules};

const RESTING_FRAME: Duration = Duration::from_secs(1);
/// A pad cannot wake the window, so with one connected it is polled this often.
const POLLING_FRAME: Duration = Duration::from_millis(25);
/// A change takes a few frames to pass through the systems, the HUD and the renderer.
const SETTLING_FRAMES: u32 = 3;
const LONGEST_STEP: Duration = Duration::from_millis(250);
const STEP_AFTER_REST: Duration = Duration::from_millis(17);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, pace_frames);
}

fn pace_frames(
    mut awake: ResMut<Awake>,
    mut events: MessageReader<WindowEvent>,
    rules: Res<Rules>,
    loading: Res<Loading>,
    devices: Res<Devices>,
    pause: Res<Pause>,
    mut winit: ResMut<WinitSettings>,
    mut time: ResMut<Time<Virtual>>,
    mut quiet_frames: Local<u32>,
    mut frames_awake: Local<u32>,
) {
    // Raw motion arrives even while the mouse is over another window.
    let ours = (events.read()).filter(|event| !matches!(event, WindowEvent::MouseMotion(_)));
    let stirred = ours.count() > 0 || rules.is_changed() || !loading.is_done();
    *quiet_frames = if awake.take() || stirred {
        0
    } else {
        quiet_frames.saturating_add(1)
    };

    let resting = *quiet_frames >= SETTLING_FRAMES;
    if *quiet_frames == SETTLING_FRAMES {
        debug!("at rest");
    }
    let mode = match resting {
        false => UpdateMode::Continuous,
        true if devices.pads.is_empty() || pause.hidden => {
            UpdateMode::reactive_low_power(RESTING_FRAME)
        }
        true => UpdateMode::reactive_low_power(POLLING_FRAME),
    };
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
    // Otherwise an animation that starts after a rest would skip its beginning. The rest's gap
    // reaches the clock through the renderer, a frame or two late.
    *frames_awake = if resting {
        0
    } else {
        frames_awake.saturating_add(1)
    };
    time.set_max_delta(if *frames_awake < SETTLING_FRAMES {
        STEP_AFTER_REST
    } else {
        LONGEST_STEP
    });
}
