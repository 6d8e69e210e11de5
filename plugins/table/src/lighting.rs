//! The lamp and the room's light.

use bevy::{light::CascadeShadowConfigBuilder, prelude::*};

use crate::{
    TableSystems,
    camera::{BOARD_REACH, DISTANCE, TableCamera},
    celebration::Celebration,
};

/// Where the lamp is in the environment map, so that shadows and reflections agree.
const TOWARDS_LAMP: Vec3 = Vec3::new(-0.55, 0.78, 0.30);
const LAMP_LUX: f32 = 2700.0;
/// The shaders scale the room's light maps by the ambient light.
const ROOM_BRIGHTNESS: f32 = 430.0;

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(GlobalAmbientLight {
        brightness: ROOM_BRIGHTNESS,
        ..default()
    })
    .init_resource::<crate::look::Look>()
    .insert_resource(ClearColor(Color::srgb_u8(14, 9, 6)))
    .add_systems(Startup, spawn_lamp)
    .add_systems(
        Update,
        (follow_camera, flare_for_a_win)
            .after(TableSystems::Advance)
            .before(TableSystems::Mark),
    );
}

fn spawn_lamp(mut commands: Commands) {
    // WebGL2 has one cascade, so it is fitted to the board.
    let cascades = CascadeShadowConfigBuilder {
        num_cascades: 1,
        minimum_distance: DISTANCE - BOARD_REACH,
        maximum_distance: DISTANCE + BOARD_REACH,
        ..default()
    };
    commands.spawn((
        DirectionalLight {
            color: Color::srgb(1.0, 0.95, 0.87),
            illuminance: LAMP_LUX,
            shadow_depth_bias: 0.03,
            ..default()
        },
        cascades.build(),
        Transform::from_translation(TOWARDS_LAMP).looking_at(Vec3::ZERO, Vec3::Y),
    ));
}

/// The light stays over the viewer's left shoulder. From the far side it would glare on the board.
fn follow_camera(
    camera: Single<&Transform, (With<TableCamera>, Changed<Transform>)>,
    mut lamp: Single<&mut Transform, (With<DirectionalLight>, Without<TableCamera>)>,
) {
    let turn = Quat::from_rotation_y((-camera.right().z).atan2(camera.right().x));
    **lamp = Transform::from_translation(turn * TOWARDS_LAMP).looking_at(Vec3::ZERO, Vec3::Y);
}

/// The room dims and the lamp is turned up.
fn flare_for_a_win(
    celebration: Res<Celebration>,
    mut lamp: Single<&mut DirectionalLight>,
    mut room: ResMut<GlobalAmbientLight>,
) {
    if celebration.is_changed() {
        lamp.illuminance = LAMP_LUX * (1.0 + 0.5 * celebration.swell());
        room.brightness = ROOM_BRIGHTNESS * (1.0 - 0.55 * celebration.swell());
    }
}
