//! The camera: it orbits at a fixed distance, and its lens frames the board clear of the HUD.

mod lens;
mod rig;

use bevy::{
    core_pipeline::tonemapping::Tonemapping, light::cluster::ClusterConfig, prelude::*,
    window::PrimaryWindow,
};
use halma_play::{Awake, CellsOnScreen, Loading, Rules, Settings, Stage, Viewpoint};

use crate::{Layouts, TableSystems, celebration::Celebration};
use lens::Lens;
use rig::{Rig, Shot};

/// From the board's centre. On a 16:9 screen it makes a field of view of about 28 degrees.
pub(crate) const DISTANCE: f32 = 46.0;
/// No part of a board is further from its centre.
pub(crate) const BOARD_REACH: f32 = 15.5;
/// The share of the stage that the board fills.
const FILL: f32 = 0.965;
/// The share of the remaining way that the camera covers in a second, as a decay rate.
const EASING: f32 = 9.0;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Rig>()
        .add_systems(Startup, spawn_camera)
        .add_systems(
            Update,
            (rig::follow_game, rig::follow_intents, aim)
                .chain()
                .in_set(TableSystems::Advance),
        );
}

/// The one camera.
#[derive(Component)]
pub(crate) struct TableCamera;

fn spawn_camera(mut commands: Commands) {
    commands.spawn((
        TableCamera,
        Camera3d::default(),
        Projection::custom(Lens::default()),
        // It keeps seat colours true, and needs no look-up texture.
        Tonemapping::KhronosPbrNeutral,
        ClusterConfig::Single,
        Msaa::Off,
        Transform::from_xyz(0.0, DISTANCE, DISTANCE).looking_at(Vec3::ZERO, Vec3::Y),
    ));
}

fn aim(
    time: Res<Time>,
    rules: Res<Rules>,
    layouts: Res<Layouts>,
    stage: Res<Stage>,
    settings: Res<Settings>,
    loading: Res<Loading>,
    celebration: Res<Celebration>,
    window: Single<&Window, With<PrimaryWindow>>,
    camera: Single<(&mut Transform, &mut Projection), With<TableCamera>>,
    mut rig: ResMut<Rig>,
    mut viewpoint: ResMut<Viewpoint>,
    mut on_screen: ResMut<CellsOnScreen>,
    mut awake: ResMut<Awake>,
    mut shown: Local<Option<(Shot, Vec2)>>,
) {
    let size = window.size().max(Vec2::ONE);
    let stage = (stage.0.filter(|stage| stage.size().min_element() > 32.0))
        .unwrap_or(Rect::from_corners(Vec2::ZERO, size));
    let mut goal = rig.shot(stage);
    let layout = layouts.of(rules.board());
    if !settings.reduced_motion {
        let swell = celebration.swell();
        goal.yaw += 0.4 * swell;
        goal.pitch -= 0.25 * swell;
    }
    let cut = rig.take_cut() || settings.reduced_motion || !loading.is_done();
    let shot = match *shown {
        Some((shot, shown_size)) if !cut && shown_size == size => {
            shot.towards(goal, 1.0 - (-EASING * time.delta_secs()).exp())
        }
        _ => goal,
    };
    let moved = shown.replace((shot, size)) != Some((shot, size));
    viewpoint.moving = shot != goal;
    viewpoint.top_down = rig.is_top_down();
    viewpoint.zoomed = goal.zoom > 1.0;
    if moved {
        awake.keep();
    } else if !rules.is_changed() {
        return;
    }

    let rotation = Quat::from_euler(EulerRot::YXZ, shot.yaw, -shot.pitch, 0.0);
    let pose = Transform::from_translation(rotation * Vec3::Z * DISTANCE).with_rotation(rotation);
    // Screen directions: x to the right and y down, for a lens of unit focal length.
    let project = |point: Vec3| {
        let seen = rotation.inverse() * (point - pose.translation);
        Vec2::new(seen.x, -seen.y) / -seen.z
    };
    let cells = rules.board().cells();
    let piece_tops = (cells.iter()).map(|cell| layout.position(cell) + Vec3::Y * layout.pitch);
    let bounds = (layout.outline.iter().copied().chain(piece_tops))
        .map(project)
        .fold(Rect::EMPTY, |bounds, point| bounds.union_point(point));
    let focal = (shot.stage.size() / bounds.size()).min_element() * FILL * shot.zoom;
    let axis = shot.stage.center() + shot.pan - bounds.center() * focal;

    let (mut transform, mut projection) = camera.into_inner();
    *transform = pose;
    *projection = Projection::custom(Lens { size, focal, axis });
    let place = |cell| (cell, axis + project(layout.position(cell)) * focal);
    on_screen.set_if_neq(CellsOnScreen {
        cells: cells.iter().map(place).collect(),
        pitch: layout.pitch * focal / DISTANCE,
    });
}
