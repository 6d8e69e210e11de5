//! Beam search: after each move, keep only the most promising positions.

use std::cmp::Reverse;

use halma_rules::{Cell, CellSet, Generator, Layout, Set};

use super::Plan;
use crate::{
    budget::Budget,
    eval::SetValues,
    hash::{KeySet, move_key},
};

/// A beam that has gained nothing in this many moves is going round in circles.
const STALE_LAYERS: usize = 8;

/// Bounds the memory of a wide beam. Most repeats are of recent positions anyway.
const MOST_VISITED: usize = 800_000;

pub(super) struct Outcome {
    /// The whole way if the beam found it, and otherwise the way to the best position that it saw.
    pub moves: Plan,
    /// No position was dropped for want of room, so a wider beam would find nothing better.
    pub exhaustive: bool,
}

#[derive(Clone, Copy)]
struct State {
    pieces: CellSet,
    key: u64,
    value: i32,
}

/// How a state comes from one of the layer before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Link {
    parent: u32,
    from: Cell,
    to: Cell,
}

/// The best children of a layer so far.
struct Shortlist {
    width: usize,
    children: Vec<(Reverse<i32>, Link)>,
    keys: KeySet,
    /// No child of this value or less can make the list.
    bar: i32,
}

impl Shortlist {
    fn add(&mut self, value: i32, key: u64, link: Link) {
        if self.keys.insert(key) {
            self.children.push((Reverse(value), link));
            if self.children.len() > self.width + self.width / 2 {
                self.trim();
            }
        }
    }

    fn trim(&mut self) {
        if self.children.len() > self.width {
            let (_, &mut (Reverse(first_out), _), _) =
                self.children.select_nth_unstable(self.width);
            self.bar = first_out;
            self.children.truncate(self.width);
        }
    }
}

/// Looks for a plan of fewer than `limit` moves that puts a piece on every cell of `room`.
pub(super) fn search(
    layout: &Layout,
    set: Set,
    room: CellSet,
    values: &SetValues,
    width: usize,
    limit: usize,
    budget: &mut Budget,
) -> Outcome {
    let (variant, options) = (layout.variant(), layout.options());
    let others = layout.occupied() - layout.pieces(set);
    let mut layer = vec![State {
        pieces: layout.pieces(set),
        key: 0,
        value: 0,
    }];
    let mut links: Vec<Vec<Link>> = Vec::new();
    let mut visited = KeySet::from_iter([0]);
    let mut list = Shortlist {
        width,
        children: Vec::new(),
        keys: KeySet::default(),
        bar: i32::MIN,
    };
    let mut pieces = Vec::new();
    let mut exhaustive = true;
    let (mut peak_value, mut peak_depth) = (0, 0);

    'layers: for moves_left in (1..limit).rev() {
        for (parent, state) in (0..).zip(&layer) {
            if !budget.take_node() {
                exhaustive = false;
                break 'layers;
            }
            let generator = Generator::new(variant, options, others | state.pieces);
            let field = values.field(state.pieces);
            let gaps = (room - state.pieces).len();
            let mut last = None;
            pieces.clear();
            pieces.extend(state.pieces);
            generator.for_each_move(set, &pieces, |from, to| {
                let value = state.value + values.gain(&field, from, to);
                if value <= list.bar && gaps > 1 {
                    return;
                }
                let gaps = gaps + usize::from(room.contains(from)) - usize::from(room.contains(to));
                let (key, link) = (
                    state.key ^ move_key(set, from, to),
                    Link { parent, from, to },
                );
                if gaps == 0 {
                    last = Some(link);
                } else if gaps < moves_left && value > list.bar && !visited.contains(&key) {
                    list.add(value, key, link);
                }
            });
            if let Some(last) = last {
                links.push(vec![last]);
                return Outcome {
                    moves: trace(&links),
                    exhaustive,
                };
            }
        }
        list.trim();
        list.children.sort_unstable();
        let child = |&(Reverse(value), Link { parent, from, to }): &(Reverse<i32>, Link)| {
            let State {
                mut pieces, key, ..
            } = layer[parent as usize];
            pieces.toggle(from);
            pieces.toggle(to);
            State {
                pieces,
                key: key ^ move_key(set, from, to),
                value,
            }
        };
        layer = list.children.iter().map(child).collect();
        if visited.len() + layer.len() > MOST_VISITED {
            visited.clear();
        }
        visited.extend(layer.iter().map(|state| state.key));
        links.push(list.children.drain(..).map(|(_, link)| link).collect());
        exhaustive &= list.bar == i32::MIN;
        list.keys.clear();
        list.bar = i32::MIN;
        match layer.first() {
            None => break,
            Some(best) if best.value > peak_value => {
                (peak_value, peak_depth) = (best.value, links.len())
            }
            Some(_) if !exhaustive && links.len() >= peak_depth + STALE_LAYERS => break,
            Some(_) => {}
        }
    }
    Outcome {
        moves: trace(&links[..peak_depth]),
        exhaustive,
    }
}

/// The moves to the first state of the last layer.
fn trace(links: &[Vec<Link>]) -> Plan {
    let mut plan = Plan::new();
    let mut parent = 0;
    for link in links.iter().rev() {
        let link = link[parent as usize];
        plan.push((link.from, link.to));
        parent = link.parent;
    }
    plan.reverse();
    plan
}
