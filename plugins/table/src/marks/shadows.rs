//! Soft shadows that a shadow map is too coarse for, and all of them at low quality.

use bevy::prelude::*;
use halma_play::{Quality, Rules, Seating};

use super::canvas::{Canvas, Shape};
use crate::{ActiveQuality, Layouts, Piece, scenes::PieceModels};

const SHADE: Srgba = Srgba::rgb(0.05, 0.025, 0.015);

pub(super) fn paint(
    rules: Res<Rules>,
    seating: Res<Seating>,
    quality: Res<ActiveQuality>,
    layouts: Res<Layouts>,
    models: Res<PieceModels>,
    lamp: Single<&Transform, With<DirectionalLight>>,
    pieces: Query<(&Piece, &Transform)>,
    mut canvas: ResMut<Canvas>,
) {
    let layout = layouts.of(rules.board());
    let model = models.on(layout);
    // Where the shadow of a point one unit up falls.
    let fall = -lamp.translation.with_y(0.0) / lamp.translation.y;

    let edge = layout
        .outline
        .iter()
        .map(|point| point.x)
        .fold(0.0, f32::max);
    let blot = if layout.has_marbles() {
        Shape::Blot
    } else {
        Shape::SquareBlot
    };
    let (under, reach) = (fall * layout.surface * 0.9 + Vec3::Y * 0.03, edge + 1.7);
    let shape = blot((edge - 0.5) / reach);
    canvas.flat(shape, under, reach / layout.pitch, SHADE.with_alpha(0.85));

    // A hollow's rim shades its floor on the lamp's side, which tells it from a bump.
    for cell in rules
        .board()
        .cells()
        .iter()
        .filter(|_| layout.has_marbles())
    {
        let shaded = layout.position(cell) - fall * 0.1 * layout.pitch;
        canvas.flat(Shape::Blot(0.55), shaded, 0.25, SHADE.with_alpha(0.26));
    }
    for (piece, transform) in &pieces {
        let ground = transform.translation.with_y(layout.surface);
        let lift = (transform.translation.y - layout.surface) / layout.pitch - model.rest;
        let contact = SHADE.with_alpha(0.7 / (1.0 + 3.0 * lift.max(0.0)));
        let spread = if layout.has_marbles() { 1.3 } else { 1.4 };
        canvas.flat(
            Shape::Blot(0.5),
            ground,
            model.radius * (spread + 0.4 * lift),
            contact,
        );

        let middle = ground + fall * (lift + 0.5 * model.height) * layout.pitch;
        if quality.0 == Quality::Low {
            let radii = Vec2::new(0.2 + 0.45 * model.height, model.radius * 1.15);
            canvas.stretched(
                Shape::Blot(0.4),
                middle,
                fall,
                radii,
                SHADE.with_alpha(0.66),
            );
        }
        if layout.has_marbles() {
            // Glass gathers the lamp into a coloured spot inside its own shadow.
            let (color, nth) = seating.look_of(rules.variant(), piece.set);
            let spot = middle + fall * 0.22 * layout.pitch;
            let light = color.shade(nth).with_alpha(0.75 / (1.0 + lift));
            canvas.stretched(Shape::Glow, spot, fall, Vec2::new(0.24, 0.19), light);
        }
    }
}
