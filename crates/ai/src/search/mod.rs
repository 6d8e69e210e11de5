//! The ways of choosing a move while the armies are still in each other's way.

mod alpha_beta;
mod forecast;
mod glance;
mod move_list;
mod node;
mod round;
mod table;

use std::cmp::Reverse;

use fastrand::Rng;
use halma_rules::{Game, Move};

use self::{
    alpha_beta::AlphaBeta,
    forecast::Forecast,
    node::{Candidate, Node},
};
use crate::{Player, Thought, budget::Budget, eval::MOVE};

/// The deepest search, in turns.
pub(crate) const MAX_DEPTH: u32 = 48;

/// A score above any that position alone can give.
const WIN: i32 = 1000 * MOVE;

/// The most that the seed adds to a move's score, to vary the choice between near equals.
const WHIM: i32 = MOVE / 50;

/// How a [`Player`] looks ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Looks at this move only, and notices each further hop of a chain with this chance in 100.
    Glance(u32),
    /// Alpha-beta over the real turn order, spending less on unlikely moves. With more than two
    /// teams it takes all rivals for one side, which is known as paranoid search.
    AlphaBeta,
    /// Alpha-beta that gives every move the same depth.
    FullWidth,
    /// Alpha-beta in which only one rival, whichever has the best reply, moves between own turns.
    BestReply,
    /// Its own moves only, with all other pieces standing still.
    Solo,
    /// Its own moves, with every other seat expected to make the move that gains it most.
    Forecast,
}

/// Searches one depth at a time.
trait Deepening {
    /// Puts the best of `moves` first and returns its score, unless the budget ran out too soon.
    fn search_root(
        &mut self,
        moves: &mut [Candidate],
        depth: u32,
        budget: &mut Budget,
    ) -> Option<i32>;

    /// The expected play, starting with `first`.
    fn line(&mut self, first: Candidate, _depth: u32) -> Vec<Move> {
        vec![first.to_move()]
    }
}

/// Chooses among the steps and hops in `allowed`, if there are any.
pub(crate) fn choose(
    player: &Player,
    game: &Game,
    allowed: &[Move],
    budget: &mut Budget,
    report: &mut dyn FnMut(&Thought),
) -> Option<Thought> {
    let node = Node::new(game, &player.evaluation);
    let lead = node.lead(game.to_move());
    let mut rng = Rng::with_seed(crate::hash::scramble(player.seed) ^ game.history().len() as u64);
    let mut moves: Vec<_> = allowed
        .iter()
        .filter_map(|&turn| node.candidate(turn))
        .collect();
    for candidate in &mut moves {
        candidate.gain += rng.i32(0..=WHIM);
    }
    if let Method::Glance(notice) = player.method {
        glance::blur(game, &mut moves, notice, &mut rng);
    }
    moves.sort_by_key(|candidate| Reverse(candidate.gain));
    let first = *moves.first()?;
    let score = lead + first.gain - MOVE;
    let mut thought = Thought {
        line: vec![first.to_move()],
        score,
        depth: 1,
        nodes: budget.nodes(),
    };
    report(&thought);

    let mut search: Box<dyn Deepening> = match player.method {
        Method::Glance(_) => return Some(thought),
        _ if moves.len() == 1 => return Some(thought),
        Method::Solo | Method::Forecast => Box::new(Forecast::new(node, game, player.method)),
        _ => Box::new(AlphaBeta::new(node, game, player.method)),
    };
    for depth in 2..=player.depth.min(MAX_DEPTH) {
        let Some(gain) = search.search_root(&mut moves, depth, budget) else {
            break;
        };
        let line = search.line(moves[0], depth);
        thought = Thought {
            line,
            score: lead + gain,
            depth,
            nodes: budget.nodes(),
        };
        report(&thought);
        if gain.abs() > WIN / 2 {
            break;
        }
    }
    Some(thought)
}
