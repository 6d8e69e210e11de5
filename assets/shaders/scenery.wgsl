// The lamp, the room and the camera's response, which every lit material binds.

#import "shaders/common.wgsl"::soft_step
#import "shaders/view.wgsl"::view

// plugins/scene/src/scenery.rs describes the fields.
struct Scenery {
    ambient_positive: mat3x3<f32>,
    ambient_negative: mat3x3<f32>,
    pawn_radii: mat4x4<f32>,
    inlay_color: vec3<f32>,
    inlay_roughness: f32,
    lamp_distance: f32,
    lamp_size: f32,
    vignette: f32,
    marble_clarity: f32,
    lacquer_roughness: f32,
    pawn_turn: f32,
    pitch: f32,
    surface: f32,
    field_reach: f32,
    board_reach: f32,
    board_corner: f32,
    piece_radius: f32,
    piece_rest: f32,
    piece_height: f32,
}

@group(1) @binding(0) var<uniform> scenery: Scenery;
@group(1) @binding(1) var room_texture: texture_cube<f32>;
@group(1) @binding(2) var room_sampler: sampler;

struct Lamp {
    towards: vec3<f32>,
    // How bright a white surface that faces the lamp is.
    light: vec3<f32>,
}

fn lamp_at(point: vec3<f32>) -> Lamp {
    let offset = view.towards_lamp - point / scenery.lamp_distance;
    let nearness = inverseSqrt(dot(offset, offset));
    return Lamp(offset * nearness, view.lamp_light * (nearness * nearness));
}

// The lamp's disc as a mirror shows it, spread by `blur` radians with no loss of light.
fn lamp_image(lamp: Lamp, direction: vec3<f32>, blur: f32) -> vec3<f32> {
    let radius = max(scenery.lamp_size, blur);
    let cover = soft_step((radius - distance(direction, lamp.towards)) / blur);
    return lamp.light * (cover / (radius * radius + 0.2 * blur * blur));
}

// Converts a world direction to the axes of the room's light map, which turns with the camera.
fn in_room(direction: vec3<f32>) -> vec3<f32> {
    let right = view.right;
    return vec3(dot(direction, right), direction.y, dot(direction, vec3(right.z, 0.0, -right.x)));
}

// How bright the room makes a white surface.
fn room_light(normal: vec3<f32>) -> vec3<f32> {
    let turned = in_room(normal);
    let positive = max(turned, vec3(0.0));
    let negative = turned - positive;
    return view.room_brightness
        * (scenery.ambient_positive * (positive * positive) + scenery.ambient_negative * (negative * negative));
}

fn room_light_from_above() -> vec3<f32> {
    return view.room_brightness * scenery.ambient_positive[1];
}

// The room as a surface of some roughness mirrors it.
fn room_image(direction: vec3<f32>, roughness: f32) -> vec3<f32> {
    let level = roughness * log2(f32(textureDimensions(room_texture).x));
    return view.room_brightness * textureSampleLevel(room_texture, room_sampler, in_room(direction), level).rgb;
}

// The width of a pixel at a point. Screen derivatives are noisy on small triangles.
fn pixel_at(point: vec3<f32>) -> f32 {
    return view.pixel * distance(view.eye, point);
}

// Turns light into a pixel's colour. Mid-tones pass unchanged, which keeps seat colours true.
// art/reference/develop.py must do the same.
fn develop(light: vec3<f32>, pixel: vec2<f32>) -> vec3<f32> {
    let from_middle = pixel / view.drawn_size - 0.5;
    var color = light * (1.0 - 2.0 * scenery.vignette * dot(from_middle, from_middle));
    let least = min(color.r, min(color.g, color.b));
    color -= 0.012 * least / (least + 0.02);
    let peak = max(max(color.r, color.g), max(color.b, 0.6));
    let shoulder = 1.0 - 0.16 / (peak - 0.2);
    color = mix(vec3(shoulder), color * (shoulder / peak), 1.0 / (1.0 + 0.2 * (peak - shoulder)));
    // Dither by about one of the screen's 256 steps, to hide banding in dark gradients.
    let dither = fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5;
    return color + dither * 0.007 * sqrt(max(color.g, 0.002));
}
