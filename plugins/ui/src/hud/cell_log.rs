//! Logs each cell's screen position, for scripts that drive the real window.

use bevy::prelude::*;
use halma_play::{CellsOnScreen, Loading, Rules, Viewpoint};

pub(super) fn log_cells(
    screen: Res<CellsOnScreen>,
    viewpoint: Res<Viewpoint>,
    loading: Res<Loading>,
    rules: Res<Rules>,
    mut unlogged: Local<bool>,
) {
    *unlogged |= screen.is_changed();
    if *unlogged && !screen.is_changed() && !viewpoint.moving && loading.is_done() {
        *unlogged = false;
        let place = |&(cell, at): &(_, Vec2)| {
            format!("{}={:.0},{:.0}", rules.board().name(cell), at.x, at.y)
        };
        debug!(
            "cells {}",
            screen.cells.iter().map(place).collect::<Vec<_>>().join(" ")
        );
    }
}
