//! The game in a browser. `docs/dev/web.md` gives the contract with the page.

mod address;
mod files;
mod fonts;
mod keeping;
mod languages;
mod log;
mod net;
mod notices;
mod page;
mod sound;
mod storage;
mod worker;

use bevy::prelude::*;
use halma_net::{Failure, TableNews};
use halma_play::{Announcement, Fatal, PauseReason, Pauses, PlaySystems, Settings, Thinking};
use halma_store::Arrival;

use crate::{AssetFiles, KeepScreenOn, start::Start};

/// Starts the game in the page's canvas.
pub fn run() -> AppExit {
    std::panic::set_hook(Box::new(|panic| page::fail(&panic.to_string())));
    log::start(address::asks_for_debug_log());
    let mut flags = match address::command_line() {
        Ok(flags) => flags,
        Err(reason) => return refuse(&reason),
    };
    let mut start = match Start::of(&flags, None) {
        Ok(start) => start,
        Err(reason) => return refuse(&reason.to_string()),
    };
    let window = Window {
        canvas: Some("#game".to_owned()),
        // The first frame is drawn at this size times the pixel ratio, which the page has limited
        // for the canvas's own size. Bevy's default can be more than a phone's largest texture.
        resolution: page::canvas_size().unwrap_or((1, 1)).into(),
        fit_canvas_to_parent: true,
        // The page decides which of the browser's own actions to keep.
        prevent_default_event_handling: false,
        ..default()
    };
    let mut app = App::new();
    app.insert_resource(Thinking::new(worker::WorkerThinker::default()))
        .insert_resource(halma_ui::TextOverlay {
            open: |label, text, rect| {
                page::begin_typing(
                    label,
                    text,
                    rect.min.x,
                    rect.min.y,
                    rect.width(),
                    rect.height(),
                )
            },
            read: || (page::typed_text(), page::typing_end()),
            close: page::end_typing,
        })
        .add_plugins((
            crate::engine(window).set(AssetFiles::with_themes_in(page::assets_url())),
            crate::game_around(halma_play::plugin_without_thinker, storage::BrowserStorage),
            files::plugin,
            fonts::plugin,
            keeping::plugin,
            languages::plugin,
            notices::plugin,
            sound::plugin,
        ))
        .add_systems(
            Update,
            (
                notice_hiding.before(PlaySystems::Decide),
                follow_full_screen,
            ),
        )
        .add_systems(
            Last,
            (
                tell_the_page,
                show_first_screen.run_if(crate::first_screen_is_ready),
                forget_table.run_if(resource_removed::<halma_net::Session>),
            ),
        );
    if let Some(record) = page::restored_game() {
        start = None;
        app.world_mut().write_message(Arrival::Text(record));
    } else {
        match address::take_invitation() {
            Some(Ok(invitation)) => flags.join = Some(invitation),
            Some(Err(_)) => drop(
                app.world_mut()
                    .write_message(TableNews::Failed(Failure::BadCode)),
            ),
            None => {}
        }
    }
    let net = net::net(&app);
    crate::network::plug_in(&mut app, net, &flags);
    crate::launch(&mut app, &flags, start);
    app.run()
}

fn refuse(reason: &str) -> AppExit {
    page::fail(reason);
    AppExit::Success
}

/// A table's code stays in the address until the table is left, so that a reload returns to it.
fn forget_table() {
    page::forget_parameter("join");
}

fn show_first_screen() {
    address::forget_new_game();
    page::ready();
}

/// A hidden tab gets few frames or none, so any frame that spans hidden time counts as hidden.
fn notice_hiding(mut pauses: ResMut<Pauses>, mut hidden_so_far: Local<f64>) {
    let hidden = page::hidden_millis();
    let was_hidden = std::mem::replace(&mut *hidden_so_far, hidden) != hidden;
    pauses.set(PauseReason::Hidden, was_hidden);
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

fn tell_the_page(
    mut fatal: MessageReader<Fatal>,
    mut announcements: MessageReader<Announcement>,
    keep_on: Res<KeepScreenOn>,
) {
    if keep_on.is_changed() {
        page::keep_screen_on(keep_on.0);
    }
    if let Some(Fatal(reason)) = fatal.read().next() {
        page::fail(reason);
    }
    for Announcement(text) in announcements.read() {
        page::announce(text);
    }
}
