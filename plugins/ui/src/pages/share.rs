//! The page that exports the current game or copies a link to it.

use bevy::prelude::*;
use halma_play::Rules;
use halma_store::Share;
use halma_words::say;

use crate::{
    kit::{Canvas, Place},
    navigation::{AddPage, Menu},
    parts::sharing,
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Share, show);
}

fn show(mut canvas: Canvas, rules: Res<Rules>, mut shares: MessageWriter<Share>) {
    canvas.menu(say!("share"), Place::Centre(420.0), 0, |_, form| {
        shares.write_batch(sharing::show(form, rules.current()));
    });
}
