//! Films the longest chain of the title's game, at an even pace however slowly frames are drawn.
//!
//! `cargo run --example film -- FOLDER` writes numbered PNGs, 20 to the second.

use std::{path::PathBuf, time::Duration};

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, save_to_disk},
    time::TimeUpdateStrategy,
    winit::WinitSettings,
};
use halma_play::{Animating, Intent, Loading, Opening, Quality, Request, Settings, Turn};
use halma_store::MemoryStorage;

const FRAME: Duration = Duration::from_millis(50);
/// The loading curtain lifts meanwhile.
const UNFILMED_FRAMES: u32 = 10;
const CLOSING_FRAMES: u32 = 14;

#[derive(Resource)]
struct Film {
    folder: PathBuf,
    turn: Turn,
}

fn main() -> AppExit {
    let folder = std::env::args()
        .nth(1)
        .expect("name a folder for the frames")
        .into();
    let mut game = halma_play::showcase().game;
    let mut turns = Vec::new();
    while let Some(play) = game.undo() {
        turns.push((Turn::of(&game, play), game.clone()));
    }
    let (turn, game) =
        (turns.into_iter().max_by_key(|(turn, _)| turn.hops())).expect("the game has moves");

    let mut app = App::new();
    app.add_plugins((
        halma::engine(Window {
            resolution: (960, 540).into(),
            ..default()
        }),
        halma::game(MemoryStorage::default()),
    ))
    .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
    .insert_resource(WinitSettings::continuous())
    .insert_resource(Film { folder, turn })
    .add_systems(Update, direct);
    app.world_mut().resource_mut::<Settings>().quality_override = Some(Quality::High);
    app.world_mut()
        .write_message(Request::begin(Opening::new(game)));
    app.run()
}

fn direct(
    mut commands: Commands,
    film: Res<Film>,
    loading: Res<Loading>,
    animating: Res<Animating>,
    mut intents: MessageWriter<Intent>,
    mut exit: MessageWriter<AppExit>,
    mut frames: Local<u32>,
    mut still_frames: Local<u32>,
) {
    *frames += u32::from(loading.is_done());
    let (Some(frame), &[from, .., to]) =
        (frames.checked_sub(UNFILMED_FRAMES), &film.turn.route[..])
    else {
        return;
    };
    match frame {
        1 => drop(intents.write(Intent::Choose(from))),
        8 => drop(intents.write(Intent::Point(Some(to)))),
        18 => drop(intents.write(Intent::Place(to))),
        19.. if !animating.0 => *still_frames += 1,
        _ => {}
    }
    let file = film.folder.join(format!("{frame:03}.png"));
    commands
        .spawn(Screenshot::primary_window())
        .observe(save_to_disk(file));
    exit.write_batch((*still_frames > CLOSING_FRAMES).then_some(AppExit::Success));
}
