//! Keyboards of every layout, and pads under Steam.

use bevy::{input::gamepad::GamepadRumbleRequest, prelude::*};
use halma_input::{Keymap, Rebinding, Shortcut, SteamInput};
use halma_play::{Action, Device, Devices, Presentation, Settings, Viewpoint};

use crate::support::*;

#[test]
fn letters_go_by_their_place_on_other_scripts_and_by_what_they_type_on_latin_ones() {
    let mut table = Table::whole_playing(opening("star-2", "d1-e5 n1-m5 b1-f4 n4-m9"));
    let undoing = [
        ("Russian", KeyCode::KeyZ, "я", None),
        ("Greek", KeyCode::KeyZ, "ζ", Some(KeyCode::ControlLeft)),
        ("AZERTY", KeyCode::KeyW, "z", None),
    ];
    for (undone, (layout, code, letter, modifier)) in (1..).zip(undoing) {
        table.physical_key(code, letter, modifier);
        assert_eq!(table.rules().ply(), 4 - undone, "{layout}");
    }
    table.physical_key(KeyCode::KeyZ, "y", None);
    assert_eq!(
        table.rules().ply(),
        2,
        "QWERTZ has Redo where QWERTY has Undo"
    );
    table.physical_key(KeyCode::KeyT, "е", None);
    assert!(
        table.get::<Viewpoint>().top_down,
        "a Cyrillic е is not a Latin e"
    );

    table.edit::<Rebinding>().0 = Some(Action::Hint.into());
    table.physical_key(KeyCode::KeyG, "п", None);
    assert_eq!(table.settings().keys.key(Action::Hint), "G");
}

#[test]
fn shortcuts_and_actions_trade_keys_and_never_share_one() {
    let mut table = Table::whole_playing(opening("star-2", ""));
    let keys = |table: &Table| {
        let keymap = Keymap::new(table.get::<Settings>(), table.get::<Presentation>());
        [Action::Hint.into(), Shortcut::HideHud.into()]
            .map(|binding| keymap.key(binding).unwrap_or("").to_owned())
    };
    table.edit::<Rebinding>().0 = Some(Shortcut::HideHud.into());
    table.letter("h");
    assert_eq!(keys(&table), ["V", "H"]);
    table.edit::<Rebinding>().0 = Some(Action::Hint.into());
    table.letter("h");
    assert_eq!(keys(&table), ["H", "V"]);

    // Settings saved before the shortcut existed may have bound its key to another action.
    table.settings().keys.bind(Action::Hint, "V");
    table.letter("v");
    assert_eq!(keys(&table), ["V", ""]);
    assert!(!table.get::<Presentation>().hide_hud);
}

#[test]
fn a_pad_that_steam_has_copied_counts_once() {
    const DUALSHOCK: (u16, u16) = (0x054c, 0x09cc);
    const STEAMS_COPY: (u16, u16) = (0x28de, 0x11ff);
    let mut table = Table::whole_playing(opening("star-2", "d1-e5 n1-m5 b1-f4"));
    *table.edit::<SteamInput>() = SteamInput::from_list("0x045e/0x02ea,nonsense, 0x054C/0x09CC");
    let real = table.plug_in_model(Some(DUALSHOCK));
    assert_eq!(table.get::<Devices>().pads, [real], "there is no copy yet");
    let copy = table.plug_in_model(Some(STEAMS_COPY));
    let unlisted = table.plug_in_model(Some((0x1234, 0x5678)));
    assert_eq!(table.get::<Devices>().pads, [copy, unlisted]);
    table.button(real, GamepadButton::West);
    table.button(copy, GamepadButton::West);
    assert_eq!(table.rules().ply(), 2);

    *table.edit::<SteamInput>() = SteamInput::from_list("");
    table.unplug(unlisted);
    assert_eq!(
        table.get::<Devices>().pads,
        [real],
        "Steam did not start the game"
    );
}

#[test]
fn rumble_can_be_switched_off() {
    let mut table = Table::whole_playing(opening("star-2", ""));
    let pad = table.plug_in();
    for seat in table.rules().variant().seats() {
        table.edit::<Devices>().assign(seat, Some(Device::Pad(pad)));
    }
    let rumbles_after = |table: &mut Table, play| {
        let mut cursor = table
            .get::<Messages<GamepadRumbleRequest>>()
            .get_cursor_current();
        table.play_text(play);
        let count = |_| {
            table.frames(1);
            cursor.read(table.get()).count()
        };
        (0..60).map(count).sum::<usize>()
    };
    assert_eq!(rumbles_after(&mut table, "d1-e5"), 1);
    for id in ["pause", "settings", "rumble", "close", "resume"] {
        table.click_id(id);
    }
    assert_eq!(rumbles_after(&mut table, "n1-m5"), 0);
}
