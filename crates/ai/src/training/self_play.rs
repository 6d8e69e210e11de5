//! One quick game of self-play, and what each of its positions turned out to be worth.

use std::cmp::Reverse;

use fastrand::Rng;
use halma_rules::{CellSet, Game, Seat, Set, Variant};

use crate::{
    eval::{
        Evaluation, MOVE,
        network::{Chains, Tempo},
    },
    search::{Candidate, MoveList, Node, Sets},
    solve,
};

/// How many of the moves that gain most are tried on each turn.
const CANDIDATES: usize = 12;
/// The percentage of turns on which any of them is played, so that second-best positions are seen.
const EXPERIMENTS: u32 = 10;
/// TD(λ)'s λ for half a turn, as a percentage.
const TRUST: i32 = 85;
/// How many of the candidates have their chains looked at, which is the slow part.
const FINALISTS: usize = 3;
/// A look at the chains rarely makes up for more than this against another candidate.
const CHAINS_DOUBT: i32 = 300;
/// After this many turns without a new best value, the planner takes a set home.
const PATIENCE: u32 = 5;

/// A set's position, and the correction that its value turned out to need.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub set: Set,
    pub own: CellSet,
    pub others: CellSet,
    pub tempo: Tempo,
    pub chains: Chains,
    pub correction: i32,
}

/// One set's way home.
#[derive(Default)]
struct Journey {
    /// Each position with the network's present correction, and what the way to the next gained.
    /// There is no gain where an experiment came between them.
    visits: Vec<(Sample, Option<i32>)>,
    /// The correction that the position after the last turned out to need, if that is known.
    end: Option<i32>,
    is_over: bool,
    below_best: i32,
    quiet_turns: u32,
}

/// Plays until all sets are home, and returns how many moves a set made on average.
pub(super) fn play(
    variant: &'static Variant,
    evaluation: &Evaluation,
    rng: &mut Rng,
    mut keep: impl FnMut(Sample),
) -> f32 {
    let first = Seat::new(rng.u32(..variant.seat_count() as u32) as usize);
    let game = Game::new(variant, variant.default_options(), first);
    let mut node = Node::new(&game, evaluation, Sets::of(variant, |_| true));
    let mut journeys: Vec<_> = variant.sets().map(|_| Journey::default()).collect();
    let mut list = MoveList::default();
    let mut moves = 0;
    for index in (0..journeys.len()).cycle().skip(first.index()) {
        if journeys.iter().all(|journey| journey.is_over) {
            break;
        }
        let set = Set::new(index);
        let next = Set::new((index + 1) % journeys.len());
        let is_duel = journeys.len() == 2;
        let journey = &mut journeys[index];
        if journey.is_over {
            continue;
        }
        list.fill(&node, set.into(), -MOVE / 2, None);
        let candidates: Vec<_> = std::iter::from_fn(|| list.pop(&node))
            .take(CANDIDATES)
            .collect();
        if candidates.is_empty()
            || journey.quiet_turns >= PATIENCE
            || node.racing(set.into()).is_empty()
        {
            moves += journey.walk_home(&mut node, evaluation, set);
            continue;
        }
        let before = sample(&node, set, Tempo::ToMove);
        let experiment = rng.u32(..100) < EXPERIMENTS;
        let chosen = match experiment {
            true => candidates[rng.u32(..candidates.len() as u32) as usize],
            false => best_of(&mut node, &candidates, is_duel.then_some(next)),
        };
        node.commit(chosen);
        moves += 1;
        journey
            .visits
            .push((before, (!experiment).then_some(chosen.gain - MOVE)));
        let is_progress = chosen.gain > journey.below_best;
        journey.quiet_turns = if is_progress {
            0
        } else {
            journey.quiet_turns + 1
        };
        journey.below_best = (journey.below_best - chosen.gain).max(0);
        if node.racing(set.into()).is_empty() {
            (journey.end, journey.is_over) = (Some(0), true);
        } else {
            journey
                .visits
                .push((sample(&node, set, Tempo::Waiting), Some(0)));
        }
        if experiment && is_duel && !journeys[next.index()].is_over {
            let interrupted = journeys[next.index()].visits.last_mut();
            if let Some((_, gain)) = interrupted {
                *gain = None;
            }
        }
    }
    for journey in &journeys {
        journey.look_back(&mut keep);
    }
    moves as f32 / journeys.len() as f32
}

fn sample(node: &Node, set: Set, tempo: Tempo) -> Sample {
    let (layout, chains) = (node.layout(), node.chains(&node.generator(), set));
    Sample {
        set,
        own: layout.pieces(set),
        others: layout.occupied() - layout.pieces(set),
        tempo,
        chains,
        correction: node.correction(set, tempo, Some(chains)),
    }
}

/// The candidate that leaves its set best off, compared with the `rival` of a duel.
fn best_of(node: &mut Node, candidates: &[Candidate], rival: Option<Set>) -> Candidate {
    let rival = rival.filter(|&set| !node.racing(set.into()).is_empty());
    let mut ranked: Vec<_> = (candidates.iter())
        .map(|&turn| {
            let reply = rival.map_or(0, |set| node.preview(set, Tempo::ToMove, turn));
            let own = turn.gain + node.preview(turn.set, Tempo::Waiting, turn);
            (own - reply, turn)
        })
        .collect();
    ranked.sort_by_key(|&(rough, _)| Reverse(rough));
    let bar = ranked[0].0 - CHAINS_DOUBT;
    ranked.truncate(FINALISTS);
    ranked.retain(|&(rough, _)| rough > bar);
    if ranked.len() > 1 {
        for (score, turn) in &mut ranked {
            let undo = node.make(*turn);
            let generator = node.generator();
            let outlook = |set: Set, tempo| match node.racing(set.into()).is_empty() {
                true => 0,
                false => node.correction(set, tempo, Some(node.chains(&generator, set))),
            };
            let reply = rival.map_or(0, |set| outlook(set, Tempo::ToMove));
            *score = turn.gain + outlook(turn.set, Tempo::Waiting) - reply;
            node.unmake(*turn, undo);
        }
        ranked.sort_by_key(|&(score, _)| Reverse(score));
    }
    ranked[0].1
}

impl Journey {
    /// Plays the planner's way home at once, and returns its length.
    fn walk_home(&mut self, node: &mut Node, evaluation: &Evaluation, set: Set) -> usize {
        let seat = node.layout().variant().seat_of(set);
        let plan = solve(node.layout(), seat, evaluation, 4, &|| false);
        let mut gained = 0;
        for &turn in &plan {
            if let Some(candidate) = node.candidate(turn) {
                gained += candidate.gain - MOVE;
                node.commit(candidate);
            }
        }
        self.end = node.layout().is_home(set).then_some(gained);
        self.is_over = true;
        plan.len()
    }

    /// Works back from the finish, blending what followed with what the network expected.
    fn look_back(&self, keep: &mut impl FnMut(Sample)) {
        let mut later = self.end;
        for &(sample, gain) in self.visits.iter().rev() {
            let found = later.zip(gain).map(|(later, gain)| later + gain);
            if let Some(correction) = found {
                keep(Sample {
                    correction,
                    ..sample
                });
            }
            let surprise = found.map_or(0, |found| found - sample.correction);
            later = Some(sample.correction + surprise * TRUST / 100);
        }
    }
}
