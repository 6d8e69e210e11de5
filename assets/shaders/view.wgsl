// The camera and the light. plugins/scene/src/render/view.rs describes the fields.

struct View {
    clip_from_world: mat4x4<f32>,
    eye: vec3<f32>,
    pixel: f32,
    right: vec3<f32>,
    mip_bias: f32,
    up: vec3<f32>,
    room_brightness: f32,
    towards_lamp: vec3<f32>,
    lamp_light: vec3<f32>,
    drawn_size: vec2<f32>,
}

@group(0) @binding(0) var<uniform> view: View;
