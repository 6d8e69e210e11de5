//! Search for a crowded table with a network. Each likely move is followed for some turns in many
//! scenarios, and the network judges where each scenario ends.

use std::cmp::Reverse;

use halma_rules::Set;

use super::{
    Deepening,
    move_list::MoveList,
    node::{Candidate, Node},
    stakes::Stakes,
};
use crate::{
    budget::Budget,
    eval::MOVE,
    hash::{move_key, scramble},
};

/// How many turns a scenario follows after the first move.
const HORIZON: u32 = 6;
/// How many first moves are followed, and how far behind the best they may start.
const SHORTLIST: usize = 8;
const SHORTLIST_MARGIN: i64 = 600;
/// From this many scenarios on, each doubling drops the worst third of the first moves.
const FIRST_CUT: u64 = 8;
/// How many moves the network judges on an own turn, and on a rival's.
const OWN_BREADTH: usize = 8;
const RIVAL_BREADTH: usize = 5;
/// The network rarely prefers a move that gains this much less than another.
const GAIN_MARGIN: i32 = 900;
/// On an own turn, the second-best move is followed too if it is this close.
const SECOND_MARGIN: i32 = 300;
/// A scenario adds up to this many bits, a quarter of a move, to how much a rival likes a move.
const WHIM_BITS: u32 = 8;

pub(super) struct Sampling<'a> {
    node: Node<'a>,
    own: Set,
    stakes: Stakes,
    /// The stakes that each set is expected to play by.
    aims: Vec<Stakes>,
    /// The first moves that are still in the running, the best first, with their total scores.
    running: Vec<(i64, Candidate)>,
    /// How many scenarios those totals cover.
    scenarios: u64,
    list: MoveList,
}

impl<'a> Sampling<'a> {
    pub fn new(node: Node<'a>, own: Set) -> Self {
        let sets = node.layout().variant().sets();
        Self {
            own,
            stakes: Stakes::against_leaders(&node, own),
            aims: sets.map(|set| Stakes::even(&node, set)).collect(),
            node,
            running: Vec::new(),
            scenarios: 0,
            list: MoveList::default(),
        }
    }

    /// The score of `turn` and of the `left` turns after it, in one scenario.
    fn follow(&mut self, turn: Candidate, left: u32, scenario: u64, budget: &mut Budget) -> i32 {
        if !budget.take_node() {
            return 0;
        }
        let home = self.node.make(turn);
        let later = self.after(turn.set, left, scenario, budget);
        self.node.unmake(turn, home);
        self.stakes.worth(turn.set, turn.gain - MOVE) + later
    }

    /// The score of the `left` turns after one of `mover`.
    fn after(&mut self, mover: Set, left: u32, scenario: u64, budget: &mut Budget) -> i32 {
        if left == 0 {
            return self.stakes.outlook(&self.node, mover);
        }
        let set = Set::new((mover.index() + 1) % self.aims.len());
        let scenario = scramble(scenario);
        let [(first, likeliest), (second, other)] = self.likeliest(set, scenario | 1);
        let Some(likeliest) = likeliest else {
            let lost = MOVE * i32::from(self.node.follows(set));
            return self.after(set, left - 1, scenario, budget) - self.stakes.worth(set, lost);
        };
        let score = self.follow(likeliest, left - 1, scenario, budget);
        match other.filter(|_| set == self.own && second > first - SECOND_MARGIN) {
            Some(other) => score.max(self.follow(other, left - 1, scenario, budget)),
            None => score,
        }
    }

    /// The two moves of `set` that it likes best in this scenario, with their merits.
    fn likeliest(&mut self, set: Set, scenario: u64) -> [(i32, Option<Candidate>); 2] {
        let node = &self.node;
        self.list
            .fill(node, node.racing(set.into()), -MOVE / 2, None, |_| 0);
        let mut best = [(i32::MIN, None); 2];
        let mut floor = i32::MIN;
        let breadth = if set == self.own {
            OWN_BREADTH
        } else {
            RIVAL_BREADTH
        };
        for _ in 0..breadth {
            let Some(turn) = self.list.pop(node).filter(|turn| turn.gain > floor) else {
                break;
            };
            floor = floor.max(turn.gain - GAIN_MARGIN);
            let merit = if set == self.own {
                self.stakes.preview(node, turn)
            } else {
                let whim =
                    move_key(set, turn.from, turn.to).wrapping_mul(scenario) >> (64 - WHIM_BITS);
                whim as i32 + self.aims[set.index()].preview(node, turn)
            };
            let mut entry = (turn.gain + merit, Some(turn));
            for slot in &mut best {
                if entry.0 > slot.0 {
                    std::mem::swap(slot, &mut entry);
                }
            }
        }
        best
    }

    /// Scores the likeliest first moves by the position after each, which counts as a scenario.
    fn shortlist(&mut self, moves: &mut [Candidate], budget: &mut Budget) {
        moves
            .sort_by_cached_key(|&turn| Reverse(turn.gain + self.stakes.preview(&self.node, turn)));
        for &turn in moves.iter().take(2 * SHORTLIST) {
            let score = self.follow(turn, 0, 0, budget);
            if !budget.is_spent() {
                self.running.push((score.into(), turn));
            }
        }
        self.running.sort_by_key(|&(total, _)| Reverse(total));
        self.running.truncate(SHORTLIST);
        let bar = self
            .running
            .first()
            .map_or(0, |best| best.0 - SHORTLIST_MARGIN);
        self.running.retain(|&(score, _)| score >= bar);
        self.scenarios = 1;
    }

    /// Doubles the scenarios of the moves in the running.
    fn sample(&mut self, budget: &mut Budget) {
        for _ in 0..self.scenarios {
            let mut running = self.running.clone();
            for (total, turn) in &mut running {
                *total += i64::from(self.follow(*turn, HORIZON, self.scenarios, budget));
            }
            if budget.is_spent() {
                break;
            }
            (self.running, self.scenarios) = (running, self.scenarios + 1);
        }
        self.running.sort_by_key(|&(total, _)| Reverse(total));
        if self.scenarios >= FIRST_CUT {
            self.running.truncate((self.running.len() * 2 / 3).max(2));
        }
    }
}

impl Deepening for Sampling<'_> {
    fn search_root(&mut self, moves: &mut [Candidate], _: u32, budget: &mut Budget) -> Option<i32> {
        let before = self.scenarios;
        match before {
            0 => self.shortlist(moves, budget),
            _ if self.running.len() > 1 => self.sample(budget),
            _ => {}
        }
        let &(total, best) = self.running.first()?;
        moves[0] = best;
        (self.scenarios > before).then(|| (total / self.scenarios as i64) as i32)
    }
}
