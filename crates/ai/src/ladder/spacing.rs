//! How far apart the rungs are. The numbers come from matches, run with `halma-cli ladder`.

use halma_rules::Board;

/// A rung's attention, as a percentage. Up to easy, it is the chance of noticing each further hop.
/// From there to hard, it is the share of turns that are played as the next level.
pub(super) fn attention(board: Board, rung: u8) -> u32 {
    let percents = match board {
        Board::Star => [18, 35, 44, 54, 66, 80, 18, 38, 58, 80, 100, 24, 49, 74],
        Board::Square(_) => [27, 35, 44, 54, 66, 80, 16, 35, 56, 78, 100, 20, 45, 70],
    };
    percents.get(usize::from(rung) - 1).copied().unwrap_or(100)
}

/// The nodes after `climbed` of the `steps` from `least` to `most`, each by the same factor.
pub(super) fn nodes(least: u64, most: u64, climbed: u32, steps: u32) -> u64 {
    let after = |eighths: u64, steps| least * eighths.pow(steps) / 8_u64.pow(steps);
    let fitting = (8..).take_while(|&eighths| after(eighths, steps) <= most);
    after(fitting.last().unwrap_or(8), climbed).min(most)
}
