//! The full-screen passes that finish a moving frame, and that average still ones.

use bevy::{
    core_pipeline::{Core3d, Core3dSystems},
    prelude::*,
    render::{
        Render, RenderSystems,
        render_resource::*,
        renderer::{RenderDevice, ViewQuery},
        texture::TextureCache,
        view::ViewTarget,
    },
};
use halma_play::Quality;

use super::Smoothing;
use crate::render::{
    cover::{Cover, CoverPipelines, Coverer},
    picture_like,
};

pub(super) fn plugin(render_app: &mut SubApp) {
    render_app
        .add_systems(
            Render,
            prepare_history.in_set(RenderSystems::PrepareResources),
        )
        .add_systems(
            Core3d,
            (finish_moving_frame, average_still_frames).in_set(Core3dSystems::EarlyPostProcess),
        );
}

/// The pictures that a view keeps from frame to frame.
#[derive(Component)]
struct History {
    /// The running average of the scene as it last stood still.
    smooth: TextureView,
    copy: CachedRenderPipelineId,
    blend: CachedRenderPipelineId,
    /// `None` until there is a table, and at high quality, where a moving frame is multisampled and
    /// needs no more work.
    motion: Option<Motion>,
}

struct Motion {
    /// The same scene as [`History::smooth`], as a moving frame draws it.
    rough: TextureView,
    finish: CachedRenderPipelineId,
}

fn prepare_history(
    mut commands: Commands,
    camera: Single<(Entity, &ViewTarget)>,
    smoothing: Res<Smoothing>,
    device: Res<RenderDevice>,
    mut pipelines: CoverPipelines,
    mut textures: ResMut<TextureCache>,
) {
    let (view, target) = *camera;
    let format = target.main_texture_format();
    let mut picture = |label| {
        textures
            .get(&device, picture_like(target, label))
            .default_view
    };
    let is_rough = matches!(smoothing.quality, Some(Quality::Low | Quality::Medium));
    let motion = is_rough.then(|| {
        // Both variants are requested at once, so that neither compiles during a game.
        let percent = smoothing.moving_percent();
        let variants =
            [false, true].map(|keeps| pipelines.get(Cover::Finish { percent, keeps }, format));
        Motion {
            rough: picture("rough picture at rest"),
            finish: variants[usize::from(smoothing.same_view)],
        }
    });
    commands.entity(view).insert(History {
        smooth: picture("smooth picture at rest"),
        copy: pipelines.get(Cover::Copy, format),
        blend: pipelines.get(Cover::Blend, format),
        motion,
    });
}

fn finish_moving_frame(
    view: ViewQuery<(&ViewTarget, &History)>,
    smoothing: Res<Smoothing>,
    mut coverer: Coverer,
) {
    let (target, history) = view.into_inner();
    let (None, Some(motion)) = (smoothing.averaged(), &history.motion) else {
        return;
    };
    if !coverer.is_ready(motion.finish) {
        return;
    }
    let frame = target.post_process_write();
    let sources = [frame.source, &motion.rough, &history.smooth];
    coverer.cover(motion.finish, sources, over(frame.destination), 1.0);
    if smoothing.has_just_stopped() {
        coverer.cover(history.copy, [frame.source; 3], over(&motion.rough), 1.0);
        coverer.cover(
            history.copy,
            [frame.destination; 3],
            over(&history.smooth),
            1.0,
        );
    }
}

fn average_still_frames(
    view: ViewQuery<(&ViewTarget, &History)>,
    smoothing: Res<Smoothing>,
    mut coverer: Coverer,
) {
    let (target, history) = view.into_inner();
    let Some(averaged) = smoothing.averaged() else {
        return;
    };
    if !smoothing.is_done() {
        let (frame, share) = (target.main_texture_view(), 1.0 / (averaged + 1) as f32);
        coverer.cover(history.blend, [frame; 3], over(&history.smooth), share);
    }
    // Bevy clears a target at its first use in a frame. Using it here stops the interface's pass
    // from clearing the picture when the table was not drawn.
    let frame = target.get_unsampled_color_attachment();
    coverer.cover(history.copy, [&history.smooth; 3], frame, 1.0);
}

/// A picture that keeps its contents until they are drawn over.
fn over(picture: &TextureView) -> RenderPassColorAttachment<'_> {
    RenderPassColorAttachment {
        view: picture,
        depth_slice: None,
        resolve_target: None,
        ops: Operations {
            load: LoadOp::Load,
            store: StoreOp::Store,
        },
    }
}
