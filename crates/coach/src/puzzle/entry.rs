//! A puzzle as it is stored.

use halma_rules::{CellSet, Game, Move, Variant};
use serde::{Deserialize, Serialize};

use crate::{
    Challenge, ContentError, PuzzleKind, challenge::Feedback, goal::Goal, stride::Stride, words,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Entry {
    pub id: String,
    pub kind: PuzzleKind,
    pub difficulty: u8,
    variant: String,
    position: String,
    /// Every solution, each as moves with spaces between them.
    solutions: Vec<String>,
}

impl Entry {
    pub fn new(kind: PuzzleKind, difficulty: u8, game: &Game, lines: &[Vec<Move>]) -> Self {
        let (variant, position) = (game.variant().name().to_owned(), game.position_text());
        let text = |line: &Vec<Move>| {
            let moves: Vec<_> = line.iter().map(|&play| game.move_text(play)).collect();
            moves.join(" ")
        };
        Self {
            id: digest(&format!("{kind:?} {variant} {position}")),
            kind,
            difficulty,
            variant,
            position,
            solutions: lines.iter().map(text).collect(),
        }
    }

    pub fn challenge(&self) -> Result<Challenge, ContentError> {
        let variant = Variant::named(&self.variant)?;
        let start = Game::from_position(variant, variant.default_options(), &self.position)?;
        let replay = |text: &String| {
            let mut game = start.clone();
            text.split(' ').map(|play| game.play_text(play)).collect()
        };
        let lines: Vec<Vec<Move>> =
            (self.solutions.iter().map(replay)).collect::<Result<_, _>>()?;
        let Some(line @ &[first, ..]) = lines.first().map(Vec::as_slice) else {
            return Err(ContentError::NoSolution);
        };
        let (moves, piece) = (line.len(), words::piece(start.board()));
        let (goal, prompt, praise, marks) = match self.kind {
            PuzzleKind::LongestChain => {
                let hops = Stride::of(&start, first).hops;
                let amount = words::count(hops, "hop");
                (
                    Goal::Hops(hops),
                    format!(
                        "Find the longest chain: a move that takes {amount} by its shortest route."
                    ),
                    format!("Well spotted: {amount}, and no chain here is longer."),
                    CellSet::EMPTY,
                )
            }
            PuzzleKind::GetHome => {
                let amount = words::count(moves, "move");
                let sets = variant.sets_of(start.to_move());
                let gaps = sets.flat_map(|set| variant.target(set) - start.pieces(set));
                (
                    Goal::Home,
                    format!("Get every {piece} home in {amount}."),
                    format!("Home in {amount}, and there is no quicker way."),
                    gaps.collect(),
                )
            }
        };
        Ok(Challenge {
            start,
            prompt,
            marks,
            lines,
            moves,
            feedback: Feedback::Goal { goal, praise },
        })
    }
}

/// FNV-1a, which unlike the standard hasher is the same in every release.
fn digest(text: &str) -> String {
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", text.bytes().fold(0x811c_9dc5, mix))
}
