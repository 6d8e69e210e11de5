//! Numbers and things, as a player would say them.

use halma_rules::Board;

const NUMBERS: [&str; 13] = [
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve",
];

fn number(amount: usize) -> String {
    (NUMBERS.get(amount)).map_or_else(|| amount.to_string(), |&word| word.to_owned())
}

/// "one step", "three steps".
pub(crate) fn count(amount: usize, noun: &str) -> String {
    let plural = if amount == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", number(amount))
}

/// "a step", "a hop", "a five-hop chain".
pub(crate) fn chain(hops: usize) -> String {
    match hops {
        0 => "a step".to_owned(),
        1 => "a hop".to_owned(),
        8 | 11 | 18 => format!("an {}-hop chain", number(hops)),
        _ => format!("a {}-hop chain", number(hops)),
    }
}

/// "gained three steps", "gained no ground", "lost one step".
pub(crate) fn gained(steps: i32) -> String {
    let amount = count(steps.unsigned_abs() as usize, "step");
    match steps {
        0 => "gained no ground".to_owned(),
        1.. => format!("gained {amount}"),
        _ => format!("lost {amount}"),
    }
}

/// What the pieces are called on this board.
pub(crate) fn piece(board: Board) -> &'static str {
    match board {
        Board::Star => "marble",
        Board::Square(_) => "piece",
    }
}

/// What the cells are called on this board.
pub(crate) fn cell(board: Board) -> &'static str {
    match board {
        Board::Star => "hole",
        Board::Square(_) => "square",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_agree_with_their_nouns_and_articles() {
        assert_eq!(count(1, "move"), "one move");
        assert_eq!(count(14, "step"), "14 steps");
        assert_eq!(chain(5), "a five-hop chain");
        assert_eq!(chain(8), "an eight-hop chain");
        assert_eq!(gained(-2), "lost two steps");
    }
}
