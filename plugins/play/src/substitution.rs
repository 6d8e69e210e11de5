//! Notices a seat changing hands in mid-game, after which the result proves less.

use bevy::prelude::*;

use crate::{Activity, PlaySystems, Player, Rearranged, Rules, Seating, new_game_began};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, notice_substitution.in_set(PlaySystems::Resolve));
}

fn notice_substitution(
    rules: Res<Rules>,
    mut seating: ResMut<Seating>,
    mut rearranged: MessageReader<Rearranged>,
    mut known: Local<Vec<Player>>,
) {
    let same_game = !new_game_began(&mut rearranged);
    let players = || seating.seats.iter().map(|seat| seat.player);
    let changed = !players().eq(known.iter().copied());
    if changed {
        *known = players().collect();
    }
    let just_now = changed && same_game && rules.activity() == Activity::Match;
    let substituted = !rules.turns().is_empty() && (seating.substituted || just_now);
    if substituted != seating.substituted {
        seating.substituted = substituted;
    }
}
