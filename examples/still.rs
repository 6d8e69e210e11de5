//! Photographs a recorded position with no HUD and no marks, for `art/path_trace.py` to match.
//!
//! For each shot it writes `N.png`, and `N.json` with the camera and the pieces.

use std::{path::PathBuf, time::Duration};

use bevy::{
    mesh::MeshTag,
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured, save_to_disk},
    time::TimeUpdateStrategy,
    winit::WinitSettings,
};
use clap::Parser;
use halma_match::Match;
use halma_play::{CameraIntent, Fatal, Instruction, Loading, Palette, Quality, Rules, Settings};
use halma_record::Record;
use halma_scene::{Piece, Smoothing};
use halma_store::MemoryStorage;

#[derive(Parser, Resource)]
struct Arguments {
    record: PathBuf,
    folder: PathBuf,
    #[arg(long, default_value_t = 560)]
    width: u32,
    #[arg(long, default_value_t = 420)]
    height: u32,
    /// 0 for low to 2 for high
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(..3))]
    quality: u8,
    /// The name of a set. The path tracer knows only the study
    #[arg(long)]
    set: Option<String>,
    /// Show the turn band and the other marks
    #[arg(long)]
    marks: bool,
    /// From the usual view: zoom, turn and tilt in radians, and pan in pixels. Give any number
    #[arg(long, num_args = 5, allow_hyphen_values = true, default_values = ["3.5", "0", "0", "0", "0"])]
    shot: Vec<f32>,
}

#[derive(Resource, Default)]
struct Progress {
    shot: usize,
    frames: u32,
    taken: bool,
}

fn main() -> Result<AppExit> {
    let arguments = Arguments::parse();
    let opened = Match::from_record(&Record::from_bytes(&std::fs::read(&arguments.record)?)?)?;
    let mut app = App::new();
    app.add_plugins((
        halma::engine(Window {
            resolution: (arguments.width, arguments.height).into(),
            ..default()
        }),
        halma_play::plugin,
        halma_store::plugin(MemoryStorage::default()),
        halma_scene::plugin,
    ));
    let mut settings = app.world_mut().resource_mut::<Settings>();
    settings.reduced_motion = true;
    settings.quality_override =
        Some([Quality::Low, Quality::Medium, Quality::High][usize::from(arguments.quality)]);
    app.world_mut()
        .resource_mut::<Settings>()
        .theme
        .for_this_run = arguments.set.clone();
    if !arguments.marks {
        app.add_systems(Update, hide_marks);
    }
    app.world_mut().write_message(Instruction::play(opened));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
        250,
    )))
    .insert_resource(WinitSettings::continuous())
    .insert_resource(arguments)
    .init_resource::<Progress>()
    .add_systems(Update, (direct, stop_if_broken));
    Ok(app.run())
}

fn hide_marks(mut marks: Query<(&Name, &mut Transform), Added<Mesh3d>>) {
    for (name, mut place) in &mut marks {
        if ["Marks", "Turn band"].contains(&name.as_str()) {
            place.scale = Vec3::ZERO;
        }
    }
}

fn stop_if_broken(mut fatal: MessageReader<Fatal>) -> Result {
    fatal
        .read()
        .next()
        .map_or(Ok(()), |Fatal(reason)| Err(reason.as_str().into()))
}

fn direct(
    mut commands: Commands,
    arguments: Res<Arguments>,
    loading: Res<Loading>,
    smoothing: Res<Smoothing>,
    mut progress: ResMut<Progress>,
    mut camera: MessageWriter<CameraIntent>,
    mut exit: MessageWriter<AppExit>,
) {
    let Some(&[zoom, turn, tilt, right, down]) = arguments.shot.as_chunks().0.get(progress.shot)
    else {
        exit.write(AppExit::Success);
        return;
    };
    progress.frames += u32::from(loading.is_done());
    if progress.frames == 1 {
        camera.write_batch([
            CameraIntent::Reset,
            CameraIntent::Orbit(Vec2::new(turn, tilt)),
            CameraIntent::Zoom(zoom, None),
            CameraIntent::Pan(Vec2::new(right, down)),
        ]);
    } else if progress.frames > 4 && smoothing.is_done() && !progress.taken {
        progress.taken = true;
        let file = arguments.folder.join(format!("{}.png", progress.shot));
        commands
            .spawn(Screenshot::primary_window())
            .observe(save_to_disk(file))
            .observe(describe);
    }
}

fn describe(
    _: On<ScreenshotCaptured>,
    arguments: Res<Arguments>,
    rules: Res<Rules>,
    camera: Single<(&Transform, &Camera)>,
    pieces: Query<(&Piece, &Transform, &MeshTag)>,
    mut progress: ResMut<Progress>,
) -> Result {
    let rows = |matrix: Mat4| matrix.transpose().to_cols_array_2d();
    let pieces = pieces.iter().map(|(piece, pose, MeshTag(seed))| {
        let (color, nth_set) = rules.current().look_of(piece.set);
        let [shade, ink] = [color.shade(nth_set), color.ink(nth_set)].map(|one| one.to_hex());
        let (pose, symbol) = (rows(pose.to_matrix()), color.symbol() as u8);
        format!(
            r#"{{"pose":{pose:?},"seed":{seed},"shade":"{shade}","ink":"{ink}","symbol":{symbol}}}"#
        )
    });
    let board = rules.board().scene_name();
    let text = format!(
        r#"{{"board":"{board}","size":{:?},"camera":{:?},"projection":{:?},"pieces":[{}]}}"#,
        [arguments.width, arguments.height],
        rows(camera.0.to_matrix()),
        rows(camera.1.clip_from_view()),
        pieces.collect::<Vec<_>>().join(","),
    );
    std::fs::write(
        arguments.folder.join(format!("{}.json", progress.shot)),
        text,
    )?;
    *progress = Progress {
        shot: progress.shot + 1,
        ..default()
    };
    Ok(())
}
