//! A slow way home that cannot get lost: it finds its way round any wall that has a way round.

use std::collections::VecDeque;

use halma_rules::{Cell, CellSet, Generator, Layout, Set};

use super::Plan;

/// Fills the empty cells of the target one by one, for as long as any can be filled. It
/// neither lands on the cells to `avoid` nor hops over them.
pub(super) fn plan(layout: &Layout, set: Set, avoid: CellSet) -> Option<Plan> {
    let mut layout = *layout;
    let mut plan = Plan::new();
    while !layout.is_home(set)
        && let Some(path) = path_from_gap(&layout, set, avoid)
    {
        // The pieces are alike, so each one on the path moves up to where the one ahead stood.
        let mut gap = 0;
        for index in 1..path.len() {
            if layout.pieces(set).contains(path[index]) {
                layout.exchange(path[index], path[gap]);
                plan.extend((gap..index).rev().map(|leg| (path[leg + 1], path[leg])));
                gap = index;
            }
        }
    }
    (!plan.is_empty()).then_some(plan)
}

/// A shortest path from an empty cell of the target back to a piece outside it. Each leg is a
/// step, or one hop over a piece of another set; the set's own pieces are no obstacle.
fn path_from_gap(layout: &Layout, set: Set, avoid: CellSet) -> Option<Vec<Cell>> {
    let variant = layout.variant();
    let (board, target, pieces) = (variant.board(), variant.target(set), layout.pieces(set));
    let others = layout.occupied() - pieces;
    let generator = Generator::new(variant, layout.options(), others);
    let mut seen = target - layout.occupied() - avoid;
    let mut queue: VecDeque<_> = seen.iter().collect();
    let mut nearer: [Option<Cell>; 256] = [None; 256];
    while let Some(to) = queue.pop_front() {
        if (pieces - target).contains(to) {
            let back = std::iter::successors(Some(to), |cell| nearer[cell.index()]);
            return Some(back.collect::<Vec<_>>().into_iter().rev().collect());
        }
        let behind = |over| {
            let ([x, y], [over_x, over_y]) = (board.coordinates(to), board.coordinates(over));
            board.at(2 * over_x - x, 2 * over_y - y)
        };
        let beyond = |next| {
            if others.contains(next) {
                behind(next)
            } else {
                Some(next)
            }
        };
        for from in (board.neighbours(to) - avoid).iter().filter_map(beyond) {
            if !(seen | others | avoid).contains(from)
                && generator.resting_cells(set, from).contains(to)
            {
                seen.insert(from);
                nearer[from.index()] = Some(to);
                queue.push_back(from);
            }
        }
    }
    None
}
