//! Puts the game into words for screen readers.

use bevy::prelude::*;
use halma_play::{
    Activity, Announcement, GameEnded, PlaySystems, Played, Player, Rules, Seating, TurnBegan,
};
use halma_rules::Reach;

use crate::words::{counted, headline};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, announce.after(PlaySystems::React));
}

fn announce(
    mut played: MessageReader<Played>,
    mut turns: MessageReader<TurnBegan>,
    mut ended: MessageReader<GameEnded>,
    rules: Res<Rules>,
    seating: Res<Seating>,
    mut announcements: MessageWriter<Announcement>,
) {
    let mut say = |text| {
        announcements.write(Announcement(text));
    };
    for turn in played
        .read()
        .filter(|_| rules.activity() != Activity::Showcase)
    {
        let (Some(seat), &[from, .., to]) = (seating.seats.get(turn.seat.index()), &turn.route[..])
        else {
            continue;
        };
        let (name, from, to) = (
            seat.label(),
            rules.board().name(from),
            rules.board().name(to),
        );
        say(match turn.reach {
            Some(Reach::Swap) => format!("{name} swaps {from} with {to}."),
            Some(Reach::Hop) => format!(
                "{name} moves {from} to {to} in {}.",
                counted(turn.hops(), "hop")
            ),
            _ => format!("{name} steps from {from} to {to}."),
        });
    }
    for turn in turns.read().filter(|turn| turn.player == Player::Human) {
        say(format!("{} to move.", seating[turn.seat].label()));
    }
    if let Some(result) = ended.read().last().and_then(|_| rules.current().result()) {
        say(headline(rules.current(), &result));
    }
}
