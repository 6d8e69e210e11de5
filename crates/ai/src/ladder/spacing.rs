//! How far apart the rungs are. The numbers come from matches, run with `halma-cli ladder`.

use halma_rules::Board;

/// A rung's attention, as a percentage. Up to easy, it is the chance of noticing each further hop.
/// From there to hard, it is the share of turns that are played as the next level.
pub(super) fn attention(board: Board, rung: u8) -> u32 {
    let percents = match board {
        Board::Star => [18, 35, 44, 55, 67, 80, 18, 38, 58, 80, 100, 24, 49, 74],
        Board::Square(_) => [27, 35, 44, 54, 66, 80, 16, 35, 56, 78, 100, 20, 45, 70],
    };
    percents.get(usize::from(rung) - 1).copied().unwrap_or(100)
}

/// The nodes of the rung that is `climbed` above hard and `short` of master. The first has twice
/// hard's, and from there they grow by one factor.
pub(super) fn nodes(hard: u64, master: u64, climbed: u32, short: u32) -> u64 {
    let after = |eighths: u64, steps| 2 * hard * eighths.pow(steps) / 8_u64.pow(steps);
    let fitting = (8..).take_while(|&eighths| after(eighths, climbed + short - 1) <= master);
    after(fitting.last().unwrap_or(8), climbed - 1).min(master)
}

/// A network alone is worth two rungs, so the first of them plays this percentage of its turns as
/// hard.
pub(super) const LAPSES_WITH_NETWORK: u32 = 48;

/// The nodes of the rung that is `climbed` above hard, where there is a network. The rungs are too
/// few to reach master in even steps, so they keep the usual step and the last one is larger.
pub(super) fn nodes_with_network(hard: u64, climbed: u32) -> u64 {
    let tenths: u64 = [3, 3, 7, 18][climbed as usize - 1];
    hard * tenths / 10
}
