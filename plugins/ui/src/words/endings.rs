//! Words for how a game ended, and for what resigning would mean.

use halma_match::{Ending, Match, MatchResult};
use halma_rules::Seat;
use halma_words::{Phrase, say};

fn name(table: &Match, seat: Seat) -> Phrase {
    let occupant = table.occupants().get(seat.index());
    occupant.map(Phrase::from).unwrap_or_default()
}

/// Who won, in a few words.
pub fn headline(table: &Match, result: &MatchResult) -> Phrase {
    let names: Vec<_> = (result.winners().iter().map(|&seat| name(table, seat))).collect();
    match (table.variant().seat_count(), &names[..]) {
        (1, []) => say!("result-given-up"),
        (1, _) => say!("result-home-in", count = table.moves_made(Seat::new(0))),
        (_, []) => say!("result-draw"),
        (_, [name]) => say!("result-winner", name),
        (_, names) => say!("result-winners", names = Phrase::and(names)),
    }
}

/// Why the game ended, unless it was simply won.
pub fn cause(result: &MatchResult) -> Option<Phrase> {
    (result.ending() == Ending::Stall).then(|| say!("result-stalled"))
}

/// How far a seat got.
pub fn achievement(table: &Match, seat: Seat) -> Phrase {
    if table.has_resigned(seat) {
        say!("result-resigned")
    } else if table.game().has_finished(seat) {
        say!("result-home-in", count = table.moves_made(seat))
    } else {
        say!("result-steps-left", count = table.game().distance(seat))
    }
}

/// What would follow if this seat resigned now.
pub fn resigning(table: &Match, seat: Seat) -> Phrase {
    let resignation = match table.check_resign(seat) {
        Ok(resignation) => resignation,
        Err(refusal) => return refusal.into(),
    };
    let (name, partner) = (name(table, seat), table.variant().has_partners());
    if table.variant().team_count() == 1 {
        return say!("resign-alone", name);
    }
    let place = match resignation.is_last {
        true => say!("resign-last-place", name, partner),
        false => say!("resign-place", name, partner, place = resignation.place),
    };
    let rest = match resignation.ends_match {
        true => say!("resign-ends-game"),
        false => say!("resign-others-play-on"),
    };
    Phrase::sentences([place, rest])
}
