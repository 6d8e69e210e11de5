//! How a game ended, or would.

use halma_match::{Ending, Match, MatchResult};
use halma_rules::Seat;

use super::terms::{counted, ordinal};

fn name(table: &Match, seat: Seat) -> &str {
    (table.occupants().get(seat.index())).map_or("", |occupant| occupant.label())
}

/// Who won, in a few words.
pub fn headline(table: &Match, result: &MatchResult) -> String {
    let names: Vec<_> = (result.winners().iter().map(|&seat| name(table, seat))).collect();
    match (table.variant().seat_count(), &names[..]) {
        (1, []) => "Given up".to_owned(),
        (1, _) => format!(
            "Home in {}",
            counted(table.moves_made(Seat::new(0)), "move")
        ),
        (_, []) => "A draw".to_owned(),
        (_, [name]) => format!("{name} wins"),
        (_, names) => format!("{} win", names.join(" and ")),
    }
}

/// Why the game ended, unless it was simply won.
pub fn cause(result: &MatchResult) -> Option<&'static str> {
    (result.ending() == Ending::Stall)
        .then_some("Nobody got any nearer for a long time, so whoever is nearest home comes first.")
}

/// How far a seat got.
pub fn achievement(table: &Match, seat: Seat) -> String {
    if table.has_resigned(seat) {
        "Resigned".to_owned()
    } else if table.game().has_finished(seat) {
        format!("Home in {}", counted(table.moves_made(seat), "move"))
    } else {
        let steps = table.game().distance(seat) as usize;
        format!("{} from home", counted(steps, "step"))
    }
}

/// What would follow if this seat resigned now.
pub fn resigning(table: &Match, seat: Seat) -> String {
    let resignation = match table.check_resign(seat) {
        Ok(resignation) => resignation,
        Err(refusal) => return format!("{refusal}."),
    };
    let (name, variant) = (name(table, seat), table.variant());
    if variant.team_count() == 1 {
        return format!("{name} gives up, and the game ends.");
    }
    let place = match resignation.is_last {
        true => "the last".to_owned(),
        false => ordinal(resignation.place),
    };
    let with = if variant.has_partners() {
        ", with their partner"
    } else {
        ""
    };
    let rest = match resignation.ends_match {
        true => "The game ends.",
        false => "The computer moves their pieces while the others play on.",
    };
    format!("{name} takes {place} place{with}. {rest}")
}
