//! The yards of the variant in play, and whose target each is.

use bevy::prelude::*;
use halma_play::{Rules, Seating, TurnOrder};
use halma_rules::CellSet;

use super::canvas::{Canvas, Shape};
use crate::{Layout, Layouts};

const BRASS: Srgba = Srgba::rgb(0.95, 0.76, 0.38);
const EBONY: Srgba = Srgba::rgb(0.13, 0.08, 0.05);

pub(super) fn paint(
    rules: Res<Rules>,
    seating: Res<Seating>,
    order: Res<TurnOrder>,
    layouts: Res<Layouts>,
    mut canvas: ResMut<Canvas>,
) {
    let (variant, layout) = (rules.variant(), layouts.of(rules.board()));
    for set in variant.sets() {
        let (color, nth) = seating.look_of(variant, set);
        let (shade, target) = (color.shade(nth), variant.target(set));
        let symbol = Shape::Symbol(color.symbol(), nth);
        let is_the_goal = order.human() == Some(variant.seat_of(set));
        for cell in target.iter() {
            let centre = layout.position(cell);
            if layout.has_marbles() {
                let width = if is_the_goal { 0.25 } else { 0.14 };
                canvas.flat(Shape::Ring(width), centre, 0.33 / (1.0 - width), shade);
            } else {
                canvas.flat(
                    Shape::Frame(if is_the_goal { 0.24 } else { 0.11 }),
                    centre,
                    0.45,
                    shade,
                );
            }
            if rules.piece_at(cell).is_none() {
                // Outlined, since a colour may be as light as the wood or stone under it.
                // In a hollow it is kept faint, or it would pass for a marble.
                let (radius, outline) = if layout.has_marbles() {
                    (0.11, 0.28)
                } else {
                    (0.14, 0.55)
                };
                canvas.flat(
                    symbol,
                    centre,
                    1.35 * radius,
                    color.ink(nth).with_alpha(outline),
                );
                canvas.flat(symbol, centre, radius, shade);
            }
        }
    }
    if !layout.has_marbles() {
        let mut yards: Vec<CellSet> = Vec::new();
        for yard in (variant.sets()).flat_map(|set| [variant.start(set), variant.target(set)]) {
            if !yards.contains(&yard) {
                yards.push(yard);
            }
        }
        let fence: Vec<_> = yards
            .iter()
            .flat_map(|&yard| edges_of(yard, layout))
            .collect();
        for (width, color) in [(0.11, EBONY), (0.06, BRASS)] {
            for &(from, to) in &fence {
                canvas.line(from, to, width, color);
            }
        }
    }
}

/// The sides of squares that part a yard from the open board.
fn edges_of(yard: CellSet, layout: &Layout) -> Vec<(Vec3, Vec3)> {
    let mut edges = Vec::new();
    for centre in yard.iter().map(|cell| layout.position(cell)) {
        for out in [Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z].map(|way| way * layout.pitch) {
            if (layout.cell_at(centre + out)).is_some_and(|cell| !yard.contains(cell)) {
                let (middle, half) = (centre + out / 2.0, Vec3::Y.cross(out) / 2.0);
                edges.push((middle - half, middle + half));
            }
        }
    }
    edges
}
