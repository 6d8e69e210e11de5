//! Ends with a plain message when the game cannot go on.

use bevy::prelude::*;
use halma_play::Fatal;

/// Bevy reports these only by panicking: what the panic says, and what the player is told.
const KNOWN_PANICS: [(&str, &str); 4] = [
    ("Unable to find a GPU", NO_ADAPTER),
    ("Failed to create wgpu surface", NO_ADAPTER),
    ("FailedToCreateSurface", NO_ADAPTER),
    (
        "Failed to build event loop",
        "no display was found. Halma needs a desktop (on Linux, X11 or Wayland); halma-cli runs without one",
    ),
];
const NO_ADAPTER: &str = "no graphics adapter was found. Halma needs Vulkan, Metal or DirectX 12; \
                          on Debian and Ubuntu, install mesa-vulkan-drivers";

pub fn plugin(app: &mut App) {
    app.add_systems(Last, exit_on_fatal);
}

pub fn report(reason: &str) -> AppExit {
    eprintln!("halma: {reason}");
    // A release build has no console there.
    if cfg!(all(windows, not(debug_assertions))) {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Halma").set_description(reason).show();
    }
    AppExit::error()
}

pub fn explain_panics() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        match KNOWN_PANICS.iter().find(|(sign, _)| message.contains(sign)) {
            Some((_, reason)) => {
                report(reason);
                std::process::exit(1);
            }
            None => usual(panic),
        }
    }));
}

fn exit_on_fatal(mut fatal: MessageReader<Fatal>, mut exit: MessageWriter<AppExit>) {
    if let Some(Fatal(reason)) = fatal.read().next() {
        exit.write(report(reason));
    }
}
