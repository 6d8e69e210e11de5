//! The game on Linux, macOS and Windows.

mod console;
mod failure;
mod files;
mod fonts;
mod notices;
mod screen_saver;
mod screenshot;
mod window;

use std::path::{Path, PathBuf};

use bevy::{log::LogPlugin, prelude::*, window::WindowResolution};
use clap::Parser;
use halma_match::{LoadError, Match};
use halma_net::{Invitation, Net, SystemNetwork};
use halma_play::SystemLanguages;
use halma_record::RecordError;
use halma_store::{Arrival, FolderStorage, LINK_FRAGMENT};

use crate::{
    Flags, Opened,
    start::{Start, StartError},
};

const DEFAULT_WINDOW: (u32, u32) = (1280, 720);

/// Plays until the window closes.
pub fn run() -> AppExit {
    console::attach();
    let flags = Flags::try_parse().unwrap_or_else(|usage| failure::exit_with_usage(&usage));

    let start = match start(&flags) {
        Ok(start) => start,
        Err(reason) => return failure::report(&reason.to_string()),
    };
    let arrival = match flags.open.as_ref().map(arrival).transpose() {
        Ok(arrival) => arrival,
        Err(reason) => return failure::report(&reason.to_string()),
    };
    failure::explain_panics();

    let (width, height) = flags.window.unwrap_or(DEFAULT_WINDOW);
    let mut resolution = WindowResolution::new(width, height);
    if flags.screenshot.is_some() {
        resolution.set_scale_factor_override(Some(1.0));
    }
    let window = Window {
        resolution,
        ..default()
    };
    let windows = WindowPlugin {
        // `window::close_when_asked` closes the window, after warning of any unsaved game.
        close_when_requested: false,
        ..crate::engine::windows(window.clone())
    };
    let engine = crate::engine(window)
        .set(windows)
        .set(crate::AssetFiles::with_themes_in(data_folder()));
    let mut app = App::new();
    app.insert_resource(halma_ui::FontLender(fonts::lend))
        .insert_resource(SystemLanguages(sys_locale::get_locales().collect()))
        .add_plugins((
            engine.set(LogPlugin {
                filter: "warn,halma=info".to_owned(),
                ..default()
            }),
            crate::game(FolderStorage(data_folder())),
            halma_store::background_writes,
            halma_sound::plugin,
            screen_saver::plugin,
            failure::plugin,
            files::plugin,
            notices::plugin,
            window::plugin(flags.window.is_some() || flags.screenshot.is_some()),
        ));
    if let Some(path) = &flags.screenshot {
        app.add_plugins(screenshot::plugin(path.clone()));
    }
    let listen = flags.listen.unwrap_or(SystemNetwork::USUAL_ADDRESS);
    let wake = crate::network::waker(&app);
    let network = SystemNetwork::new(data_folder().join("phones"), listen, wake);
    crate::network::plug_in(&mut app, Net::new(network), &flags);
    crate::launch(&mut app, &flags, start);
    app.world_mut().write_message_batch(arrival);
    app.run()
}

/// Why the game that the flags ask for cannot begin.
#[derive(Debug, thiserror::Error)]
enum LaunchError {
    #[error("{} cannot be read: {}", .0.display(), .1)]
    Read(PathBuf, std::io::Error),
    #[error("{} cannot be opened: {}", .0.display(), .1)]
    Open(PathBuf, LoadError),
    #[error("{} cannot be opened: {}. To mirror it, import it under Saved games, or drop it on the window", .0.display(), .1)]
    OtherCorners(PathBuf, LoadError),
    #[error("\"{0}\" is not a link to a game or a table, or part of it is missing")]
    Link(String),
    #[error(transparent)]
    Start(#[from] StartError),
}

fn start(flags: &Flags) -> Result<Option<Start>, LaunchError> {
    let loaded = flags.load.as_deref().map(load).transpose()?;
    Ok(Start::of(flags, loaded)?)
}

/// The game takes it as if it were dropped on the window, or pasted.
fn arrival(opened: &Opened) -> Result<Arrival, LaunchError> {
    match opened {
        Opened::File(path) => Ok(Arrival::File {
            name: files::name_of(path),
            bytes: read(path)?,
        }),
        Opened::Link(link)
            if link.contains(LINK_FRAGMENT) || link.parse::<Invitation>().is_ok() =>
        {
            Ok(Arrival::Text(link.clone()))
        }
        Opened::Link(link) => Err(LaunchError::Link(link.clone())),
    }
}

fn read(path: &Path) -> Result<Vec<u8>, LaunchError> {
    FolderStorage::read_bounded(path).map_err(|error| LaunchError::Read(path.to_owned(), error))
}

fn load(path: &Path) -> Result<Match, LaunchError> {
    Match::from_bytes(&read(path)?).map_err(|error| match error {
        LoadError::Record(RecordError::OtherCorners) => {
            LaunchError::OtherCorners(path.to_owned(), error)
        }
        error => LaunchError::Open(path.to_owned(), error),
    })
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
    chosen
        .map(PathBuf::from)
        .or_else(usual)
        .unwrap_or_else(|| "halma-data".into())
}
