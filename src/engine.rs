//! The parts of Bevy that the game uses.
//!
//! They are listed one by one, because a plugin that `DefaultPlugins` only disables is still
//! downloaded with the web build.

use bevy::{
    app::PluginGroupBuilder,
    asset::AssetMetaCheck,
    mesh::skinning::SkinnedMeshInverseBindposes,
    prelude::*,
    render::{
        RenderPlugin,
        settings::{MemoryHints, WgpuSettings},
    },
};

use crate::AssetFiles;

/// Bevy's plugins, configured for the game.
pub fn engine(window: Window) -> PluginGroupBuilder {
    Engine.build().set(windows(window))
}

pub(crate) fn windows(window: Window) -> WindowPlugin {
    WindowPlugin {
        primary_window: Some(Window {
            title: "Halma".to_owned(),
            // The desktop entry has this name, which is how Wayland finds the icon.
            name: Some("halma".to_owned()),
            ..window
        }),
        ..default()
    }
}

/// `MeshPlugin`, without the reflection that would lengthen the download.
fn meshes(app: &mut App) {
    app.init_asset::<Mesh>()
        .init_asset::<SkinnedMeshInverseBindposes>();
}

struct Engine;

impl PluginGroup for Engine {
    fn build(self) -> PluginGroupBuilder {
        let plugins = PluginGroupBuilder::start::<Self>();
        #[cfg(not(target_arch = "wasm32"))]
        let plugins = plugins
            .add(bevy::log::LogPlugin::default())
            .add(bevy::app::TerminalCtrlCHandlerPlugin);
        let plugins = plugins
            .add(TaskPoolPlugin::default())
            .add(bevy::diagnostic::FrameCountPlugin)
            .add(bevy::time::TimePlugin)
            .add(TransformPlugin)
            .add(bevy::input::InputPlugin)
            .add(WindowPlugin::default())
            .add(bevy::a11y::AccessibilityPlugin)
            .add(AssetFiles::default())
            .add(AssetPlugin {
                meta_check: AssetMetaCheck::Never,
                ..default()
            })
            .add(bevy::winit::WinitPlugin::default())
            .add(RenderPlugin {
                render_creation: WgpuSettings {
                    memory_hints: MemoryHints::MemoryUsage,
                    ..default()
                }
                .into(),
                ..default()
            })
            .add(ImagePlugin::default())
            .add(meshes)
            .add(bevy::gltf::GltfPlugin::default())
            .add(GilrsPlugin)
            .add(bevy::state::app::StatesPlugin)
            .add_group(DefaultPickingPlugins);
        #[cfg(not(target_arch = "wasm32"))]
        let plugins = plugins.add(bevy::render::pipelined_rendering::PipelinedRenderingPlugin);
        plugins
    }
}
