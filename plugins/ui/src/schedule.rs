//! When the interface runs.

use bevy::{app::MainScheduleOrder, asset::AssetEventSystems, prelude::*};
use bevy_egui::{EguiPostUpdateSet, EguiPrimaryContextPass};
use halma_play::PlaySystems;

/// The order of one pass of the interface.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum UiSystems {
    /// The scale and this frame's press are settled.
    Begin,
    /// The loading curtain goes over the table.
    Curtain,
    /// The page is drawn.
    Page,
    /// Messages go on top.
    Overlay,
    /// The rest of the game learns what was drawn.
    End,
}

/// In `Update`: chooses this frame's page, once the game has settled.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct NavigationSystems;

pub(crate) fn plugin(app: &mut App) {
    use UiSystems::*;
    app.configure_sets(
        EguiPrimaryContextPass,
        (Begin, Curtain, Page, Overlay, End).chain(),
    )
    .configure_sets(Update, NavigationSystems.after(PlaySystems::React))
    // Without this order, new letters reach the GPU a frame after the text that uses them.
    .configure_sets(
        PostUpdate,
        EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
    );
    // States change again after `Update`, so that no page is drawn for a game that has gone.
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_after(Update, StateTransition);
}
