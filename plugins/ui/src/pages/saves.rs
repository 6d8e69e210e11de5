//! The saved games.

use bevy::prelude::*;
use bevy_egui::egui;
use chrono::{DateTime, Local as LocalTime};
use halma_play::{Activity, Request};
use halma_store::{SavedGame, SavedGames, Store, Transfer};

use super::pause::share_buttons;
use crate::{
    Page,
    kit::{Form, Menu, Part, Place, icon, picture},
    navigation::Question,
    words::{self, counted},
};

const GAMES_TO_A_LEAF: usize = 20;
const MAX_TITLE_CHARS: usize = 40;
/// For those who have only a pad to write with.
const READY_MADE_TITLES: [&str; 6] = [
    "",
    "Family game",
    "To finish",
    "A close one",
    "My best",
    "Practice",
];

/// Puts a saved game on the table as it is stored now: another window may have played on.
pub(super) fn open(
    id: &str,
    games: &mut SavedGames,
    store: &mut Store,
    requests: &mut MessageWriter<Request>,
) -> bool {
    let opened =
        SavedGame::read(store, id).map(|game| requests.write(Request::begin(game.opening)));
    if opened.is_none() {
        games.refresh(store);
    }
    opened.is_some()
}

fn title_of(game: &SavedGame) -> String {
    let names: Vec<_> = game
        .opening
        .seating
        .seats
        .iter()
        .map(|seat| seat.label())
        .collect();
    game.record
        .title
        .clone()
        .unwrap_or_else(|| names.join(", "))
}

fn game_card(form: &mut Form, game: &SavedGame, size: f32) -> bool {
    let opening = &game.opening;
    let date =
        (game.record.date).and_then(|date| DateTime::from_timestamp(date.try_into().ok()?, 0));
    let date = date.map(|date| {
        date.with_timezone(&LocalTime)
            .format("%-d %b %Y, %H:%M · ")
            .to_string()
    });
    let state = if game.is_unfinished() {
        counted(game.record.moves.len(), "turn")
    } else {
        "Finished".to_owned()
    };
    let mut detail = format!(
        "{}\n{}{state}",
        words::variant_name(opening.game.variant()),
        date.unwrap_or_default()
    );
    if game.record.title.is_some() {
        let names: Vec<_> = opening
            .seating
            .seats
            .iter()
            .map(|seat| seat.label())
            .collect();
        detail = format!("{}\n{detail}", names.join(", "));
    }
    let paint = |painter: &egui::Painter, rect| {
        picture::position(painter, rect, &opening.game, &opening.seating)
    };
    form.card(&title_of(game), &detail, size, false, paint)
}

pub(super) fn show_list(
    mut menu: Menu,
    games: Res<SavedGames>,
    mut transfers: MessageWriter<Transfer>,
    mut leaf: Local<usize>,
) {
    let leaves: Vec<_> = (0..games.len().div_ceil(GAMES_TO_A_LEAF)).collect();
    *leaf = (*leaf).min(leaves.len().saturating_sub(1));
    menu.page("Saved games", Place::Centre(520.0), 1, |part, form, pages| {
        if part == Part::Footer {
            let (import, paste) = form.pair(
                |form| form.button(icon::IMPORT, "Import a file"),
                |form| !cfg!(target_arch = "wasm32") && form.button(icon::LINK, "Paste link"),
            );
            transfers.write_batch(import.then_some(Transfer::Import).or(paste.then_some(Transfer::PasteLink)));
            return;
        }
        if games.is_empty() {
            form.note("Every game is saved here as you play. You can also drop a record on the window.");
        } else if leaves.len() > 1 {
            form.choice("Page", &mut *leaf, &leaves, |leaf| format!("{} of {}", leaf + 1, leaves.len()));
        }
        for game in games.iter().skip(*leaf * GAMES_TO_A_LEAF).take(GAMES_TO_A_LEAF) {
            if game_card(form, game, 64.0) {
                pages.open(Page::Save(game.id.clone()));
            }
        }
    });
}

pub(super) fn show_one(
    mut menu: Menu,
    mut games: ResMut<SavedGames>,
    mut store: ResMut<Store>,
    mut requests: MessageWriter<Request>,
    mut transfers: MessageWriter<Transfer>,
) {
    let Page::Save(id) = menu.pages.current().clone() else {
        return;
    };
    let Some(game) = games.iter().find(|game| game.id == id) else {
        return menu.pages.close();
    };
    let stored_title = game.record.title.clone().unwrap_or_default();
    let mut title = stored_title.clone();
    let (mut play, mut replay) = (false, false);
    menu.page(
        "Saved game",
        Place::Centre(480.0),
        1,
        |part, form, pages| {
            if part == Part::Footer {
                let verb = if game.is_unfinished() {
                    "Continue"
                } else {
                    "Open"
                };
                let (played, replayed) = form.pair(
                    |form| form.primary(icon::PLAY, verb),
                    |form| form.button(icon::REPLAY, "Replay"),
                );
                (play, replay) = (play || played, replayed);
                return;
            }
            play = game_card(form, game, 88.0);
            form.field("Title", &mut title, "None", MAX_TITLE_CHARS);
            let name = |title: &String| {
                if READY_MADE_TITLES[1..].contains(&title.as_str()) {
                    title.clone()
                } else {
                    "…".to_owned()
                }
            };
            form.choice(
                "Ready-made title",
                &mut title,
                &READY_MADE_TITLES.map(String::from),
                name,
            );
            transfers
                .write_batch(share_buttons(form).map(|transfer| transfer(game.record.clone())));
            if form.button(icon::DELETE, "Delete") {
                pages.open(Page::Confirm(Question::Delete(id.clone())));
            }
        },
    );
    if title != stored_title {
        games.rename(&mut store, &id, &title);
    }
    let opened = (play || replay) && open(&id, &mut games, &mut store, &mut requests);
    if opened && replay {
        requests.write(Request::Enter(Activity::Replay));
    }
}
