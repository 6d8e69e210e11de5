//! Smooths every edge once the picture rests, by averaging a few frames drawn a little apart.

use bevy::{
    anti_alias::fxaa::Fxaa,
    asset::AssetEventSystems,
    camera::visibility::VisibilitySystems,
    core_pipeline::{
        Core3d, Core3dSystems,
        blit::{BlitPipeline, BlitPipelineKey},
    },
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        camera::{ExtractedCamera, MipBias, TemporalJitter},
        extract_resource::{ExtractResource, ExtractResourcePlugin},
        render_resource::*,
        renderer::{RenderContext, RenderDevice, ViewQuery},
        texture::TextureCache,
        view::ViewTarget,
    },
};
use halma_play::{Awake, Loading, Quality};

use crate::{ActiveQuality, camera::TableCamera, inlay::Inlay, scenery::Scenery};

/// In sixteenths of a pixel. The first is the moving picture's, so that nothing seems to jump.
const OFFSETS: [[i8; 2]; 8] = [
    [0, 0],
    [-5, -3],
    [5, 3],
    [3, -5],
    [-3, 5],
    [-7, 2],
    [7, -2],
    [0, -8],
];
/// Averaged frames can read finer texture without shimmer, which also sharpens slanting views.
const AVERAGED_MIP_BIAS: f32 = -1.0;
const MOVING_MIP_BIAS: f32 = -0.3;
/// A change can take this many frames to reach the screen.
const LATE_FRAMES: usize = 2;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Smoothing>().add_systems(
        PostUpdate,
        (count_still_frames, jitter_camera)
            .chain()
            .after(AssetEventSystems)
            .after(TransformSystems::Propagate)
            .after(VisibilitySystems::VisibilityPropagate),
    );
    if app.get_sub_app(RenderApp).is_some() {
        app.add_plugins(ExtractResourcePlugin::<Smoothing>::default())
            .sub_app_mut(RenderApp)
            .add_systems(
                Render,
                prepare_average.in_set(RenderSystems::PrepareResources),
            )
            .add_systems(Core3d, average.in_set(Core3dSystems::EarlyPostProcess));
    }
}

/// How far the picture has come in being smoothed since it last changed.
#[derive(Resource, ExtractResource, Debug, Clone, Default)]
pub struct Smoothing {
    still_frames: usize,
}

impl Smoothing {
    /// Whether the picture has stopped changing, and is not yet as smooth as it will be.
    pub fn is_under_way(&self) -> bool {
        (1..LATE_FRAMES + OFFSETS.len()).contains(&self.still_frames)
    }

    /// Whether the picture is as smooth as it will be.
    pub fn is_done(&self) -> bool {
        self.still_frames > 0 && !self.is_under_way()
    }

    /// How many frames the average already holds; `None` while the picture moves.
    fn averaged(&self) -> Option<usize> {
        self.still_frames.checked_sub(LATE_FRAMES)
    }
}

fn count_still_frames(
    changed: Query<
        (),
        Or<(
            Changed<GlobalTransform>,
            Changed<InheritedVisibility>,
            Changed<Projection>,
            Changed<DirectionalLight>,
            Changed<Mesh3d>,
        )>,
    >,
    camera: Single<&Camera, With<TableCamera>>,
    loading: Res<Loading>,
    scenery: Res<Scenery>,
    yards: Res<Inlay>,
    mut removed: RemovedComponents<Mesh3d>,
    mut meshes: MessageReader<AssetEvent<Mesh>>,
    mut smoothing: ResMut<Smoothing>,
    mut awake: ResMut<Awake>,
    mut shown_size: Local<Option<UVec2>>,
) {
    let size = camera.physical_target_size();
    let changes = [
        std::mem::replace(&mut *shown_size, size) != size,
        removed.read().count() + meshes.read().count() > 0,
        !changed.is_empty(),
        !loading.is_done() || scenery.is_changed() || yards.is_changed(),
    ];
    smoothing.still_frames = match changes.contains(&true) {
        true => 0,
        false => smoothing.still_frames.saturating_add(1),
    };
    if smoothing.is_under_way() {
        awake.keep();
    }
}

