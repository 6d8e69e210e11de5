//! The camera: it orbits at a fixed distance, and its lens fits the cells into the stage.

mod chase;
mod focus;
mod framing;
mod lens;
mod rig;

use bevy::{
    core_pipeline::Core3d, prelude::*, render::camera::CameraRenderGraph, window::PrimaryWindow,
};
use halma_play::{Awake, CellsOnScreen, Loading, Rules, Settings, Stage, Viewpoint};

pub(crate) use chase::Chase;

use crate::{Layouts, SceneSystems, celebration::Celebration};
use focus::Focus;
use framing::{Angle, CloseUp, DISTANCE, Shot};
use lens::Lens;
use rig::Rig;

/// How fast the camera closes on its goal, as a decay rate.
const EASING: f32 = 9.0;
/// A window with a shorter side than this, in logical pixels, is taken for a phone's.
const PHONE_SIDE: f32 = 600.0;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Rig>()
        .init_resource::<Focus>()
        .init_resource::<Chase>()
        .add_systems(Startup, spawn_camera)
        .add_systems(
            Update,
            (
                rig::follow_game,
                rig::follow_intents,
                focus::follow_exercise,
                chase::follow_piece,
                aim,
            )
                .chain()
                .in_set(SceneSystems::Advance),
        );
}

/// Marks the game's only camera.
#[derive(Component)]
pub(crate) struct SceneCamera;

fn spawn_camera(mut commands: Commands) {
    commands.spawn((
        SceneCamera,
        Camera::default(),
        CameraRenderGraph::new(Core3d),
        Projection::custom(Lens::default()),
        Msaa::Off,
        Transform::from_xyz(0.0, DISTANCE, DISTANCE).looking_at(Vec3::ZERO, Vec3::Y),
    ));
}

/// The camera drops towards the winners and circles past them.
fn close_up_of(celebration: &Celebration) -> CloseUp {
    CloseUp {
        subject: 0.35 * celebration.centre,
        zoom: 1.05,
        swing: Angle {
            yaw: 1.1 * celebration.progress() - 0.35,
            pitch: -0.3,
        },
    }
}

fn aim(
    time: Res<Time>,
    rules: Res<Rules>,
    layouts: Res<Layouts>,
    stage: Res<Stage>,
    settings: Res<Settings>,
    loading: Res<Loading>,
    (focus, chase, celebration): (Res<Focus>, Res<Chase>, Res<Celebration>),
    window: Single<&Window, With<PrimaryWindow>>,
    camera: Single<(&mut Transform, &mut Projection), With<SceneCamera>>,
    mut rig: ResMut<Rig>,
    mut viewpoint: ResMut<Viewpoint>,
    mut on_screen: ResMut<CellsOnScreen>,
    mut awake: ResMut<Awake>,
    mut shown: Local<Option<(Shot, Vec2)>>,
) {
    let size = window.size().max(Vec2::ONE);
    let stage = stage
        .0
        .filter(|stage| stage.size().min_element() > 32.0)
        .unwrap_or(Rect::from_corners(Vec2::ZERO, size));
    let layout = layouts.of(rules.board());
    let focus = Some(focus.0).filter(|_| size.min_element() < PHONE_SIDE);
    let usual = rig.shot(layout, stage, focus);
    // People sit all round a tablet that lies flat, so its view never swings.
    let goal = match settings.reduced_motion || settings.tabletop {
        true => usual,
        false if rig.is_zoomed() => usual,
        false => usual.closer(chase.close_up(), chase.share(), stage).closer(
            close_up_of(&celebration),
            celebration.swell(),
            stage,
        ),
    };
    let cut = rig.take_cut() || settings.reduced_motion || !loading.is_done();
    let shot = match *shown {
        Some((shot, shown_size)) if !cut && shown_size == size => {
            shot.towards(goal, 1.0 - (-EASING * time.delta_secs()).exp())
        }
        _ => goal,
    };
    let moved = shown.replace((shot, size)) != Some((shot, size));
    viewpoint.moving = shot != usual;
    viewpoint.top_down = rig.is_top_down();
    viewpoint.zoomed = rig.is_zoomed();
    if moved {
        awake.keep();
        let Shot { angle, focal, axis } = shot;
        let (mut transform, mut projection) = camera.into_inner();
        *transform = angle.transform();
        *projection = Projection::custom(Lens { size, focal, axis });
    }
    if moved || rules.is_changed() || layouts.is_changed() {
        let project = shot.angle.projector();
        let place = |cell| {
            (
                cell,
                shot.axis + project(layout.position(cell)) * shot.focal,
            )
        };
        on_screen.set_if_neq(CellsOnScreen {
            cells: rules.board().cells().iter().map(place).collect(),
            pitch: layout.pitch * shot.focal / DISTANCE,
        });
    }
}
