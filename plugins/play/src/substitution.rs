//! Notices a seat changing hands in mid-game, after which the result proves less.

use bevy::prelude::*;
use halma_rules::Seat;

use crate::{Activity, PlaySystems, Played, Player, Rearranged, Rules, Seating, new_game_began};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, notice_substitution.in_set(PlaySystems::Resolve));
}

/// The table at the last turn. A change that is put right before the next one is no change.
#[derive(Default)]
struct LastTurn {
    players: Vec<Player>,
    /// The seats that a computer was playing out of the way.
    resigned: Vec<Seat>,
    substituted: bool,
}

fn players(seating: &Seating) -> impl Iterator<Item = Player> {
    seating.seats.iter().map(|seat| seat.player)
}

fn notice_substitution(
    rules: Res<Rules>,
    mut seating: ResMut<Seating>,
    mut rearranged: MessageReader<Rearranged>,
    mut played: MessageReader<Played>,
    mut last: Local<LastTurn>,
) {
    let (is_new, turn_taken) = (new_game_began(&mut rearranged), played.read().count() > 0);
    let replaced = !players(&seating).eq(last.players.iter().copied());
    let rejoined = last.resigned.iter().any(|&seat| !rules.has_resigned(seat));
    let substituted = match rules.activity() {
        _ if rules.turns().is_empty() => false,
        Activity::Match if !is_new => last.substituted || replaced || rejoined,
        _ => seating.substituted,
    };
    if substituted != seating.substituted {
        seating.substituted = substituted;
    }
    if is_new || turn_taken || rules.turns().is_empty() {
        let played_for = |&seat: &Seat| rules.has_resigned(seat) && !rules.is_conceded();
        *last = LastTurn {
            players: players(&seating).collect(),
            resigned: rules.variant().seats().filter(played_for).collect(),
            substituted,
        };
    }
}
