//! Sound through the page. Kira would mix on the page's only thread, and crackle in a slow frame.

use bevy::prelude::*;
use halma_sound::{HeldBack, PlayEffect, SoundSystems, Soundtrack};

use super::page;

pub fn plugin(app: &mut App) {
    app.add_plugins(halma_sound::cues)
        .add_systems(Update, play.in_set(SoundSystems::Play));
}

fn play(
    soundtrack: Res<Soundtrack>,
    mut effects: MessageReader<PlayEffect>,
    mut held_back: ResMut<HeldBack>,
) {
    if soundtrack.is_changed() {
        page::prepare_effects(soundtrack.effects.clone());
        page::set_music(soundtrack.music.clone(), soundtrack.music_decibels);
    }
    for effect in effects.read() {
        page::play_effect(&effect.path, effect.decibels, effect.rate, effect.panning);
    }
    held_back.set_if_neq(HeldBack(!page::is_audible()));
}
