//! The window's icon, full screen, and noticing when it cannot be seen.

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::NonSendMarker,
    image::{CompressedImageFormats, ImageSampler, ImageType},
    prelude::*,
    window::{MonitorSelection, PrimaryWindow, WindowCreated, WindowMode, WindowOccluded},
    winit::WINIT_WINDOWS,
};
use halma_play::{Pause, PlaySystems, Settings};
use winit::window::Icon;

/// With `sized`, the size on the command line prevails until the setting is changed.
pub fn plugin(sized: bool) -> impl Plugin {
    move |app: &mut App| {
        let full_screen = app.world().resource::<Settings>().full_screen;
        app.insert_resource(FullScreenApplied(sized && full_screen))
            .add_systems(Update, (set_icon, apply_full_screen))
            .add_systems(Update, notice_hiding.before(PlaySystems::Decide));
    }
}

#[derive(Resource)]
struct FullScreenApplied(bool);

fn icon() -> Option<Icon> {
    let image = Image::from_buffer(
        include_bytes!("../../assets/icon.png"),
        ImageType::Extension("png"),
        CompressedImageFormats::NONE,
        true,
        ImageSampler::Default,
        RenderAssetUsages::MAIN_WORLD,
    )
    .ok()?;
    let size = image.size();
    Icon::from_rgba(image.data?, size.x, size.y).ok()
}

fn set_icon(mut created: MessageReader<WindowCreated>, _: NonSendMarker) {
    for created in created.read() {
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(created.window) {
                window.set_window_icon(icon());
            }
        });
    }
}

fn apply_full_screen(
    settings: Res<Settings>,
    mut applied: ResMut<FullScreenApplied>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    if std::mem::replace(&mut applied.0, settings.full_screen) != settings.full_screen {
        window.mode = match settings.full_screen {
            true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            false => WindowMode::Windowed,
        };
    }
}

fn notice_hiding(
    mut occlusions: MessageReader<WindowOccluded>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut pause: ResMut<Pause>,
    mut occluded: Local<bool>,
    _: NonSendMarker,
) {
    if let Some(change) = occlusions.read().last() {
        *occluded = change.occluded;
    }
    // Minimising is not occlusion on Windows or X11. Asking is slow, and needless with the focus.
    let (window, state) = *window;
    let minimised = !state.focused
        && WINIT_WINDOWS.with_borrow(|windows| windows.get_window(window)?.is_minimized())
            == Some(true);
    pause.hidden = *occluded || minimised;
}
