//! One quick game of self-play, and what each of its positions turned out to be worth.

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
const TRUST: i32 = 80;
/// A look at a set's chains rarely changes its correction by more than this.
const CHAINS_DOUBT: i32 = 350;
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
    let mut best = (i32::MIN, candidates[0]);
    for &candidate in candidates {
        let undo = node.make(candidate);
        let outlook = |set: Option<Set>, tempo, with_chains: bool| {
            let racing = set.filter(|&set| !node.racing(set.into()).is_empty());
            racing.map_or(0, |set| {
                let chains = with_chains.then(|| node.chains(&node.generator(), set));
                node.correction(set, tempo, chains)
            })
        };
        let own = |with_chains| {
            candidate.gain + outlook(Some(candidate.set), Tempo::Waiting, with_chains)
        };
        let rough_reply = outlook(rival, Tempo::ToMove, false);
        if own(false) - rough_reply + 2 * CHAINS_DOUBT > best.0 {
            let own = own(true);
            if own - rough_reply + CHAINS_DOUBT > best.0 {
                let score = own - outlook(rival, Tempo::ToMove, true);
                if score > best.0 {
                    best = (score, candidate);
                }
            }
        }
        node.unmake(candidate, undo);
    }
    best.1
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
