//! Moves on the board: the last ones made, the ones on offer and the ones advised.

use bevy::prelude::*;
use halma_play::{
    Activity, Device, Devices, Highlights, Hint, OfferKind, Rules, Seating, Selection, Settings,
    TurnOrder,
};
use halma_rules::Cell;

use super::{
    GOLD, IVORY,
    canvas::{Canvas, Shape},
};
use crate::{Layout, Layouts, Piece, flight::Flight, scenes::PieceModels};

const ADVICE: Srgba = Srgba::rgb(0.55, 0.92, 0.6);
const REGRET: Srgba = Srgba::rgb(1.0, 0.5, 0.4);
/// Gold is set in ebony, or it would be lost on maple and white marble.
const SETTING: Srgba = Srgba::new(0.12, 0.07, 0.03, 0.96);
const BEADS_PER_PITCH: f32 = 3.6;

/// Each seat's last move, as a trail from an empty ring to its piece.
pub(super) fn paint_last_moves(
    rules: Res<Rules>,
    seating: Res<Seating>,
    settings: Res<Settings>,
    layouts: Res<Layouts>,
    pieces: Query<(&Piece, &Flight)>,
    mut canvas: ResMut<Canvas>,
) {
    if !settings.last_moves || matches!(rules.activity(), Activity::Showcase | Activity::Review) {
        return;
    }
    let layout = layouts.of(rules.board());
    let mut seen = Vec::new();
    let round = rules.past().iter().rev().take(rules.variant().seat_count());
    for (age, turn) in round.enumerate() {
        let [from, .., to] = turn.route[..] else {
            continue;
        };
        let in_the_air =
            (pieces.iter()).any(|(piece, flight)| piece.cell == to && !flight.is_over());
        if seen.contains(&turn.seat) || (in_the_air && age == 0) {
            continue;
        }
        seen.push(turn.seat);
        let ink = (seating[turn.seat].color.shade(0)).with_alpha(if age == 0 { 1.0 } else { 0.8 });
        for pair in turn.route.windows(2) {
            let (start, end) = (layout.position(pair[0]), layout.position(pair[1]));
            let dots = (start.distance(end) / layout.pitch * 4.0).round();
            for dot in 1..=dots as usize {
                canvas.flat(
                    Shape::Stud(1.0),
                    start.lerp(end, dot as f32 / dots),
                    0.058,
                    ink,
                );
            }
        }
        canvas.flat(Shape::Stud(0.4), layout.position(from), 0.18, ink);
        canvas.flat(Shape::Stud(0.14), layout.position(to), 0.46, ink);
    }
}

/// A hint, and what a lesson or a review points out.
pub(super) fn paint_advice(
    rules: Res<Rules>,
    hint: Res<Hint>,
    highlights: Res<Highlights>,
    layouts: Res<Layouts>,
    models: Res<PieceModels>,
    mut canvas: ResMut<Canvas>,
) {
    let layout = layouts.of(rules.board());
    for cell in highlights.cells.iter() {
        canvas.flat(Shape::Stud(0.2), layout.position(cell), 0.5, ADVICE);
    }
    let routes = [
        (&highlights.played[..], REGRET, Shape::DashedStud),
        (&highlights.better[..], ADVICE, Shape::Stud(0.2)),
        (hint.route(), ADVICE, Shape::Stud(0.2)),
    ];
    for (route, color, ends) in routes {
        if let [from, .., to] = *route {
            canvas.flat(ends, layout.position(from), 0.5, color);
            canvas.flat(ends, layout.position(to), 0.42, color);
            paint_route(&mut canvas, layout, route, models.on(layout).height, color);
        }
    }
}

/// The cursor, and where the piece in hand can go.
pub(super) fn paint_selection(
    rules: Res<Rules>,
    selection: Res<Selection>,
    order: Res<TurnOrder>,
    settings: Res<Settings>,
    devices: Res<Devices>,
    layouts: Res<Layouts>,
    models: Res<PieceModels>,
    mut canvas: ResMut<Canvas>,
) {
    let layout = layouts.of(rules.board());
    let pointed = selection.pointed().filter(|_| order.human().is_some());
    if let Some(hand) = selection.hand() {
        canvas.flat(
            Shape::Stud(0.16),
            layout.position(hand.origin()),
            0.48,
            IVORY,
        );
        for pair in hand.route().windows(2) {
            let (from, to) = (layout.position(pair[0]), layout.position(pair[1]));
            canvas.line(from, to, 0.12, Srgba::BLACK.with_alpha(0.6));
            canvas.line(from, to, 0.07, GOLD);
        }
        if hand.is_under_way() {
            canvas.flat(Shape::Stud(0.16), layout.position(hand.at()), 0.48, GOLD);
        }
        for offer in hand.offers() {
            let (at, chosen) = (layout.position(offer.cell), pointed == Some(offer.cell));
            let size = if chosen { 1.2 } else { 1.0 };
            match offer.kind {
                OfferKind::Swap => canvas.flat(Shape::Swap, at, 0.55 * size, GOLD),
                _ if !settings.move_markers && !chosen => {}
                OfferKind::Step => {
                    canvas.flat(Shape::Ring(1.0), at, 0.26 * size, SETTING);
                    canvas.flat(Shape::Stud(1.0), at, 0.17 * size, GOLD);
                }
                OfferKind::Through => canvas.flat(Shape::DashedStud, at, 0.3 * size, IVORY),
                OfferKind::Hop => {
                    canvas.flat(Shape::Ring(1.0), at, 0.41 * size, SETTING);
                    canvas.flat(Shape::Stud(0.3), at, 0.34 * size, GOLD);
                    canvas.flat(Shape::Stud(1.0), at, 0.11 * size, GOLD);
                }
            }
        }
        if let Some(offer) = pointed.and_then(|cell| hand.offer(cell)) {
            let ahead = &offer.route[hand.route().len() - 1..];
            paint_route(&mut canvas, layout, ahead, models.on(layout).height, IVORY);
        }
    }
    if let Some(cell) = pointed.filter(|_| devices.last_used != Device::Pointer) {
        canvas.flat(Shape::Brackets, layout.position(cell), 0.56, IVORY);
    }
}

/// Beads along the arcs that the piece would fly, over pieces of this height.
fn paint_route(canvas: &mut Canvas, layout: &Layout, route: &[Cell], clear: f32, color: Srgba) {
    for pair in route.windows(2) {
        let (from, to) = (layout.position(pair[0]), layout.position(pair[1]));
        let length = from.distance(to) / layout.pitch;
        let height = if length < 1.5 { 0.3 } else { clear + 0.3 };
        let beads = (length.hypot(2.0 * height) * BEADS_PER_PITCH).round();
        for bead in 1..beads as usize {
            let t = bead as f32 / beads;
            let rise = (0.08 + height * 4.0 * t * (1.0 - t)) * layout.pitch;
            canvas.floating(
                Shape::Stud(1.0),
                from.lerp(to, t) + Vec3::Y * rise,
                0.085,
                color,
            );
        }
    }
}
