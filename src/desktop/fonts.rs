//! Lends the interface the system's fonts.

use std::{cmp::Reverse, sync::LazyLock};

use fontdb::{Database, FaceInfo, Stretch, Style, Weight};
use halma_ui::LentFont;
use skrifa::{FontRef, MetadataProvider, raw::TableProvider};

static SYSTEM_FONTS: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

/// Finds system fonts for these letters. It uses as few as it can, because letters join up and
/// match only within one font.
pub fn lend(letters: &str) -> Vec<LentFont> {
    let mut wanted = letters.to_owned();
    let mut lent = Vec::new();
    while !wanted.is_empty()
        && let Some((face, drawn)) = best_face_for(&wanted)
    {
        wanted.retain(|letter| !drawn.contains(letter));
        lent.extend(
            SYSTEM_FONTS.with_face_data(face.id, |file, index| LentFont {
                name: face.post_script_name.clone(),
                file: file.to_vec(),
                index,
            }),
        );
    }
    lent
}

/// The face that draws most of these letters, and which those are.
fn best_face_for(letters: &str) -> Option<(&'static FaceInfo, String)> {
    // Skip macOS's LastResort font, which draws a box for every letter.
    let faces = SYSTEM_FONTS
        .faces()
        .filter(|face| !face.post_script_name.contains("LastResort"));
    faces
        .filter_map(|face| {
            let drawn = SYSTEM_FONTS
                .with_face_data(face.id, |file, index| drawn_by(file, index, letters))??;
            (!drawn.is_empty()).then_some((face, drawn))
        })
        .min_by_key(|(face, drawn)| (Reverse(drawn.chars().count()), unlikeness(face)))
}

/// Those of these letters that a font can draw. Bitmap fonts are skipped: egui draws only outlines.
fn drawn_by(file: &[u8], index: u32, letters: &str) -> Option<String> {
    let font = FontRef::from_index(file, index).ok()?;
    if font.sbix().is_ok() {
        return None;
    }
    let (glyphs, outlines) = (font.charmap(), font.outline_glyphs());
    let outlined = |&letter: &char| {
        let glyph = glyphs.map(letter).filter(|glyph| glyph.to_u32() != 0);
        glyph.is_some_and(|glyph| outlines.get(glyph).is_some())
    };
    Some(letters.chars().filter(outlined).collect())
}

/// A sort key that puts first the faces most like the game's own text.
fn unlikeness(face: &FaceInfo) -> impl Ord {
    (
        face.style != Style::Normal,
        face.weight.0.abs_diff(Weight::NORMAL.0),
        face.stretch != Stretch::Normal,
        face.monospaced,
        !face.post_script_name.contains("Sans"),
    )
}
