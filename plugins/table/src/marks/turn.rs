//! Whose turn it is: a lit band round the board, in the mover's colour and with their symbol.

use std::f32::consts::{FRAC_PI_2, SQRT_2, TAU};

use bevy::prelude::*;
use halma_play::{Activity, Animating, Outcome, Rules, SeatColor, Seating};
use halma_rules::Board;

use super::canvas::{Canvas, Shape};
use crate::{Layout, Layouts};

// The star's band, in pitches.
const RING_RADIUS: f32 = 8.06;
const RING_HALF_WIDTH: f32 = 0.2;
const RING_STRETCHES: usize = 72;
const RING_SYMBOLS: usize = 24;
// A Halma board's band lies between the squares and their coordinates. In world units.
const FRAME_HALF_WIDTH: f32 = 0.2;
const FRAME_SYMBOLS_A_SIDE: usize = 8;

pub(super) fn paint(
    rules: Res<Rules>,
    seating: Res<Seating>,
    animating: Res<Animating>,
    layouts: Res<Layouts>,
    mut canvas: ResMut<Canvas>,
    mut shown: Local<Option<SeatColor>>,
) {
    // The band stays with the last mover until their piece has landed.
    if !animating.0 {
        *shown = lit_color(&rules, &seating);
    }
    let Some(color) = *shown else { return };
    let layout = layouts.of(rules.board());
    let (half_width, symbols) = match layout.board() {
        Board::Star => paint_ring(&mut canvas, layout, color.shade(0)),
        Board::Square(side) => paint_frame(&mut canvas, layout, side, color.shade(0)),
    };
    let symbol = Shape::Symbol(color.symbol(), 0);
    for centre in symbols {
        canvas.flat(symbol, centre, 0.68 * half_width, color.ink(0));
    }
}

/// The mover's colour, or the winner's once the game is over.
fn lit_color(rules: &Rules, seating: &Seating) -> Option<SeatColor> {
    let seat = match Outcome::of(rules) {
        _ if !matches!(rules.activity(), Activity::Match | Activity::Replay) => None,
        Some(outcome) => outcome.winners(rules).first().copied(),
        None => (rules.variant().seat_count() > 1).then(|| rules.to_move()),
    };
    seat.map(|seat| seating[seat].color)
}

/// Gives the band's half width in pitches, and the places for its symbols.
fn paint_ring(canvas: &mut Canvas, layout: &Layout, color: Srgba) -> (f32, Vec<Vec3>) {
    let at = |share: f32| {
        let out = Quat::from_rotation_y(TAU * share) * Vec3::X * layout.pitch;
        let middle = out * RING_RADIUS + Vec3::Y * layout.surface;
        (middle, -out * RING_HALF_WIDTH)
    };
    for stretch in 0..RING_STRETCHES {
        let ends = [stretch, stretch + 1].map(|end| at(end as f32 / RING_STRETCHES as f32));
        canvas.band(ends, color);
    }
    let symbols = (0..RING_SYMBOLS).map(|nth| at((nth as f32 + 0.5) / RING_SYMBOLS as f32).0);
    (RING_HALF_WIDTH, symbols.collect())
}

/// Gives the band's half width in pitches, and the places for its symbols.
fn paint_frame(canvas: &mut Canvas, layout: &Layout, side: u8, color: Srgba) -> (f32, Vec<Vec3>) {
    let reach = f32::from(side) / 2.0 * layout.pitch + 1.1 * FRAME_HALF_WIDTH;
    let corner = |nth: u8| {
        let out = Quat::from_rotation_y(FRAC_PI_2 * (f32::from(nth) + 0.5)) * Vec3::X * SQRT_2;
        let middle = out * reach + Vec3::Y * layout.surface;
        (middle, -out * FRAME_HALF_WIDTH)
    };
    let mut symbols = Vec::new();
    for [from, to] in (0..4).map(|nth| [corner(nth), corner(nth + 1)]) {
        canvas.band([from, to], color);
        let shares = (0..FRAME_SYMBOLS_A_SIDE).map(|nth| nth as f32 / FRAME_SYMBOLS_A_SIDE as f32);
        symbols.extend(shares.map(|share| from.0.lerp(to.0, share)));
    }
    (FRAME_HALF_WIDTH / layout.pitch, symbols)
}
