//! The opening, while no other piece is near: a beam looks much further ahead than a search that
//! spends half its depth on the rivals' moves.

use halma_rules::{Board, Game, Move, Set};

use super::beam::Beam;
use crate::{Method, Player, Thought, budget::Budget, eval::MOVE, hash::scramble};

/// A player with a narrower beam does not sprint.
const LEAST_BEAM: usize = 256;
/// A set is on its own while no other piece is within this many steps.
const ELBOW_ROOM: usize = 3;

/// Whether `set` is on its own in the first half of a duel on the large board.
fn has_open_road(game: &Game, set: Set) -> bool {
    let variant = game.variant();
    if variant.board() != Board::Square(16) || variant.sets().len() != 2 {
        return false;
    }
    let mut near = game.pieces(set);
    for _ in 0..ELBOW_ROOM {
        near = (near.iter()).fold(near, |near, cell| near | game.board().neighbours(cell));
    }
    let at_start: u32 = (variant.start(set).iter())
        .map(|cell| variant.distance(set, cell))
        .sum();
    !near.meets(game.layout().rivals(set)) && 2 * game.distance(game.to_move()) > at_start
}

/// The best start of the seat to move, if it has an open road.
pub(crate) fn sprint(
    player: &Player,
    game: &Game,
    allowed: &[Move],
    budget: &mut Budget,
) -> Option<Thought> {
    let (variant, evaluation) = (game.variant(), &player.guide);
    let set = variant.sets_of(game.to_move()).next()?;
    if player.beam < LEAST_BEAM || player.method != Method::AlphaBeta || !has_open_road(game, set) {
        return None;
    }
    let mut best = None;
    let widths = std::iter::successors(Some(8_usize), |width| width.checked_mul(3));
    for width in widths.take_while(|&width| width <= player.beam) {
        let horizon = (4 + width.ilog2() / 2).min(player.depth) as usize;
        let beam = Beam {
            set,
            room: variant.target(set),
            width,
            limit: usize::MAX,
            horizon,
            whim: scramble(player.seed) | 1,
        };
        let moves = beam.search(game.layout(), evaluation, budget).moves;
        if !budget.is_spent() || best.is_none() {
            best = Some(moves);
        }
        if budget.is_spent() {
            break;
        }
    }
    let need = evaluation.value(set, variant.target(set)) - evaluation.value(set, game.pieces(set));
    let line: Vec<_> = best?
        .into_iter()
        .map(|(from, to)| Move::Go { from, to })
        .collect();
    allowed.contains(line.first()?).then(|| Thought {
        score: super::rival_need(game, evaluation) - need + MOVE / 2,
        depth: line.len() as u32,
        line,
        nodes: budget.nodes(),
    })
}
