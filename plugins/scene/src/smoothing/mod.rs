//! Anti-aliases a still picture by averaging a few frames drawn with sub-pixel offsets.
//!
//! Moving frames are rougher. At low and medium quality they reuse the smoothed picture wherever
//! nothing has changed, so a hopping piece does not roughen the rest of the board.

mod passes;

use bevy::{
    asset::AssetEventSystems,
    prelude::*,
    render::{
        RenderApp,
        extract_resource::{ExtractResource, ExtractResourcePlugin},
    },
};
use halma_play::{Awake, Loading, Quality};

use crate::{TurnBand, camera::SceneCamera, inlay::Inlay, lighting::Lighting, scenery::Scenery};

/// The camera's offset for each averaged frame, in sixteenths of a pixel. The first is zero, as
/// in a moving frame, so that the picture does not jump.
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
/// At low quality, moving frames have this share of the window's width and height, in percent.
const LOW_MOVING_PERCENT: u32 = 65;
/// A change can take this many frames to reach the screen.
const LATE_FRAMES: usize = 2;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Smoothing>().add_systems(
        PostUpdate,
        count_still_frames
            .after(AssetEventSystems)
            .after(TransformSystems::Propagate),
    );
    if app.get_sub_app(RenderApp).is_some() {
        app.add_plugins(ExtractResourcePlugin::<Smoothing>::default());
        passes::plugin(app.sub_app_mut(RenderApp));
    }
}

/// The progress of smoothing since the picture last changed.
#[derive(Resource, ExtractResource, Debug, Clone, Default)]
pub struct Smoothing {
    still_frames: usize,
    /// Whether the camera and the scenery are as they were when the picture last stood still.
    same_view: bool,
    quality: Option<Quality>,
}

impl Smoothing {
    /// Whether the picture is still, and more frames remain to be averaged.
    pub fn is_under_way(&self) -> bool {
        (1..LATE_FRAMES + OFFSETS.len()).contains(&self.still_frames)
    }

    /// Whether the picture is still, and every frame has been averaged.
    pub fn is_done(&self) -> bool {
        self.still_frames > 0 && !self.is_under_way()
    }

    /// How much of a picture of this size the frame fills.
    pub(crate) fn drawn_size(&self, size: UVec2) -> UVec2 {
        let percent = self.averaged().map_or(self.moving_percent(), |_| 100);
        (size * percent / 100).max(UVec2::ONE)
    }

    /// The camera's offset in this frame, in pixels.
    pub fn jitter(&self) -> Vec2 {
        let sixteenths = self.averaged().and_then(|count| OFFSETS.get(count));
        Vec2::from(sixteenths.copied().unwrap_or_default().map(f32::from)) / 16.0
    }

    pub(crate) fn mip_bias(&self) -> f32 {
        self.averaged()
            .map_or(MOVING_MIP_BIAS, |_| AVERAGED_MIP_BIAS)
    }

    fn moving_percent(&self) -> u32 {
        match self.quality {
            Some(Quality::Low) => LOW_MOVING_PERCENT,
            _ => 100,
        }
    }

    /// Whether this is the last frame to be drawn as a moving one.
    fn has_just_stopped(&self) -> bool {
        self.still_frames == LATE_FRAMES - 1
    }

    /// How many frames the average already holds; `None` while the picture moves.
    fn averaged(&self) -> Option<usize> {
        self.still_frames.checked_sub(LATE_FRAMES)
    }
}

fn count_still_frames(
    changed: Query<(), Or<(Changed<GlobalTransform>, Changed<Mesh3d>)>>,
    camera: Single<(&Camera, Ref<Projection>, Ref<GlobalTransform>), With<SceneCamera>>,
    loading: Res<Loading>,
    scenery: Res<Scenery>,
    yards: Res<Inlay>,
    band: Res<TurnBand>,
    lighting: Res<Lighting>,
    mut removed: RemovedComponents<Mesh3d>,
    mut meshes: MessageReader<AssetEvent<Mesh>>,
    mut smoothing: ResMut<Smoothing>,
    mut awake: ResMut<Awake>,
    mut shown_size: Local<Option<UVec2>>,
) {
    let (camera, lens, pose) = camera.into_inner();
    let size = camera.physical_target_size();
    let new_view = std::mem::replace(&mut *shown_size, size) != size
        || lens.is_changed()
        || pose.is_changed()
        || scenery.is_changed();
    let changes = [
        new_view,
        removed.read().count() + meshes.read().count() > 0,
        !changed.is_empty() || lighting.is_changed(),
        !loading.is_done() || yards.is_changed() || band.is_changed(),
    ];
    smoothing.quality = scenery.quality;
    smoothing.same_view = !new_view && (smoothing.same_view || smoothing.has_just_stopped());
    smoothing.still_frames = if changes.contains(&true) {
        0
    } else {
        smoothing.still_frames.saturating_add(1)
    };
    if smoothing.is_under_way() {
        awake.keep();
    }
}
