//! The quiet loop in the background.

use std::time::Duration;

use bevy::prelude::*;
use bevy_kira_audio::prelude::*;
use halma_play::{Loading, Pause, PlaySystems, Settings};

use crate::decibels;

#[derive(Resource)]
struct Music;

pub(crate) fn plugin(app: &mut App) {
    app.add_audio_channel::<Music>()
        .add_systems(Update, play_music.in_set(PlaySystems::React));
}

/// The loop is not even decoded until it is to be heard.
fn play_music(
    channel: Res<AudioChannel<Music>>,
    assets: Res<AssetServer>,
    settings: Res<Settings>,
    pause: Res<Pause>,
    loading: Res<Loading>,
    mut heard: Local<Option<u8>>,
) {
    let volume = if pause.hidden {
        0
    } else {
        settings.music_volume
    };
    if *heard == Some(volume) || (heard.is_none() && (volume == 0 || !loading.is_done())) {
        return;
    }
    (channel.set_volume(decibels(volume))).linear_fade_in(Duration::from_millis(150));
    if heard.replace(volume).is_none() {
        let music = assets.load("sets/study/sounds/music.ogg");
        channel.play(music).looped();
    }
}
