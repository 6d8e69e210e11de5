// The boards and the room. Occlusion is baked into their colour. With POLISHED they take shadows,
// the room's light and reflections; without, one texture is all that is read.

#import bevy_pbr::{forward_io::VertexOutput, mesh_view_bindings::view}
#import "shaders/common.wgsl"::{develop, in_room, lamp_light, lamp_reaches, room_light, towards_lamp}
#import "shaders/inlay.wgsl"::{Inlay, inlaid, yard_place}

struct Surface {
    color: vec4<f32>,
    glow: vec4<f32>,
    roughness: f32,
    metallic: f32,
    inlay: Inlay,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> surface: Surface;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var color_texture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var color_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var finish_texture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var normal_texture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(5) var normal_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(6) var diffuse_room: texture_cube<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(7) var specular_room: texture_cube<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(8) var room_sampler: sampler;

// The room's light from above, for when its map is not read.
const ROOM_TINT: vec3<f32> = vec3(1.07, 0.95, 0.81);
// What a surface reflects whatever its colour, likewise.
const SHEEN: f32 = 0.011;
// The lamp has a shade, so no highlight is sharper than this. Sharper ones sparkle on mouldings.
const LAMP_ROUGHNESS: f32 = 0.26;

fn matt(color: vec3<f32>, normal: vec3<f32>) -> vec3<f32> {
    let room = room_light() * ROOM_TINT * (0.65 + 0.35 * normal.y);
    var light = room + lamp_light() * max(dot(normal, towards_lamp()), 0.0);
#ifndef FINISH_MAP
    // Metal mirrors a dim room, so it is darker than paint of its colour.
    light *= 1.0 - 0.55 * surface.metallic;
#endif
    return color * light + SHEEN;
}

// GGX, with Hammon's approximation of Smith's masking.
fn highlight(normal: vec3<f32>, halfway: vec3<f32>, facing_eye: f32, facing_lamp: f32, roughness: f32) -> f32 {
    let alpha = roughness * roughness;
    let aligned = saturate(dot(normal, halfway));
    let spread = alpha / (1.0 - aligned * aligned * (1.0 - alpha * alpha));
    return spread * spread * 0.5 / mix(2.0 * facing_lamp * facing_eye, facing_lamp + facing_eye, alpha);
}

// The share of the room that is reflected, as a factor of the reflectance and a term to add (Karis).
fn room_share(roughness: f32, facing_eye: f32) -> vec2<f32> {
    let fit = roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    return vec2(-1.04, 1.04) * (min(fit.x * fit.x, exp2(-9.28 * facing_eye)) * fit.x + fit.y) + fit.zw;
}

fn polished(in: VertexOutput, color: vec3<f32>, smooth_normal: vec3<f32>) -> vec3<f32> {
    var roughness = surface.roughness;
    var metallic = surface.metallic;
    var normal = smooth_normal;
#ifdef VERTEX_UVS_A
#ifdef FINISH_MAP
    let finish = textureSample(finish_texture, color_sampler, in.uv);
    roughness *= finish.g;
    metallic *= finish.b;
#endif
#endif
#ifdef NORMAL_MAP
#ifdef VERTEX_TANGENTS
#ifdef VERTEX_UVS_B
    let bump = textureSample(normal_texture, normal_sampler, in.uv_b).xyz * 2.0 - 1.0;
    let tangent = in.world_tangent.xyz;
    normal = normalize(bump.x * tangent + bump.y * in.world_tangent.w * cross(normal, tangent) + bump.z * normal);
#endif
#endif
#endif
    let to_eye = normalize(view.world_position - in.world_position.xyz);
    let halfway = normalize(to_eye + towards_lamp());
    let facing_eye = max(dot(normal, to_eye), 0.01);
    let facing_lamp = saturate(dot(normal, towards_lamp()));
    let body = color * (1.0 - metallic);
    let reflectance = mix(vec3(0.04), color, metallic);

    let fresnel = mix(reflectance, vec3(1.0), pow(1.0 - saturate(dot(to_eye, halfway)), 5.0));
    let glint = fresnel * highlight(normal, halfway, facing_eye, facing_lamp, max(roughness, LAMP_ROUGHNESS));
    var lamp = lamp_light() * facing_lamp;
#ifdef SHADOWED
    lamp *= lamp_reaches(in, smooth_normal);
#endif

    let share = room_share(roughness, facing_eye);
    let scattered = textureSampleLevel(diffuse_room, room_sampler, in_room(normal), 0.0).rgb;
#ifdef GLOSSY
    let blur = roughness * log2(f32(textureDimensions(specular_room).x));
    let towards_image = mix(reflect(-to_eye, normal), normal, roughness * roughness);
    let mirrored = textureSampleLevel(specular_room, room_sampler, in_room(towards_image), blur).rgb;
#else
    // What lies behind the board, where a flat surface mirrors, is dimmer than the ceiling.
    let mirrored = 0.6 * scattered;
#endif
    return (body + glint) * lamp + room_light() * (body * scattered + (reflectance * share.x + share.y) * mirrored);
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    var color = surface.color.rgb;
    var glow = surface.glow.rgb;
#ifdef VERTEX_UVS_A
    let texel = textureSample(color_texture, color_sampler, in.uv).rgb;
    color *= texel;
    glow *= texel;
#endif
#ifdef VERTEX_COLORS
    color *= in.color.rgb;
#endif
    let place = yard_place(in.world_position.xyz, surface.inlay.board);
    color = inlaid(color, place, surface.inlay.yards[place.index]).rgb;
    let normal = normalize(in.world_normal);
#ifdef POLISHED
    return develop(polished(in, color, normal) + glow);
#else
    return develop(matt(color, normal) + glow);
#endif
}
