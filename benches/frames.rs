//! Times frames of the game beside a stock Bevy scene, each in a process of its own.
//!
//! Run it with `cargo bench --bench frames`; add `--profile dev` to reuse the build of `./play`.
//! Words after `--` pick the scenes whose names hold any of them. `--offscreen=3840x2160` draws
//! into a texture of that size, on a machine with no display, and waits for each frame.
//!
//! The first columns are for frames in which the camera moves. The last three give the CPU time of
//! the game's other frames, also against the stock scene: those that refine a still picture, those
//! that show the finished picture again, and those in which only a piece moves.

use std::{
    ops::Range,
    process::Command,
    sync::atomic::{AtomicBool, Ordering},
    time::Instant,
};

use bevy::{
    app::ScheduleRunnerPlugin,
    camera::RenderTarget,
    core_pipeline::tonemapping::Tonemapping,
    log::LogPlugin,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{CachedPipelineState, PipelineCache, PollType, TextureFormat},
        renderer::RenderDevice,
    },
    window::{PresentMode, WindowResolution},
    winit::WinitPlugin,
};
use halma_match::Match;
use halma_play::{CameraIntent, Fatal, Instruction, Loading, Quality, Settings, fresh_id};
use halma_rules::Variant;
use halma_scene::{Piece, Smoothing};
use halma_store::MemoryStorage;

const SCENE: &str = "HALMA_BENCH_SCENE";
const SCENES: [&str; 8] = [
    "stock",
    "empty",
    "star-6 high",
    "star-6 medium",
    "star-6 low",
    "halma-4 high",
    "halma-4 medium",
    "halma-4 low",
];
/// Frames are timed for this long, once no shader has been compiling for `WARMING_SECONDS`.
const SECONDS: f32 = 6.0;
const LEAST_FRAMES: usize = 12;
const WARMING_SECONDS: f32 = 4.0;
/// The frames, counted from the camera's last move, over which each other kind of frame is timed.
/// The gaps let the renderer, which runs a frame or two behind, catch up.
const REFINING: Range<u32> = 5..10;
const RESTING: Range<u32> = 14..22;
const PIECE_MOVING: Range<u32> = 26..34;

/// Counts what the game and Bevy allocate, and so leaves out the driver.
#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

/// Whether a shader has been compiling. Bevy skips its meshes meanwhile, so those frames are too
/// quick to count.
static COMPILING: AtomicBool = AtomicBool::new(false);

#[derive(Resource)]
struct Launched(Instant);

/// How many frames have passed since the camera's timing ended.
#[derive(Resource)]
struct CameraStopped(u32);

fn main() {
    if let Ok(scene) = std::env::var(SCENE) {
        return time_scene(&scene);
    }
    println!(
        "{:<16}{:>10}{:>9}{:>10}{:>9}{:>11}{:>9}{:>12}{:>10}{:>10}{:>10}",
        "scene",
        "ms/frame",
        "× stock",
        "CPU ms",
        "× stock",
        "start-up s",
        "heap MB",
        "process MB",
        "refining",
        "resting",
        "piece"
    );
    let mut stock = None;
    let words: Vec<_> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    let is_picked = |scene: &str| words.is_empty() || words.iter().any(|word| scene.contains(word));
    for scene in SCENES
        .into_iter()
        .filter(|&scene| scene == "stock" || is_picked(scene))
    {
        let output = Command::new(std::env::current_exe().unwrap())
            .args(std::env::args().skip(1))
            .env(SCENE, scene)
            .output()
            .unwrap();
        let figures: Vec<f32> = String::from_utf8_lossy(&output.stdout)
            .split_whitespace()
            .flat_map(str::parse)
            .collect();
        let [millis, cpu, start_up, heap, process, ref others @ ..] = figures[..] else {
            panic!(
                "{scene} failed: {}",
                String::from_utf8_lossy(&output.stderr)
            );
        };
        let (stock_millis, stock_cpu) = *stock.get_or_insert((millis, cpu));
        let (ratio, cpu_ratio) = (millis / stock_millis, cpu / stock_cpu);
        print!(
            "{scene:<16}{millis:>10.2}{ratio:>9.2}{cpu:>10.1}{cpu_ratio:>9.2}\
             {start_up:>11.1}{heap:>9.0}{process:>12.0}"
        );
        for cpu in others {
            print!("{:>10.2}", cpu / stock_cpu);
        }
        println!();
    }
}

