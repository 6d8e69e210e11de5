//! Draws the table, directly on `bevy_render`.
//!
//! The table has one lamp, a dozen meshes and shaders of its own. Bevy's 3D pipeline would add
//! nothing to the picture, and a megabyte to the web build.

pub(crate) mod cover;
mod draws;
mod material;
mod pipelines;
mod table_pass;
mod view;

use bevy::{
    core_pipeline::{Core3d, schedule::camera_driver},
    prelude::*,
    render::{
        RenderApp,
        render_resource::{TextureDescriptor, TextureDimension, TextureUsages},
        renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue},
        view::ViewTarget,
    },
};

pub(crate) use material::{Layer, Material, MeshMaterial, Recipe, material_plugin};

pub(crate) fn plugin(app: &mut App) {
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else {
        return;
    };
    // bevy_egui draws the interface at the end of the camera's `Core3d` schedule.
    render_app
        .add_schedule(Core3d::base_schedule())
        .add_systems(
            RenderGraph,
            (
                (camera_driver, cover::present)
                    .chain()
                    .in_set(RenderGraphSystems::Render),
                submit.in_set(RenderGraphSystems::Submit),
            ),
        );
    for plugin in [
        cover::plugin,
        draws::plugin,
        table_pass::plugin,
        view::plugin,
    ] {
        plugin(render_app);
    }
}

/// Describes another picture to draw on, with the size and format of a camera's.
pub(crate) fn picture_like(target: &ViewTarget, label: &'static str) -> TextureDescriptor<'static> {
    TextureDescriptor {
        label: Some(label),
        size: target.main_texture().size(),
        mip_level_count: 1,
        sample_count: 1,
        dimension: TextureDimension::D2,
        format: target.main_texture_format(),
        usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    }
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
