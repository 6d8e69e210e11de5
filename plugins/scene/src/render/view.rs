//! The uniform that describes the camera and the light to every shader.

use bevy::{
    prelude::*,
    render::{
        Render, RenderSystems,
        camera::ExtractedCamera,
        render_resource::{binding_types::uniform_buffer, *},
        renderer::{RenderDevice, RenderQueue},
        view::ExtractedView,
    },
};

use crate::{Smoothing, lighting::Lighting};

pub(super) fn plugin(render_app: &mut SubApp) {
    render_app.add_systems(Render, bind_view.in_set(RenderSystems::PrepareBindGroups));
}

/// `View` in `assets/shaders/view.wgsl`.
#[derive(ShaderType, Default)]
struct ViewUniform {
    clip_from_world: Mat4,
    eye: Vec3,
    /// The width of one of the window's pixels, at a distance of 1.
    pixel: f32,
    right: Vec3,
    mip_bias: f32,
    up: Vec3,
    room_brightness: f32,
    towards_lamp: Vec3,
    lamp_light: Vec3,
    drawn_size: Vec2,
}

/// The shaders' bind group 0.
#[derive(Component)]
pub(super) struct ViewBindings(pub BindGroup);

pub(super) fn layout() -> BindGroupLayoutDescriptor {
    let uniform = uniform_buffer::<ViewUniform>(false);
    let entries = BindGroupLayoutEntries::single(ShaderStages::VERTEX_FRAGMENT, uniform);
    BindGroupLayoutDescriptor::new("view", &entries)
}

fn bind_view(
    mut commands: Commands,
    camera: Single<(Entity, &ExtractedView), With<ExtractedCamera>>,
    (smoothing, lighting): (Res<Smoothing>, Res<Lighting>),
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
    cache: Res<PipelineCache>,
    mut buffer: Local<UniformBuffer<ViewUniform>>,
) {
    let (entity, view) = *camera;
    let (pose, size) = (view.world_from_view, view.viewport.zw());
    let drawn_size = smoothing.drawn_size(size).as_vec2();
    let mut lens = view.clip_from_view;
    let jitter = smoothing.jitter() * Vec2::new(2.0, -2.0) / drawn_size;
    lens.z_axis += jitter.extend(0.0).extend(0.0);
    buffer.set(ViewUniform {
        clip_from_world: lens * pose.to_matrix().inverse(),
        eye: pose.translation(),
        pixel: 2.0 / (lens.y_axis.y * size.y as f32),
        right: *pose.right(),
        mip_bias: smoothing.mip_bias(),
        up: *pose.up(),
        room_brightness: lighting.room_brightness,
        towards_lamp: lighting.towards_lamp,
        lamp_light: lighting.lamp_light,
        drawn_size,
    });
    buffer.write_buffer(&device, &queue);
    let layout = cache.get_bind_group_layout(&layout());
    let bindings = device.create_bind_group("view", &layout, &BindGroupEntries::single(&*buffer));
    commands.entity(entity).insert(ViewBindings(bindings));
}
