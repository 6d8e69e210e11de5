//! Draws the whole table in one render pass.

use bevy::{
    core_pipeline::{Core3d, Core3dSystems},
    prelude::*,
    render::{
        Render, RenderSystems,
        mesh::{RenderMesh, RenderMeshBufferInfo, allocator::MeshAllocator},
        render_asset::RenderAssets,
        render_phase::TrackedRenderPass,
        render_resource::*,
        renderer::{RenderContext, RenderDevice, ViewQuery},
        texture::TextureCache,
        view::{ExtractedView, ViewTarget},
    },
};

use super::{
    draws::{Batch, Batches},
    picture_like,
    view::ViewBindings,
};
use crate::Smoothing;

pub(super) const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth32Float;

pub(super) fn plugin(render_app: &mut SubApp) {
    render_app
        .add_systems(
            Render,
            prepare_depth.in_set(RenderSystems::PrepareResources),
        )
        .add_systems(Core3d, draw_table.in_set(Core3dSystems::MainPass));
}

#[derive(Component)]
struct Depth(TextureView);

fn prepare_depth(
    mut commands: Commands,
    camera: Single<(Entity, &ViewTarget, &Msaa)>,
    device: Res<RenderDevice>,
    mut textures: ResMut<TextureCache>,
) {
    let (entity, target, msaa) = *camera;
    let descriptor = TextureDescriptor {
        sample_count: msaa.samples(),
        format: DEPTH_FORMAT,
        usage: TextureUsages::RENDER_ATTACHMENT,
        ..picture_like(target, "depth")
    };
    let depth = textures.get(&device, descriptor).default_view;
    commands.entity(entity).insert(Depth(depth));
}

fn draw_table(
    camera: ViewQuery<(&ExtractedView, &ViewTarget, &Depth, &ViewBindings)>,
    smoothing: Res<Smoothing>,
    batches: Res<Batches>,
    cache: Res<PipelineCache>,
    (meshes, buffers): (Res<RenderAssets<RenderMesh>>, Res<MeshAllocator>),
    mut context: RenderContext,
) {
    // Once smoothing is done, the averaged picture is shown and nothing needs drawing.
    let (false, Some(instances)) = (smoothing.is_done(), batches.instances.buffer()) else {
        return;
    };
    let (view, target, depth, bindings) = camera.into_inner();
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("table"),
        color_attachments: &[Some(target.get_color_attachment())],
        depth_stencil_attachment: Some(RenderPassDepthStencilAttachment {
            view: &depth.0,
            depth_ops: Some(Operations {
                load: LoadOp::Clear(0.0),
                store: StoreOp::Discard,
            }),
            stencil_ops: None,
        }),
        ..default()
    });
    let size = smoothing.drawn_size(view.viewport.zw()).as_vec2();
    pass.set_viewport(0.0, 0.0, size.x, size.y, 0.0, 1.0);
    pass.set_bind_group(0, &bindings.0, &[]);
    pass.set_vertex_buffer(1, instances.slice(..));
    for batch in &batches.list {
        draw(&mut pass, batch, &cache, &meshes, &buffers);
    }
}

/// Draws nothing while the batch's pipeline compiles.
fn draw<'a>(
    pass: &mut TrackedRenderPass<'a>,
    batch: &'a Batch,
    cache: &'a PipelineCache,
    meshes: &RenderAssets<RenderMesh>,
    buffers: &'a MeshAllocator,
) -> Option<()> {
    let vertices = buffers.mesh_vertex_slice(&batch.mesh)?;
    pass.set_render_pipeline(cache.get_render_pipeline(batch.pipeline)?);
    pass.set_bind_group(1, &batch.paint.bindings, &[]);
    pass.set_vertex_buffer(0, vertices.buffer.slice(..));
    let instances = batch.instances.clone();
    match meshes.get(batch.mesh)?.buffer_info {
        RenderMeshBufferInfo::NonIndexed => pass.draw(vertices.range, instances),
        RenderMeshBufferInfo::Indexed {
            count,
            index_format,
        } => {
            let indices = buffers.mesh_index_slice(&batch.mesh)?;
            let first = indices.range.start;
            pass.set_index_buffer(indices.buffer.slice(..), index_format);
            pass.draw_indexed(first..first + count, vertices.range.start as i32, instances);
        }
    }
    Some(())
}
