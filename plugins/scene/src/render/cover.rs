//! Passes that cover a whole picture: copies, blends, and the finish of a moving frame.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    render::{
        Render, RenderStartup, RenderSystems,
        camera::ExtractedCamera,
        render_resource::{
            binding_types::{sampler, texture_2d},
            *,
        },
        renderer::{RenderContext, RenderDevice},
        view::ViewTarget,
    },
    shader::ShaderDefVal,
};

use crate::shaders;

pub(super) fn plugin(render_app: &mut SubApp) {
    render_app
        .add_systems(RenderStartup, create_pipeline)
        .add_systems(
            Render,
            prepare_window.in_set(RenderSystems::PrepareResources),
        );
}

/// What `assets/shaders/cover.wgsl` does.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Cover {
    Copy,
    /// Mixes a share of one picture into another.
    Blend,
    /// Finishes a frame that fills this much of its picture's width and height. With `keeps`, the
    /// two other pictures are the rough and the smooth one at rest.
    Finish {
        percent: u32,
        keeps: bool,
    },
}

#[derive(Resource)]
struct CoverPipeline {
    layout: BindGroupLayoutDescriptor,
    sampler: Sampler,
    shader: Handle<Shader>,
}

fn create_pipeline(mut commands: Commands, device: Res<RenderDevice>, assets: Res<AssetServer>) {
    let picture = || texture_2d(TextureSampleType::Float { filterable: true });
    let filtering = sampler(SamplerBindingType::Filtering);
    let entries = (filtering, picture(), picture(), picture());
    let entries = BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries);
    commands.insert_resource(SpecializedRenderPipelines::<CoverPipeline>::default());
    commands.insert_resource(CoverPipeline {
        layout: BindGroupLayoutDescriptor::new("cover", &entries),
        sampler: device.create_sampler(&SamplerDescriptor {
            mag_filter: FilterMode::Linear,
            min_filter: FilterMode::Linear,
            ..default()
        }),
        shader: assets.load(shaders::COVER),
    });
}

impl SpecializedRenderPipeline for CoverPipeline {
    type Key = (Cover, TextureFormat);

    fn specialize(&self, (cover, format): Self::Key) -> RenderPipelineDescriptor {
        let mut definitions = Vec::new();
        if let Cover::Finish { percent, keeps } = cover {
            let size = ShaderDefVal::UInt("DRAWN_PERCENT".into(), percent);
            definitions.push("FINISH".into());
            definitions.extend((percent < 100).then_some(size));
            definitions.extend(keeps.then(|| "KEEP".into()));
        }
        let by_constant = BlendState {
            color: BlendComponent {
                src_factor: BlendFactor::Constant,
                dst_factor: BlendFactor::OneMinusConstant,
                operation: BlendOperation::Add,
            },
            alpha: BlendComponent::REPLACE,
        };
        RenderPipelineDescriptor {
            label: Some(shaders::COVER.into()),
            layout: vec![self.layout.clone()],
            vertex: VertexState {
                shader: self.shader.clone(),
                shader_defs: definitions.clone(),
                ..default()
            },
            fragment: Some(FragmentState {
                shader: self.shader.clone(),
                shader_defs: definitions,
                targets: vec![Some(ColorTargetState {
                    blend: (cover == Cover::Blend).then_some(by_constant),
                    ..format.into()
                })],
                ..default()
            }),
            ..default()
        }
    }
}

#[derive(SystemParam)]
pub(crate) struct CoverPipelines<'w> {
    cache: Res<'w, PipelineCache>,
    pipeline: Res<'w, CoverPipeline>,
    known: ResMut<'w, SpecializedRenderPipelines<CoverPipeline>>,
}

impl CoverPipelines<'_> {
    pub fn get(&mut self, cover: Cover, format: TextureFormat) -> CachedRenderPipelineId {
        self.known
            .specialize(&self.cache, &self.pipeline, (cover, format))
    }
}

#[derive(SystemParam)]
pub(crate) struct Coverer<'w, 's> {
    cache: Res<'w, PipelineCache>,
    pipeline: Res<'w, CoverPipeline>,
    context: RenderContext<'w, 's>,
}

impl Coverer<'_, '_> {
    pub fn is_ready(&self, pipeline: CachedRenderPipelineId) -> bool {
        self.cache.get_render_pipeline(pipeline).is_some()
    }

    /// Draws one triangle over the whole of a picture. A blend takes this `share` of the first
    /// source.
    pub fn cover(
        &mut self,
        pipeline: CachedRenderPipelineId,
        [first, second, third]: [&TextureView; 3],
        picture: RenderPassColorAttachment,
        share: f32,
    ) {
        let inputs = self.context.render_device().create_bind_group(
            None,
            &self.cache.get_bind_group_layout(&self.pipeline.layout),
            &BindGroupEntries::sequential((&self.pipeline.sampler, first, second, third)),
        );
        // Even an empty pass clears the window, which Metal would otherwise show pink.
        let mut pass = self
            .context
            .begin_tracked_render_pass(RenderPassDescriptor {
                label: Some("cover"),
                color_attachments: &[Some(picture)],
                ..default()
            });
        if let Some(pipeline) = self.cache.get_render_pipeline(pipeline) {
            pass.set_render_pipeline(pipeline);
            pass.set_bind_group(0, &inputs, &[]);
            pass.set_blend_constant(LinearRgba::rgb(share, share, share));
            pass.draw(0..3, 0..1);
        }
    }
}

/// The pipeline that copies a camera's picture to its window.
#[derive(Component)]
pub(super) struct WindowCopy(CachedRenderPipelineId);

fn prepare_window(
    mut commands: Commands,
    camera: Single<(Entity, &ViewTarget)>,
    mut pipelines: CoverPipelines,
) {
    let (entity, target) = *camera;
    if let Some(format) = target.out_texture_view_format() {
        let copy = WindowCopy(pipelines.get(Cover::Copy, format));
        commands.entity(entity).insert(copy);
    }
}

pub(super) fn present(
    camera: Single<(&ViewTarget, &WindowCopy), With<ExtractedCamera>>,
    backdrop: Res<ClearColor>,
    mut coverer: Coverer,
) {
    let (target, copy) = *camera;
    if let Some(window) = target.out_texture_color_attachment(Some(backdrop.0.into())) {
        coverer.cover(copy.0, [target.main_texture_view(); 3], window, 1.0);
    }
}
