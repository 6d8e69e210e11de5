//! The lamp and the room's light.

use bevy::{
    prelude::*,
    render::extract_resource::{ExtractResource, ExtractResourcePlugin},
};

use crate::{SceneSystems, camera::SceneCamera, celebration::Celebration, look::Look};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Look>()
        .init_resource::<ClearColor>()
        .init_resource::<Lighting>()
        .add_plugins(ExtractResourcePlugin::<Lighting>::default())
        .add_systems(
            Update,
            light_table
                .after(SceneSystems::Advance)
                .before(SceneSystems::Mark),
        );
}

/// This frame's light. A brightness of 1 makes a white surface white.
#[derive(Resource, ExtractResource, Clone, Default, PartialEq)]
pub(crate) struct Lighting {
    /// A unit vector from the middle of the table.
    pub towards_lamp: Vec3,
    pub lamp_light: Vec3,
    pub room_brightness: f32,
}

fn light_table(
    look: Res<Look>,
    celebration: Res<Celebration>,
    camera: Single<&Transform, With<SceneCamera>>,
    mut lighting: ResMut<Lighting>,
    mut backdrop: ResMut<ClearColor>,
) {
    // The lamp stays to one side of the viewer. Opposite the viewer it would glare on the board,
    // and behind the viewer it would make hollows look like bumps.
    let turn = Quat::from_rotation_y((-camera.right().z).atan2(camera.right().x));
    // For a win, the room dims and the lamp is turned up.
    let swell = celebration.swell();
    let lamp_color = Color::srgb_from_array(look.lamp_color)
        .to_linear()
        .to_vec3();
    lighting.set_if_neq(Lighting {
        towards_lamp: turn * Vec3::from(look.towards_lamp).normalize(),
        lamp_light: lamp_color * look.lamp_brightness * (1.0 + 0.5 * swell),
        room_brightness: look.room_brightness * (1.0 - 0.55 * swell),
    });
    if look.is_changed() {
        backdrop.0 = Color::srgb_from_array(look.backdrop);
    }
}
