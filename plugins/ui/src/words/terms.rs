//! The names of things, and numbers.

use halma_play::Player;
use halma_rules::{Board, Variant};

/// What things are called on a board.
#[derive(Clone, Copy)]
pub struct Terms {
    pub game: &'static str,
    pub piece: &'static str,
    pub cell: &'static str,
    pub yard: &'static str,
}

impl Terms {
    pub fn of(board: Board) -> Self {
        match board {
            Board::Star => Self {
                game: "Chinese Checkers",
                piece: "marble",
                cell: "hole",
                yard: "point",
            },
            Board::Square(_) => Self {
                game: "Halma",
                piece: "piece",
                cell: "square",
                yard: "yard",
            },
        }
    }
}

pub fn variant_name(variant: &Variant) -> String {
    format!("{} · {}", Terms::of(variant.board()).game, variant.title())
}

pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

pub fn player_name(player: Player) -> String {
    match player {
        Player::Human => "Person".to_owned(),
        Player::Computer(level) => capitalised(level.name()),
    }
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn ordinal(place: usize) -> String {
    let ending = ["st", "nd", "rd"]
        .get(place.wrapping_sub(1))
        .unwrap_or(&"th");
    format!("{place}{ending}")
}

pub fn turn_time(seconds: Option<u32>) -> String {
    match seconds {
        None => "No limit".to_owned(),
        Some(seconds) if seconds % 60 == 0 => format!("{} min", seconds / 60),
        Some(seconds) => format!("{seconds} s"),
    }
}
