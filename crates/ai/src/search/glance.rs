//! How a weak player sees the board.

use fastrand::Rng;
use halma_rules::{Cell, CellSet, Game};

use super::node::Candidate;
use crate::eval::MOVE;

/// Drops the moves that a glance misses, and blurs the worth of the rest. Steps and single hops
/// are always seen; each further hop is noticed `notice` times in 100.
pub(super) fn blur(game: &Game, moves: &mut Vec<Candidate>, notice: u32, rng: &mut Rng) {
    let mut seen = Vec::with_capacity(moves.len());
    for of_piece in moves.chunk_by(|a, b| a.from == b.from) {
        let from = of_piece[0].from;
        let noticed = game.board().neighbours(from) | noticed_hops(game, from, notice, rng);
        seen.extend(
            of_piece
                .iter()
                .filter(|candidate| noticed.contains(candidate.to)),
        );
    }
    if !seen.is_empty() {
        *moves = seen;
    }
    let blur = MOVE * (100 - notice.min(100)) as i32 / 400;
    for candidate in moves {
        candidate.gain += rng.i32(0..=blur);
    }
}

fn noticed_hops(game: &Game, from: Cell, notice: u32, rng: &mut Rng) -> CellSet {
    let mut noticed = CellSet::EMPTY;
    let mut routes = vec![vec![from]];
    while let Some(route) = routes.pop() {
        for next in game.next_hops(&route) - noticed {
            if route.len() == 1 || rng.u32(0..100) < notice {
                noticed.insert(next);
                routes.push([&route[..], &[next]].concat());
            }
        }
    }
    noticed
}
