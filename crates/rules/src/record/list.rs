//! Makes a record of a bare list of moves, by finding the variant in which they can be played.

use std::cmp::Reverse;

use super::{Record, RecordError, mirror::Mirror, read::check_lengths};
use crate::{
    Board, Game, MoveError, Variant,
    excerpt::excerpt,
    move_list,
    spelling::{is_cell_name, is_move},
};

/// How well the moves suit one variant. Better fits compare as greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    legal_moves: usize,
    is_unmirrored: bool,
    /// Whether the last move ends the game. This distinguishes a variant with partners from the
    /// same seating without them.
    finishes: bool,
}

/// A record of the moves in the variant where most of them are legal, with its default options. The
/// record will not replay if a move is wrong, or if the game must be mirrored first.
pub(super) fn read(text: &str) -> Result<Record, RecordError> {
    let (heading, body) = split_heading(text);
    let moves = move_list(body);
    check_forms(&moves)?;
    check_lengths(&moves)?;
    let named = named_variant(heading);
    let variants = Variant::all().iter();
    let variants = variants.filter(|&variant| named.is_none_or(|named| named == variant));
    let mut fits: Vec<_> = variants
        .map(|variant| best_start(variant, &moves))
        .collect();
    let best = fits.iter().map(|&(fit, _)| fit).max();
    let legal_moves = best.map_or(0, |fit| fit.legal_moves);
    if legal_moves == 0 && named.is_none() {
        return Err(RecordError::whole(format!(
            "no way to play Halma or Chinese Checkers begins with the move {}",
            excerpt(&moves[0])
        )));
    }
    fits.retain(|&(fit, _)| Some(fit) == best);
    let mut starts: Vec<_> = fits.into_iter().map(|(_, start)| start).collect();
    // Prefer a game with two sets in all. Two players with two sets each are not preferred, because
    // their moves look the same as those of four players.
    let for_two = |start: &Game| start.variant().sets().len() == 2;
    if starts.iter().any(for_two) {
        starts.retain(for_two);
    }
    // Keep only the first game for two on each kind of board, which is the usual one.
    let is_star = |start: &Game| start.board() == Board::Star;
    starts.dedup_by(|other, usual| for_two(usual) && is_star(usual) == is_star(other));
    if starts.len() > 1 && legal_moves == moves.len() {
        let names: Vec<_> = starts.iter().map(|start| start.variant().name()).collect();
        return Err(RecordError::whole(format!(
            "these moves fit several variants ({}); write the right one on a line above them",
            names.join(", ")
        )));
    }
    Ok(Record {
        moves,
        ..Record::of(&starts[0])
    })
}

/// Splits off the lines before the first one that names a cell or is a move.
fn split_heading(text: &str) -> (&str, &str) {
    let is_heading = |line: &&str| {
        let names_cell = |word: &String| is_move(word) || word.split('-').any(is_cell_name);
        !move_list(line).iter().any(names_cell)
    };
    let heading = text.split_inclusive('\n').take_while(is_heading);
    text.split_at(heading.map(str::len).sum())
}

fn named_variant(heading: &str) -> Option<&'static Variant> {
    let mut words = heading.split(|c: char| !c.is_alphanumeric() && c != '-');
    words.find_map(|word| Variant::named(word).ok())
}

fn check_forms(moves: &[String]) -> Result<(), RecordError> {
    if 2 * moves.iter().filter(|text| is_move(text)).count() < moves.len().max(1) {
        return Err(RecordError::not_a_game());
    }
    if moves.len() > Record::MAX_MOVES {
        return Err(RecordError::TooManyMoves);
    }
    match (1..).zip(moves).find(|(_, text)| !is_move(text)) {
        Some((number, text)) => Err(RecordError::Move {
            number,
            text: text.clone(),
            reason: MoveError::Form(text.clone()),
        }),
        None => Ok(()),
    }
}

/// The start of `variant`, with the first seat that suits the moves best.
fn best_start(variant: &'static Variant, moves: &[String]) -> (Fit, Game) {
    let starts = variant.seats().map(|first| {
        let start = Game::new(variant, variant.default_options(), first);
        let mirrors = Mirror::all(variant.board()).map(Some);
        let fits = mirrors.map(|mirror| fit(&start, moves, mirror));
        (fits.fold(fit(&start, moves, None), Fit::max), start)
    });
    let best = starts.min_by_key(|&(fit, _)| Reverse(fit));
    best.expect("every variant has a seat")
}

fn fit(start: &Game, moves: &[String], mirror: Option<Mirror>) -> Fit {
    let mut game = start.clone();
    let is_legal = |text: &&String| match mirror {
        Some(mirror) => game.play_text(&mirror.reflect(text)).is_ok(),
        None => game.play_text(text).is_ok(),
    };
    let legal_moves = moves.iter().take_while(is_legal).count();
    Fit {
        legal_moves,
        is_unmirrored: mirror.is_none(),
        finishes: legal_moves == moves.len() && game.is_over(),
    }
}
