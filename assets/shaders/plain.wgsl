// Boards and the room at low quality: colour, with its baked occlusion, under a fixed light.

#import bevy_pbr::forward_io::VertexOutput
#import "shaders/common.wgsl"::{develop, lamp_light, towards_lamp}

struct Plain {
    color: vec4<f32>,
    glow: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> plain: Plain;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var color_texture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var color_sampler: sampler;

const ROOM_LIGHT: vec3<f32> = vec3(0.46, 0.41, 0.35);
// What a surface reflects whatever its colour.
const SHEEN: f32 = 0.014;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    var color = plain.color.rgb;
    var glow = plain.glow.rgb;
#ifdef VERTEX_UVS_A
    let texel = textureSample(color_texture, color_sampler, in.uv).rgb;
    color *= texel;
    glow *= texel;
#endif
#ifdef VERTEX_COLORS
    color *= in.color.rgb;
#endif
    let normal = normalize(in.world_normal);
    let room = ROOM_LIGHT * (0.65 + 0.35 * normal.y);
    let lamp = lamp_light() * max(dot(normal, towards_lamp()), 0.0);
    return develop(color * (room + lamp) + SHEEN + glow);
}
