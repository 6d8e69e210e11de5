//! The log, in the browser's console.
//!
//! Bevy's `LogPlugin` would bring its pattern filter into the download.

use bevy::{
    log::{
        Level,
        tracing_subscriber::{filter::Targets, prelude::*, registry},
    },
    prelude::*,
};

/// Logs to the console, in the same form as Bevy's `LogPlugin`.
pub fn start(verbose: bool) {
    let own_level = if verbose { Level::DEBUG } else { Level::INFO };
    let levels = Targets::new()
        .with_default(Level::WARN)
        .with_target("halma", own_level);
    let console = tracing_wasm::WASMLayer::new(default());
    // Each fails only if the log has been started already.
    tracing_log::LogTracer::init().ok();
    tracing::subscriber::set_global_default(registry().with(levels).with(console)).ok();
}