fn time_scene(scene: &str) {
    let offscreen = std::env::args().find_map(|word| {
        let (width, height) = word.strip_prefix("--offscreen=")?.split_once('x')?;
        Some(UVec2::new(width.parse().unwrap(), height.parse().unwrap()))
    });
    let size = offscreen.unwrap_or(UVec2::new(1280, 720));
    let window = Window {
        resolution: WindowResolution::from(size).with_scale_factor_override(1.0),
        present_mode: PresentMode::AutoNoVsync,
        ..default()
    };
    let mut app = App::new();
    app.insert_resource(Launched(Instant::now()))
        .insert_resource(bevy::winit::WinitSettings::continuous())
        .add_systems(
            Last,
            time_frames.run_if(not(resource_exists::<CameraStopped>)),
        );
    let engine = if scene.contains(' ') {
        halma::engine(window)
    } else {
        DefaultPlugins.set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
    };
    let engine = engine.disable::<LogPlugin>();
    if offscreen.is_some() {
        let runner = ScheduleRunnerPlugin::default();
        app.add_plugins(engine.disable::<WinitPlugin>().add(runner))
            .add_systems(Update, draw_offscreen);
        app.sub_app_mut(RenderApp)
            .add_systems(Render, wait_for_the_card.in_set(RenderSystems::Cleanup));
    } else {
        app.add_plugins(engine);
    }
    match scene.split_once(' ') {
        Some((variant, quality)) => {
            app.add_plugins((halma::game(MemoryStorage::default()), halma_sound::plugin))
                .add_systems(
                    Update,
                    sway_camera.run_if(not(resource_exists::<CameraStopped>)),
                )
                .add_systems(PostUpdate, bob_piece.before(TransformSystems::Propagate))
                .add_systems(
                    Last,
                    time_other_frames.run_if(resource_exists::<CameraStopped>),
                );
            let qualities = [Quality::Low, Quality::Medium, Quality::High];
            let mut settings = app.world_mut().resource_mut::<Settings>();
            settings.quality_override = qualities
                .into_iter()
                .find(|one| format!("{one:?}").eq_ignore_ascii_case(quality));
            app.world_mut()
                .write_message(Instruction::play(Match::of_variant(
                    fresh_id(),
                    Variant::named(variant).unwrap(),
                )));
        }
        None => {
            app.add_systems(
                Startup,
                (
                    spawn_camera,
                    spawn_stock_scene.run_if({
                        let wanted = scene == "stock";
                        move || wanted
                    }),
                ),
            );
        }
    }
    app.sub_app_mut(RenderApp)
        .add_systems(Render, watch_compiler);
    app.run();
}

fn draw_offscreen(
    window: Single<&Window>,
    mut cameras: Query<(&mut RenderTarget, &mut Projection), Added<Camera>>,
    mut images: ResMut<Assets<Image>>,
) {
    for (mut target, mut projection) in &mut cameras {
        let (size, format) = (window.physical_size(), TextureFormat::Rgba8UnormSrgb);
        let canvas = Image::new_target_texture(size.x, size.y, format, None);
        *target = images.add(canvas).into();
        // Bevy measures a camera's target again when its projection changes.
        projection.set_changed();
    }
}

/// With no window to hold them back, frames would queue up and seem free.
fn wait_for_the_card(device: Res<RenderDevice>) {
    device.poll(PollType::wait_indefinitely()).unwrap();
}

fn watch_compiler(cache: Res<PipelineCache>) {
    if cache
        .pipelines()
        .any(|one| matches!(one.state, CachedPipelineState::Creating(_)))
    {
        COMPILING.store(true, Ordering::Relaxed);
    }
}

/// Keeps the camera moving, so that the game rebuilds its shadow lists and draws every pixel.
fn sway_camera(mut intents: MessageWriter<CameraIntent>, mut leftwards: Local<bool>) {
    *leftwards = !*leftwards;
    let turn = if *leftwards { -0.01 } else { 0.01 };
    intents.write(CameraIntent::Orbit(Vec2::X * turn));
}

fn bob_piece(stopped: Option<Res<CameraStopped>>, mut pieces: Query<&mut Transform, With<Piece>>) {
    if let Some(&CameraStopped(frame)) = stopped.as_deref()
        && frame >= RESTING.end
        && let Some(mut piece) = pieces.iter_mut().next()
    {
        piece.translation.y += 0.01 * frame as f32;
    }
}

/// Bevy's default camera, with another tone mapper: the default needs a look-up texture that this
/// build lacks.
fn spawn_camera(mut commands: Commands) {
    let pose = Transform::from_xyz(0.0, 11.0, 8.0).looking_at(Vec3::ZERO, Vec3::Y);
    commands.spawn((Camera3d::default(), Tonemapping::KhronosPbrNeutral, pose));
}

