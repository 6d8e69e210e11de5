//! One file that holds everything, and restoring from it.

use bevy::prelude::*;
use halma_store::Share;

use crate::{
    kit::{Canvas, Place, icon, theme::BRASS},
    navigation::{AddPage, Menu},
    parts::library::Library,
};

const BACK_UP: &str = "Keep your games, statistics, progress and settings as one file.";
const RESTORE: &str = "Add a backup's games, statistics and progress to these, \
    and take its settings. Nothing is deleted.";

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Backup, show);
}

fn show(mut canvas: Canvas, library: Library, mut shares: MessageWriter<Share>) {
    canvas.menu("Backups", Place::Centre(480.0), 0, |_, form| {
        library.warn(form);
        if form.icon_card(
            "back-up",
            (icon::EXPORT, BRASS),
            "Back up everything",
            BACK_UP,
        ) {
            shares.write(Share::BackUp);
        }
        form.controls.prefer("back-up");
        if form.icon_card("restore", (icon::IMPORT, BRASS), "Restore", RESTORE) {
            shares.write(Share::Restore);
        }
    });
}
