//! The game in a browser. `docs/web.md` gives the contract with the page.

mod files;
mod page;
mod storage;
mod worker;

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
};
use clap::Parser;
use halma_play::{Announcement, Fatal, Pause, PlaySystems, Settings, Thinking};
use halma_sound::HeldBack;

use crate::CommandLine;

/// The flags that make sense as query parameters. Others, as trackers add them, are ignored.
const PARAMETERS: [&str; 7] = [
    "variant",
    "option",
    "seats",
    "turn-seconds",
    "seed",
    "quality",
    "set",
];

/// Starts the game in the page's canvas.
pub fn run() -> AppExit {
    std::panic::set_hook(Box::new(|panic| page::fail(&panic.to_string())));
    let (line, opening) = match flags().and_then(|line| Ok((line.flags.opening(None)?, line))) {
        Ok((opening, line)) => (line, opening),
        Err(reason) => {
            page::fail(&reason);
            return AppExit::Success;
        }
    };
    let verbose = page::parameter("log").iter().any(|level| level == "debug");
    let engine = crate::engine(Window {
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        // The page decides which of the browser's own actions to keep.
        prevent_default_event_handling: false,
        ..default()
    })
    .set(crate::AssetFiles::with_sets_in(assets_url()));
    let mut app = App::new();
    app.insert_resource(Thinking::new(worker::WorkerThinker::default()))
        .insert_resource(halma_ui::TextDialog(page::ask))
        .insert_resource(halma_ui::FontLender(page::lend_font))
        .add_plugins((
            engine
                .disable::<bevy::app::PanicHandlerPlugin>()
                .set(LogPlugin {
                    level: Level::WARN,
                    filter: format!("halma={}", if verbose { "debug" } else { "info" }),
                    ..default()
                }),
            crate::game(storage::BrowserStorage),
            files::plugin,
        ))
        .add_systems(
            Update,
            (
                notice_hiding.before(PlaySystems::Decide),
                notice_silence,
                follow_full_screen,
            ),
        )
        .add_systems(
            Last,
            (
                tell_the_page,
                page::ready.run_if(crate::first_screen_is_ready),
            ),
        );
    crate::launch(&mut app, &line, opening);
    app.run()
}

/// Where the sets are fetched from: `<body data-assets>`, or `assets` beside the page.
fn assets_url() -> String {
    let given = || (web_sys::window()?.document()?.body()?).get_attribute("data-assets");
    given().unwrap_or_else(|| "assets".to_owned())
}

fn flags() -> Result<CommandLine, String> {
    let as_flags =
        |name| (page::parameter(name).into_iter()).map(move |value| format!("--{name}={value}"));
    let words =
        std::iter::once("halma".to_owned()).chain(PARAMETERS.into_iter().flat_map(as_flags));
    CommandLine::try_parse_from(words).map_err(|error| {
        let text = error.to_string();
        let first_line = text.lines().next().unwrap_or_default();
        first_line.trim_start_matches("error: ").replace("'--", "'")
    })
}

/// A hidden tab gets few frames or none, so any frame that spans hidden time counts as hidden.
fn notice_hiding(mut pause: ResMut<Pause>, mut hidden_so_far: Local<f64>) {
    let hidden = page::hidden_millis();
    pause.hidden = std::mem::replace(&mut *hidden_so_far, hidden) != hidden;
}

fn notice_silence(mut held_back: ResMut<HeldBack>) {
    held_back.set_if_neq(HeldBack(!page::is_audible()));
}

/// The browser has the last word: it may refuse full screen or leave it, and never starts in it.
fn follow_full_screen(mut settings: ResMut<Settings>, mut known: Local<Option<bool>>) {
    let switched = known.is_some_and(|known| known != settings.full_screen);
    if switched && settings.full_screen != page::is_full_screen() {
        page::toggle_full_screen();
    }
    let actual = page::is_full_screen();
    if settings.full_screen != actual {
        settings.full_screen = actual;
    }
    *known = Some(actual);
}

fn tell_the_page(mut fatal: MessageReader<Fatal>, mut announcements: MessageReader<Announcement>) {
    if let Some(Fatal(reason)) = fatal.read().next() {
        page::fail(reason);
    }
    for Announcement(text) in announcements.read() {
        page::announce(text);
    }
}
