//! The shortcuts that change how the table is shown.

use bevy::prelude::*;
use halma_play::{
    Activity, Awake, Devices, Notices, PauseReason, Pauses, Presentation, Rules, Settings,
};
use halma_words::say;

use crate::{keymap::Shortcut, presses::ShortcutPress, refusal::Refusal};

pub(crate) fn apply_shortcuts(
    mut presses: MessageReader<ShortcutPress>,
    rules: Res<Rules>,
    pauses: Res<Pauses>,
    mut devices: ResMut<Devices>,
    mut settings: ResMut<Settings>,
    mut presentation: ResMut<Presentation>,
    mut awake: ResMut<Awake>,
    mut notices: Notices,
) {
    for &ShortcutPress(device, shortcut) in presses.read() {
        awake.keep();
        devices.wake(device);
        match shortcut {
            Shortcut::HideHud
                if pauses.has(PauseReason::Menu) || rules.activity() != Activity::Match =>
            {
                notices.refuse(Refusal::NoHud);
            }
            Shortcut::HideHud => {
                devices.last_used = device;
                presentation.hide_hud ^= true;
            }
            Shortcut::AllTrails => {
                presentation.all_trails = !(presentation.all_trails && settings.last_moves);
                settings.last_moves = true;
                let shown = match presentation.all_trails {
                    true => say!("toast-all-trails"),
                    false => say!("toast-latest-trail"),
                };
                notices.done(shown);
            }
            // The pages that list the seats handle this shortcut themselves.
            Shortcut::TakeSeat => {}
        }
    }
}
