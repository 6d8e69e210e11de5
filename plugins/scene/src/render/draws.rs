//! Sorts a frame's meshes, and joins neighbours that look alike into one instanced draw.

use std::{ops::Range, sync::Arc};

use bevy::{
    math::{Affine3A, FloatOrd},
    prelude::*,
    render::{
        Render, RenderSystems,
        camera::ExtractedCamera,
        mesh::RenderMesh,
        render_asset::RenderAssets,
        render_resource::{BindGroupId, BufferUsages, CachedRenderPipelineId, RawBufferVec},
        renderer::{RenderDevice, RenderQueue},
        view::ExtractedView,
    },
};

use super::{Layer, material::Paint, pipelines::TablePipelines};

pub(super) fn plugin(render_app: &mut SubApp) {
    render_app
        .init_resource::<Draws>()
        .insert_resource(Batches {
            list: Vec::new(),
            instances: RawBufferVec::new(BufferUsages::VERTEX),
        })
        .add_systems(Render, batch.in_set(RenderSystems::PrepareResources));
}

/// The meshes that are queued for this frame.
#[derive(Resource, Default)]
pub(super) struct Draws(pub Vec<Draw>);

pub(super) struct Draw {
    pub paint: Arc<Paint>,
    pub mesh: AssetId<Mesh>,
    pub pose: Affine3A,
    pub tag: u32,
}

impl Draw {
    /// Draws that share this can be one batch.
    fn look(&self) -> (BindGroupId, AssetId<Mesh>) {
        (self.paint.bindings.id(), self.mesh)
    }

    fn instance(&self) -> Instance {
        let pose = self.pose.to_cols_array().map(f32::to_bits);
        std::array::from_fn(|word| pose.get(word).copied().unwrap_or(self.tag))
    }
}

/// `Instance` in `assets/shaders/mesh.wgsl`: the four columns of the pose, then the tag.
type Instance = [u32; 13];

#[derive(Resource)]
pub(super) struct Batches {
    pub list: Vec<Batch>,
    pub instances: RawBufferVec<Instance>,
}

pub(super) struct Batch {
    pub pipeline: CachedRenderPipelineId,
    pub paint: Arc<Paint>,
    pub mesh: AssetId<Mesh>,
    pub instances: Range<u32>,
}

fn batch(
    camera: Option<Single<(&ExtractedView, &Msaa), With<ExtractedCamera>>>,
    meshes: Res<RenderAssets<RenderMesh>>,
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
    mut pipelines: TablePipelines,
    mut draws: ResMut<Draws>,
    mut batches: ResMut<Batches>,
) {
    let mut draws = std::mem::take(&mut draws.0);
    let Batches { list, instances } = &mut *batches;
    list.clear();
    instances.clear();
    let Some(&(view, &msaa)) = camera.as_deref() else {
        return;
    };
    draws.sort_by_key(|draw| {
        let nearness = match draw.paint.layer {
            Layer::Marbles => view
                .world_from_view
                .back()
                .dot(draw.pose.translation.into()),
            _ => 0.0,
        };
        (draw.paint.layer, FloatOrd(nearness), draw.look())
    });
    for alike in draws.chunk_by(|one, next| one.look() == next.look()) {
        let Draw { paint, mesh, .. } = &alike[0];
        let pipeline = meshes
            .get(*mesh)
            .and_then(|mesh| pipelines.get(paint, mesh, view.target_format, msaa));
        if let Some(pipeline) = pipeline {
            let first = instances.len() as u32;
            instances.extend(alike.iter().map(Draw::instance));
            list.push(Batch {
                pipeline,
                paint: paint.clone(),
                mesh: *mesh,
                instances: first..instances.len() as u32,
            });
        }
    }
    instances.write_buffer(&device, &queue);
}
