//! The keyboard, by what its keys type, so that prompts are true on any layout.

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    platform::collections::HashMap,
    prelude::*,
};
use halma_play::{Action, Device, KeyCapture, Pressed, Settings};

use crate::{DevicePress, repeat::Held};

fn name_of(key: &Key) -> Option<String> {
    match key {
        Key::Character(text) if text == " " => Some("Space".to_owned()),
        Key::Character(text) => Some(text.to_uppercase()),
        Key::Shift | Key::Control | Key::Alt | Key::Super | Key::Meta => None,
        Key::Dead(_) | Key::Unidentified(_) => None,
        named => Some(format!("{named:?}")),
    }
}

pub(crate) fn read_keys(
    mut inputs: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    keys: Res<ButtonInput<KeyCode>>,
    mut capture: ResMut<KeyCapture>,
    mut settings: ResMut<Settings>,
    mut held: ResMut<Held>,
    mut presses: MessageWriter<DevicePress>,
    mut down: Local<HashMap<KeyCode, Action>>,
) {
    let any_down = |codes: &[KeyCode]| {
        (codes.iter()).any(|&code| keys.pressed(code) || keys.just_released(code))
    };
    let shifted = any_down(&[KeyCode::ShiftLeft, KeyCode::ShiftRight]);
    // Alt+Tab, Ctrl+F and the like belong to the desktop or the browser.
    let switching = any_down(&[KeyCode::AltLeft]);
    let commanding = any_down(&[
        KeyCode::ControlLeft,
        KeyCode::ControlRight,
        KeyCode::SuperLeft,
        KeyCode::SuperRight,
    ]);
    for input in inputs.read().filter(|input| !input.repeat) {
        if !input.state.is_pressed() {
            if let Some(action) = down.remove(&input.key_code) {
                held.release(Device::Keyboard, action);
            }
            continue;
        }
        let Some(name) = name_of(&input.logical_key).filter(|_| !switching) else {
            continue;
        };
        let action = match (*capture, settings.keys.action(&name)) {
            (KeyCapture::Binding(action), _) => {
                let backs_out = input.logical_key == Key::Escape && action != Action::Back;
                if !backs_out {
                    settings.keys.bind(action, &name);
                }
                *capture = KeyCapture::None;
                continue;
            }
            (KeyCapture::Typing, _) | (_, None) => continue,
            (_, Some(action)) if commanding && !matches!(action, Action::Undo | Action::Redo) => {
                continue;
            }
            (_, Some(Action::Next)) if shifted && name == "Tab" => Action::Previous,
            (_, Some(Action::Undo)) if shifted => Action::Redo,
            (_, Some(action)) => action,
        };
        down.insert(input.key_code, action);
        presses.write(held.press(Pressed::new(Device::Keyboard, action)));
    }
    if focus_lost.read().count() > 0 {
        held.release_all(Device::Keyboard);
    }
}
