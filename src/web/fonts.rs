//! Letters that the game's fonts lack. The page traces them, which takes a moment.

use bevy::prelude::*;
use halma_ui::{FontLender, FontLent, LentFont};

use super::page;

pub fn plugin(app: &mut App) {
    app.insert_resource(FontLender(ask_the_page))
        .add_systems(Update, lend_traced_font);
}

fn ask_the_page(letters: &str) -> Vec<LentFont> {
    page::trace_letters(letters);
    Vec::new()
}

fn lend_traced_font(mut fonts: MessageWriter<FontLent>) {
    if let Some(font) = page::take_traced_font() {
        fonts.write(FontLent(LentFont {
            name: format!("traced for {}", font.letters()),
            file: font.file(),
            index: 0,
        }));
    }
}
