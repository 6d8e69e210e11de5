//! Ripples under a great chain, and sparks over a win.

use bevy::prelude::*;
use halma_play::{Awake, Rules};

use super::{
    GOLD,
    canvas::{Canvas, Shape},
};
use crate::{Layouts, celebration::Celebration};

const RIPPLE_SECONDS: f32 = 0.7;
const SPARKS_PER_PIECE: usize = 4;

/// Each ripple's centre and age.
#[derive(Resource, Default)]
pub(crate) struct Ripples(Vec<(Vec3, f32)>);

impl Ripples {
    pub fn start(&mut self, centre: Vec3) {
        self.0.push((centre, 0.0));
    }
}

pub(super) fn paint(
    time: Res<Time>,
    rules: Res<Rules>,
    layouts: Res<Layouts>,
    celebration: Res<Celebration>,
    mut ripples: ResMut<Ripples>,
    mut canvas: ResMut<Canvas>,
    mut awake: ResMut<Awake>,
) {
    ripples.0.retain_mut(|(centre, age)| {
        let t = (*age / RIPPLE_SECONDS).min(1.0);
        *age += time.delta_secs();
        let radius = 0.4 + 1.1 * EaseFunction::CubicOut.sample_clamped(t);
        canvas.flat(Shape::Ring(0.16), *centre, radius, GOLD.with_alpha(1.0 - t));
        awake.keep();
        t < 1.0
    });

    let layout = layouts.of(rules.board());
    let winners = rules
        .variant()
        .sets()
        .filter(|set| celebration.sets.contains(set));
    for cell in winners.flat_map(|set| rules.pieces(set).iter()) {
        for spark in 0..SPARKS_PER_PIECE {
            // Multiples of the golden ratio scatter evenly, and the same way every frame.
            let seed = (cell.index() * SPARKS_PER_PIECE + spark) as f32;
            let t = (seed * 0.618_034 + celebration.elapsed * 0.55).fract();
            let drift = Vec2::from_angle(seed * 2.4 + 2.0 * t) * (0.3 + 1.1 * t);
            let at =
                layout.position(cell) + Vec3::new(drift.x, 0.5 + 3.2 * t, drift.y) * layout.pitch;
            let color = GOLD.with_alpha(celebration.swell().sqrt() * (1.0 - t * t));
            canvas.floating(Shape::Glow, at, 0.3, color);
            canvas.floating(Shape::Symbol(halma_play::Symbol::Star, 0), at, 0.11, color);
        }
    }
}