fn jitter_camera(
    mut commands: Commands,
    smoothing: Res<Smoothing>,
    quality: Res<ActiveQuality>,
    camera: Single<Entity, With<TableCamera>>,
) {
    let averaged = smoothing.averaged();
    let sixteenths = averaged.and_then(|count| OFFSETS.get(count));
    let [x, y] = sixteenths.copied().unwrap_or_default().map(f32::from);
    // The jitter stays on the camera for good: adding it would compile every shader again.
    commands.entity(*camera).insert((
        TemporalJitter {
            offset: Vec2::new(x, y) / 16.0,
        },
        MipBias(averaged.map_or(MOVING_MIP_BIAS, |_| AVERAGED_MIP_BIAS)),
        Fxaa {
            enabled: quality.0 == Quality::Medium && averaged.is_none(),
            ..default()
        },
    ));
}

/// A view's running average, and the pipeline that blends into it and out of it.
#[derive(Component)]
struct Average {
    texture: TextureView,
    pipeline: CachedRenderPipelineId,
}

fn prepare_average(
    mut commands: Commands,
    views: Query<(Entity, &ViewTarget), With<ExtractedCamera>>,
    device: Res<RenderDevice>,
    cache: Res<PipelineCache>,
    blit: Res<BlitPipeline>,
    mut pipelines: ResMut<SpecializedRenderPipelines<BlitPipeline>>,
    mut textures: ResMut<TextureCache>,
) {
    let by_constant = BlendComponent {
        src_factor: BlendFactor::Constant,
        dst_factor: BlendFactor::OneMinusConstant,
        operation: BlendOperation::Add,
    };
    for (view, target) in &views {
        let format = target.main_texture_format();
        let key = BlitPipelineKey {
            target_format: format,
            blend_state: Some(BlendState {
                color: by_constant,
                alpha: BlendComponent::REPLACE,
            }),
            samples: 1,
            source_space: None,
        };
        let descriptor = TextureDescriptor {
            label: Some("average of still frames"),
            size: target.main_texture().size(),
            mip_level_count: 1,
            sample_count: 1,
            dimension: TextureDimension::D2,
            format,
            usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        };
        commands.entity(view).insert(Average {
            texture: textures.get(&device, descriptor).default_view,
            pipeline: pipelines.specialize(&cache, &blit, key),
        });
    }
}

fn average(
    view: ViewQuery<(&ViewTarget, &Average)>,
    smoothing: Res<Smoothing>,
    cache: Res<PipelineCache>,
    blit: Res<BlitPipeline>,
    mut context: RenderContext,
) {
    let (target, average) = view.into_inner();
    let pipeline = cache.get_render_pipeline(average.pipeline);
    let (Some(averaged), Some(pipeline)) = (smoothing.averaged(), pipeline) else {
        return;
    };
    let mut blend = |source: &TextureView, destination: &TextureView, share: f32| {
        let bind_group = blit.create_bind_group(context.render_device(), source, &cache);
        let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
            label: Some("average still frames"),
            color_attachments: &[Some(RenderPassColorAttachment {
                view: destination,
                depth_slice: None,
                resolve_target: None,
                ops: Operations {
                    load: LoadOp::Load,
                    store: StoreOp::Store,
                },
            })],
            ..default()
        });
        pass.set_render_pipeline(pipeline);
        pass.set_bind_group(0, &bind_group, &[]);
        pass.set_blend_constant(LinearRgba::rgb(share, share, share));
        pass.draw(0..3, 0..1);
    };
    let frame = target.main_texture_view();
    if averaged < OFFSETS.len() {
        blend(frame, &average.texture, 1.0 / (averaged + 1) as f32);
    }
    blend(&average.texture, frame, 1.0);
}
