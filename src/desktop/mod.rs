//! The game on Linux, macOS and Windows.

mod failure;
mod files;
mod fonts;
mod screenshot;
mod window;

use std::path::PathBuf;

use bevy::{log::LogPlugin, prelude::*, window::WindowResolution};
use clap::Parser;
use halma_play::Opening;
use halma_store::FolderStorage;

use crate::{CommandLine, Flags};

const DEFAULT_WINDOW: (u32, u32) = (1280, 720);

/// Plays until the window closes.
pub fn run() -> AppExit {
    let line = CommandLine::try_parse().unwrap_or_else(|usage| failure::exit_with_usage(&usage));
    let flags = &line.flags;
    let opening = match opening(flags) {
        Ok(opening) => opening,
        Err(reason) => return failure::report(&reason),
    };
    failure::explain_panics();

    let (width, height) = flags.window.unwrap_or(DEFAULT_WINDOW);
    let mut resolution = WindowResolution::new(width, height);
    if flags.screenshot.is_some() {
        resolution.set_scale_factor_override(Some(1.0));
    }
    let engine = crate::engine(Window {
        resolution,
        ..default()
    })
    .set(crate::AssetFiles::with_sets_in(data_folder()));
    let mut app = App::new();
    app.insert_resource(halma_ui::FontLender(fonts::lend))
        .add_plugins((
            engine.set(LogPlugin {
                filter: "warn,halma=info".to_owned(),
                ..default()
            }),
            crate::game(FolderStorage(data_folder())),
            failure::plugin,
            files::plugin,
            window::plugin(flags.window.is_some() || flags.screenshot.is_some()),
        ));
    if let Some(path) = &flags.screenshot {
        app.add_plugins(screenshot::plugin(path.clone()));
    }
    crate::launch(&mut app, &line, opening);
    app.run()
}

fn opening(flags: &Flags) -> Result<Option<Opening>, String> {
    flags.opening(flags.load.as_deref().map(files::open).transpose()?)
}

fn data_folder() -> PathBuf {
    let chosen = std::env::var_os("HALMA_DATA_DIR").filter(|folder| !folder.is_empty());
    let usual = || {
        Some(
            directories::ProjectDirs::from("", "", "Halma")?
                .data_dir()
                .to_owned(),
        )
    };
    (chosen.map(PathBuf::from).or_else(usual)).unwrap_or_else(|| "halma-data".into())
}