/// Sixty clear-coated spheres on a disc as tall in the window as the star, under a shadowed light.
fn spawn_stock_scene(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    let light = DirectionalLight {
        shadow_maps_enabled: true,
        ..default()
    };
    commands.spawn((
        light,
        Transform::from_xyz(-4.0, 8.0, 3.0).looking_at(Vec3::ZERO, Vec3::Y),
    ));
    commands.spawn((
        Mesh3d(meshes.add(Cylinder::new(5.5, 0.3))),
        MeshMaterial3d(materials.add(Color::WHITE)),
    ));
    let sphere = meshes.add(Sphere::new(0.25));
    for index in 0..60 {
        let material = StandardMaterial {
            base_color: Color::hsl((index % 6) as f32 * 60.0, 0.8, 0.5),
            clearcoat: 1.0,
            ..default()
        };
        let place = Vec2::from_angle(index as f32 * 2.4) * 0.62 * (index as f32).sqrt();
        commands.spawn((
            Mesh3d(sphere.clone()),
            MeshMaterial3d(materials.add(material)),
            Transform::from_xyz(place.x, 0.4, place.y),
        ));
    }
}

fn time_frames(
    mut commands: Commands,
    launched: Res<Launched>,
    loading: Option<Res<Loading>>,
    fatal: Option<Res<Messages<Fatal>>>,
    time: Res<Time<Real>>,
    mut exit: MessageWriter<AppExit>,
    mut ready_after: Local<Option<f32>>,
    mut compiled_after: Local<f32>,
    mut frames: Local<Vec<f32>>,
    mut cpu_before: Local<f32>,
) {
    if let Some(Fatal(reason)) = fatal
        .iter()
        .flat_map(|fatal| fatal.iter_current_update_messages())
        .next()
    {
        panic!("{reason}");
    }
    if loading.as_ref().is_some_and(|loading| !loading.is_done()) {
        return;
    }
    let now = launched.0.elapsed().as_secs_f32();
    let start_up = *ready_after.get_or_insert(now);
    if COMPILING.swap(false, Ordering::Relaxed) {
        *compiled_after = now;
        frames.clear();
    }
    if now > compiled_after.max(start_up) + WARMING_SECONDS {
        frames.push(time.delta_secs());
    } else {
        *cpu_before = cpu_millis().unwrap_or(f32::NAN);
    }
    if frames.len() >= LEAST_FRAMES && frames.iter().sum::<f32>() >= SECONDS {
        frames.sort_by(f32::total_cmp);
        println!(
            "{} {} {start_up} {} {}",
            frames[frames.len() / 2] * 1000.0,
            (cpu_millis().unwrap_or(f32::NAN) - *cpu_before) / frames.len() as f32,
            HEAP.peak_usage_as_mb(),
            peak_megabytes().unwrap_or(f32::NAN)
        );
        frames.clear();
        match loading {
            Some(_) => commands.insert_resource(CameraStopped(0)),
            None => drop(exit.write(AppExit::Success)),
        }
    }
}

/// Times the refining, resting and piece-moving frames, once the camera has eased to a stop.
fn time_other_frames(
    smoothing: Res<Smoothing>,
    mut stopped: ResMut<CameraStopped>,
    mut exit: MessageWriter<AppExit>,
    mut cpu_before: Local<f32>,
) {
    if stopped.0 == 0 && !smoothing.is_under_way() {
        return;
    }
    stopped.0 += 1;
    let (frame, cpu) = (stopped.0, cpu_millis().unwrap_or(f32::NAN));
    for frames in [REFINING, RESTING, PIECE_MOVING] {
        if frame == frames.start {
            *cpu_before = cpu;
        } else if frame == frames.end {
            println!("{}", (cpu - *cpu_before) / frames.len() as f32);
        }
        if frames.contains(&frame) {
            assert_eq!(
                smoothing.is_under_way(),
                frames == REFINING,
                "frame {frame}"
            );
            assert_eq!(smoothing.is_done(), frames == RESTING, "frame {frame}");
        }
    }
    if frame == PIECE_MOVING.end {
        exit.write(AppExit::Success);
    }
}

/// The CPU time of all threads, which other work on the machine hardly changes. It is available
/// only on Linux, with a resolution of 10 ms.
fn cpu_millis() -> Option<f32> {
    let stat = std::fs::read_to_string("/proc/self/stat").ok()?;
    let user_and_system = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    Some(10.0 * user_and_system.flat_map(str::parse::<f32>).sum::<f32>())
}

/// The process's peak resident memory. It is available only on Linux.
fn peak_megabytes() -> Option<f32> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim_end_matches("kB").trim().parse::<f32>().ok()? / 1024.0)
}
