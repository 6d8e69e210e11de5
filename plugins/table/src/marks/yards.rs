//! The yards of the variant in play, and whose target each is.

use bevy::prelude::*;
use halma_play::{Rules, Seating, TurnOrder};
use halma_rules::{CellSet, Variant};

use super::canvas::{Canvas, Shape};
use crate::{Layout, Layouts};

const BRASS: Srgba = Srgba::rgb(0.95, 0.76, 0.38);
const EBONY: Srgba = Srgba::rgb(0.13, 0.08, 0.05);

/// A set's target, and how it is marked.
struct Target {
    cells: CellSet,
    shade: Srgba,
    ink: Srgba,
    symbol: Shape,
    /// Whether the person to move is heading for it.
    is_the_goal: bool,
}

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
        let target = Target {
            cells: variant.target(set),
            shade: color.shade(nth),
            ink: color.ink(nth),
            symbol: Shape::Symbol(color.symbol(), nth),
            is_the_goal: order.human() == Some(variant.seat_of(set)),
        };
        if layout.has_marbles() {
            paint_point(&mut canvas, layout, &target);
        } else {
            paint_corner(&mut canvas, layout, &target, &rules);
        }
    }
    if !layout.has_marbles() {
        paint_fences(&mut canvas, layout, variant);
    }
}

/// The symbol is on a medallion beyond the tip: in a hollow it would pass for a marble.
fn paint_point(canvas: &mut Canvas, layout: &Layout, target: &Target) {
    let holes = || target.cells.iter().map(|cell| layout.position(cell));
    let width = if target.is_the_goal { 0.24 } else { 0.15 };
    for hole in holes() {
        canvas.flat(Shape::Ring(width), hole, 0.31 / (1.0 - width), target.shade);
    }
    let Some(tip) = holes().max_by(|a, b| a.length().total_cmp(&b.length())) else {
        return;
    };
    let medallion = tip + tip.with_y(0.0).normalize_or_zero() * layout.pitch;
    canvas.flat(Shape::Stud(1.0), medallion, 0.39, BRASS);
    canvas.flat(Shape::Ring(1.0), medallion, 0.33, target.shade);
    canvas.flat(target.symbol, medallion, 0.22, target.ink);
}

fn paint_corner(canvas: &mut Canvas, layout: &Layout, target: &Target, rules: &Rules) {
    let width = if target.is_the_goal { 0.24 } else { 0.11 };
    for cell in target.cells.iter() {
        let centre = layout.position(cell);
        canvas.flat(Shape::Frame(width), centre, 0.45, target.shade);
        if rules.piece_at(cell).is_none() {
            // Outlined, since a colour may be as light as the wood under it.
            canvas.flat(target.symbol, centre, 0.19, target.ink.with_alpha(0.55));
            canvas.flat(target.symbol, centre, 0.14, target.shade);
        }
    }
}

fn paint_fences(canvas: &mut Canvas, layout: &Layout, variant: &Variant) {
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
