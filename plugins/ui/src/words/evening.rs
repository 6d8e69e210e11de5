//! Handicaps and the score of a series.

use halma_match::{Match, Occupant, Player};
use halma_rules::Seat;
use halma_words::{Phrase, say};

/// Each kind of help that a seat is given.
pub fn handicaps(occupant: &Occupant) -> Vec<Phrase> {
    let (handicap, is_person) = (occupant.handicap, occupant.player == Player::Human);
    let moves = handicap.head_start;
    let all = [
        (moves > 0).then(|| say!("handicap-head-start-of", moves)),
        (is_person && handicap.free_hints).then(|| say!("handicap-free-hints")),
        (is_person && handicap.no_clock).then(|| say!("handicap-no-clock")),
    ];
    all.into_iter().flatten().collect()
}

/// The game's number in its series or run of rematches, or `None` for a single game.
pub fn game_of_series(table: &Match) -> Option<Phrase> {
    let number = table.game_number();
    match table.series().games() {
        _ if table.variant().team_count() < 2 => None,
        Some(games) if number <= games => Some(say!("series-game-of", number, games)),
        Some(_) => Some(say!("series-decider")),
        None => (number > 1).then(|| say!("series-game", number)),
    }
}

/// Each team's wins in seat order, once a game has been played before this one.
pub fn score(table: &Match) -> Option<Phrase> {
    let (series, teams) = (table.series(), table.variant().team_count());
    let wins = (0..teams).map(|team| series.wins(Seat::new(team)).to_string());
    (teams > 1 && table.game_number() > 1).then(|| Vec::from_iter(wins).join("–").into())
}

/// Who has won the series, if anyone has.
pub fn series_winners(table: &Match) -> Option<Phrase> {
    let winners = table.series().winners(table.variant());
    let names = Phrase::and(winners.iter().map(|seat| &table.occupants()[seat.index()]));
    (!winners.is_empty()).then(|| say!("series-won", names, count = winners.len()))
}
