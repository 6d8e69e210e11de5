//! The list of saved games.

use bevy::prelude::*;
use halma_store::Share;
use halma_words::say;

use crate::{
    kit::{Canvas, Part, Place, icon},
    navigation::{AddPage, Menu},
    parts::library::{self, Library},
};

const GAMES_TO_A_PAGE: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Saves, show)
        .add_systems(OnEnter(Menu::Saves), refresh);
}

/// Reloads the list, since another window may have saved games.
fn refresh(mut library: Library) {
    library.games.refresh(&mut library.store);
}

fn show(
    mut canvas: Canvas,
    library: Library,
    mut shares: MessageWriter<Share>,
    mut page: Local<usize>,
) {
    let games = library.games.matches();
    let pages: Vec<_> = (0..games.len().div_ceil(GAMES_TO_A_PAGE)).collect();
    *page = (*page).min(pages.len().saturating_sub(1));
    canvas.menu(
        say!("saved-games"),
        Place::Centre(520.0),
        1,
        |part, form| {
            if part == Part::Footer {
                let (import, paste) = form.pair(
                    |form| form.button("import", icon::IMPORT, say!("saves-import")),
                    |form| form.button("paste-link", icon::LINK, say!("saves-paste")),
                );
                shares.write_batch(import.then_some(Share::Import));
                shares.write_batch(paste.then_some(Share::Paste));
                return;
            }
            library.warn(form);
            if games.is_empty() {
                form.note(say!("saves-empty"));
                form.note(say!("saves-drop"));
            } else if pages.len() > 1 {
                let name = |page: &usize| say!("count-of", number = page + 1, total = pages.len());
                form.choice("page", say!("saves-page"), &mut *page, &pages, name);
            }
            for game in games.chunks(GAMES_TO_A_PAGE).nth(*page).unwrap_or_default() {
                if library::card(form, game, 64.0) {
                    form.open(Menu::Save(game.id().to_string()));
                }
            }
            if let Some(first) = games.get(*page * GAMES_TO_A_PAGE) {
                form.controls.prefer(&format!("game-{}", first.id()));
            }
            if form.button("backup", icon::EXPORT, say!("backup-open")) {
                form.open(Menu::Backup);
            }
        },
    );
}
