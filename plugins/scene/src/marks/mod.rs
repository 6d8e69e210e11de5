//! Everything drawn on the board: trails, advice, the selection and confetti.
//!
//! Each frame paints a list of marks. Their one mesh is rebuilt only when the list changes.

mod advice;
mod canvas;
mod confetti;
mod palette;
mod ripples;
mod routes;
mod selection;
mod teaching;
mod trails;

use bevy::prelude::*;
use halma_play::Rules;

pub(crate) use canvas::Mark;
pub(crate) use ripples::Ripples;

use crate::{
    Layouts, SceneSystems, camera::SceneCamera, look::Look, materials::MarkMaterial,
    render::MeshMaterial,
};
use canvas::Canvas;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Canvas>()
        .init_resource::<Ripples>()
        .add_systems(Startup, spawn_marks)
        .add_systems(
            Update,
            (
                clear,
                selection::dim,
                trails::paint,
                teaching::paint_goal,
                advice::paint,
                teaching::demonstrate,
                selection::paint,
                ripples::paint,
                confetti::paint,
                publish,
            )
                .chain()
                .in_set(SceneSystems::Mark),
        );
}

fn spawn_marks(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<MarkMaterial>>,
) {
    commands.spawn((
        Name::new("Marks"),
        Mesh3d(meshes.add(canvas::mesh_of(&[]))),
        MeshMaterial(materials.add(MarkMaterial {})),
    ));
}

fn clear(
    rules: Res<Rules>,
    layouts: Res<Layouts>,
    look: Res<Look>,
    camera: Single<&Transform, With<SceneCamera>>,
    mut canvas: ResMut<Canvas>,
) {
    let glow = Srgba::from_f32_array_no_alpha(look.glow);
    canvas.clear(layouts.of(rules.board()).pitch, camera.rotation, glow);
}

fn publish(
    canvas: Res<Canvas>,
    mesh: Single<&Mesh3d, With<MeshMaterial<MarkMaterial>>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut published: Local<Vec<Mark>>,
) -> Result {
    if canvas.marks() != *published {
        *published = canvas.marks().to_vec();
        meshes.insert(&mesh.0, canvas::mesh_of(&published))?;
    }
    Ok(())
}
