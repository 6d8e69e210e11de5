//! What a search makes of a position at the end of a line: the chains on offer to each side, and
//! for a side that the network follows, its correction.

use super::node::{Node, STEP_GAIN, Sets};
use crate::eval::{MOVE, network::Tempo};

/// Without a network, the percentage that counts of the mover's best chain, and of the other side's.
const OFFER_PERCENT: i32 = 90;
const THREAT_PERCENT: i32 = 50;
/// The other side's best chain rarely costs more than this.
const LARGE_THREAT: i32 = 400;

/// With a network, a look at both sides' chains rarely lowers the score by more than this.
const CHAINS_DOUBT: i32 = 500;
/// Nor does a look at the other side's alone often lower it, or raise it, by more than these.
const THREAT_DOUBT: [i32; 2] = [300, 200];

/// The scores between which the exact one matters.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

/// The score for `movers`, with no look at any chain.
#[inline]
pub(super) fn at_rest(node: &Node, movers: Sets, waiters: Sets) -> i32 {
    let of = |sets, tempo| {
        node.followed(sets)
            .map_or(0, |set| node.correction(set, tempo, None))
    };
    of(movers, Tempo::ToMove) - of(waiters, Tempo::Waiting)
}

/// The score for `movers`. Chains are slow to find, so it does without those that are unlikely to
/// bring the score into the window.
#[inline]
pub(super) fn score(node: &Node, movers: Sets, waiters: Sets, window: Window) -> i32 {
    let (mover, waiter) = (node.followed(movers), node.followed(waiters));
    let threat = waiter.map(|set| node.correction(set, Tempo::Waiting, None));
    if let Some((mover, threat)) = mover.zip(threat) {
        let rough = node.correction(mover, Tempo::ToMove, None) - threat;
        if rough - CHAINS_DOUBT >= window.beta {
            return rough - CHAINS_DOUBT;
        }
    }
    let generator = node.generator();
    let outlook = |set, tempo| node.correction(set, tempo, Some(node.chains(&generator, set)));
    let offer = |sets, percent| (node.best_gain(&generator, sets) - MOVE) * percent / 100;
    let own = match mover {
        Some(set) => outlook(set, Tempo::ToMove),
        None => offer(movers, OFFER_PERCENT),
    };
    let (least, most) = match threat {
        Some(threat) => (
            own - threat - THREAT_DOUBT[0],
            own - threat + THREAT_DOUBT[1],
        ),
        None => (
            own - LARGE_THREAT,
            own - (STEP_GAIN - MOVE) * THREAT_PERCENT / 100,
        ),
    };
    if least >= window.beta {
        least
    } else if most <= window.alpha {
        most
    } else {
        own - match waiter {
            Some(set) => outlook(set, Tempo::Waiting),
            None => offer(waiters, THREAT_PERCENT),
        }
    }
}
