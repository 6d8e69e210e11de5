//! Gives egui its fonts and theme.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{FontData, FontDefinitions, FontFamily, Theme},
};

use super::theme;
use crate::schedule::UiSystems;

macro_rules! font {
    ($name:literal) => {
        (
            $name,
            include_bytes!(concat!("../../../../assets/fonts/", $name, ".ttf")),
        )
    };
}

const FONTS: [(&str, &[u8]); 4] = [
    font!("body"),
    font!("body-bold"),
    font!("display"),
    font!("icons"),
];

pub(super) fn plugin(app: &mut App) {
    use UiSystems::*;
    app.configure_sets(
        EguiPrimaryContextPass,
        (Begin, Curtain, Page, Overlay, End).run_if(fonts_are_in),
    )
    .add_systems(
        EguiPrimaryContextPass,
        install.after(End).run_if(not(fonts_are_in)),
    );
}

#[derive(Resource)]
pub(super) struct FontsInstalled;

/// Fonts take effect in the pass after the one that sets them.
pub(super) fn fonts_are_in(installed: Option<Res<FontsInstalled>>) -> bool {
    installed.is_some()
}

/// Each family, and the font that it tries first.
pub(super) fn families() -> [(FontFamily, &'static str); 4] {
    [
        (FontFamily::Proportional, "body"),
        (FontFamily::Monospace, "body"),
        (FontFamily::Name(theme::BOLD_FAMILY.into()), "body-bold"),
        (FontFamily::Name(theme::DISPLAY_FAMILY.into()), "display"),
    ]
}

fn install(mut commands: Commands, mut contexts: EguiContexts) -> Result {
    let mut fonts = FontDefinitions::empty();
    for (name, bytes) in FONTS {
        fonts
            .font_data
            .insert(name.into(), Arc::new(FontData::from_static(bytes)));
    }
    for (family, first) in families() {
        fonts
            .families
            .insert(family, [first, "icons", "body"].map(String::from).into());
    }
    let context = contexts.ctx_mut()?;
    context.set_fonts(fonts);
    context.set_theme(Theme::Dark);
    context.all_styles_mut(theme::apply);
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A second pass would act on each press again.
        options.max_passes = std::num::NonZeroUsize::MIN;
    });
    commands.insert_resource(FontsInstalled);
    Ok(())
}
