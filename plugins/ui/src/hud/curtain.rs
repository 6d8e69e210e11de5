//! Hides the table while it loads and its shaders compile.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Order, vec2};
use halma_play::{Awake, Loading};

use crate::kit::{
    Canvas, paint,
    theme::{self, CREAM, MUTED, NIGHT},
};

const LIFT_SECONDS: f32 = 0.4;

pub(super) fn show(
    mut canvas: Canvas,
    loading: Res<Loading>,
    time: Res<Time>,
    mut awake: ResMut<Awake>,
    mut lifted: Local<f32>,
) {
    *lifted = if loading.is_done() {
        (*lifted + time.delta_secs() / LIFT_SECONDS).min(1.0)
    } else {
        0.0
    };
    let Some(mut painter) = canvas.painter(Order::Debug).filter(|_| *lifted < 1.0) else {
        return;
    };
    awake.keep();
    painter.set_opacity(1.0 - *lifted);
    let middle = canvas.viewport.whole.center();
    painter.rect_filled(canvas.viewport.whole, 0.0, NIGHT);
    painter.text(
        middle,
        Align2::CENTER_BOTTOM,
        "Halma",
        theme::display(72.0),
        CREAM,
    );
    paint::ornament(
        &painter,
        egui::Rect::from_center_size(middle + vec2(0.0, 4.0), vec2(220.0, 8.0)),
    );
    painter.text(
        middle + vec2(0.0, 22.0),
        Align2::CENTER_TOP,
        "Setting the table…",
        theme::body(16.0),
        MUTED,
    );
}
