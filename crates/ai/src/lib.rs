//! The computer player.

mod level;
mod question;

use halma_rules::{Board, Move, Variant};
pub use level::{Level, UnknownLevel};
pub use question::{Answer, AnswerError, Memory, Question};

/// Chooses a move for the seat whose turn it is at the end of the question's record.
pub fn answer(question: &Question, stop: &dyn Fn() -> bool) -> Result<Answer, AnswerError> {
    let game = question.record.replay()?;
    let mut rng = fastrand::Rng::with_seed(question.seed ^ game.history().len() as u64);
    let (variant, board) = (game.variant(), game.board());
    let mut best = None;
    for turn in game.legal_moves() {
        let mut gain = 0;
        if let Move::Go { from, to } = turn
            && let Some(set) = game.piece_at(from)
        {
            let cost = |cell| {
                let away: i64 = variant
                    .target(set)
                    .iter()
                    .map(|goal| {
                        let ([x, y], [u, v]) = (board.coordinates(cell), board.coordinates(goal));
                        let skew = if board == Board::Star {
                            (x - u) * (y - v)
                        } else {
                            0
                        };
                        i64::from((x - u).pow(2) + (y - v).pow(2) + skew)
                    })
                    .sum();
                away + 100 * i64::from(variant.distance(set, cell).min(1))
            };
            gain = cost(from) - cost(to) + rng.i64(0..40);
        }
        if best.is_none_or(|(most, _)| gain > most) {
            best = Some((gain, turn));
        }
        if stop() {
            break;
        }
    }
    let (_, turn) = best.ok_or(AnswerError::GameOver)?;
    Ok(Answer {
        move_text: game.move_text(turn),
        memory: question.memory.clone(),
    })
}

/// The fewest moves in which a solitaire variant is known to have been solved.
pub fn best_known(variant: &Variant) -> Option<u32> {
    match variant.name() {
        "star-1" => Some(27),
        "halma-1" => Some(47),
        _ => None,
    }
}
