//! Announces moves, turns and results to screen readers.

use bevy::prelude::*;
use halma_play::{
    Activity, Announcement, GameEnded, Language, PlaySystems, Played, Player, Rules, Seating,
    TurnBegan,
};
use halma_rules::Reach;
use halma_words::say;

use crate::words::headline;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, announce.after(PlaySystems::React));
}

fn announce(
    mut played: MessageReader<Played>,
    mut turns: MessageReader<TurnBegan>,
    mut ended: MessageReader<GameEnded>,
    rules: Res<Rules>,
    seating: Res<Seating>,
    language: Res<Language>,
    mut announcements: MessageWriter<Announcement>,
) {
    let mut speak = |phrase| {
        announcements.write(Announcement(language.say(phrase)));
    };
    for turn in played
        .read()
        .filter(|_| rules.activity() != Activity::Showcase)
    {
        let (Some(seat), &[from, .., to]) = (seating.seats.get(turn.seat.index()), &turn.route[..])
        else {
            continue;
        };
        let (name, from, to) = (seat, rules.board().name(from), rules.board().name(to));
        speak(match turn.reach {
            Some(Reach::Swap) => say!("announce-swap", name, from, to),
            Some(Reach::Hop) => say!("announce-hops", name, from, to, count = turn.hops()),
            _ => say!("announce-step", name, from, to),
        });
    }
    for turn in turns.read().filter(|turn| turn.player == Player::Human) {
        speak(say!("announce-turn", name = &seating[turn.seat]));
    }
    if let Some(result) = ended.read().last().and_then(|_| rules.current().result()) {
        speak(headline(rules.current(), &result));
    }
}
