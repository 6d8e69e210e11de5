// Covers a whole picture with a copy of `frame`.
//
// FINISH finishes a moving frame instead. With DRAWN_PERCENT it enlarges one that was drawn small,
// and without it softens jagged edges. With KEEP, pixels that have not changed since the picture
// last rested come from that smoothed picture.

@group(0) @binding(0) var linear: sampler;
@group(0) @binding(1) var frame: texture_2d<f32>;
@group(0) @binding(2) var rough_at_rest: texture_2d<f32>;
@group(0) @binding(3) var smooth_at_rest: texture_2d<f32>;

const LUMINANCE: vec3<f32> = vec3(0.3, 0.55, 0.15);

fn color_of(picture: texture_2d<f32>, uv: vec2<f32>) -> vec3<f32> {
    return textureSampleLevel(picture, linear, uv, 0.0).rgb;
}

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Corner {
    let uv = 2.0 * vec2(f32(index == 2u), f32(index == 1u));
    return Corner(vec4(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y, 0.0, 1.0), uv);
}

@fragment
fn fragment(in: Corner) -> @location(0) vec4<f32> {
#ifndef FINISH
    return textureLoad(frame, vec2<i32>(in.position.xy), 0);
#else
    let size = vec2<f32>(textureDimensions(frame));
#ifdef DRAWN_PERCENT
    let drawn = vec2<f32>(textureDimensions(frame) * #{DRAWN_PERCENT}u / 100u);
    let uv = min(in.uv * drawn, drawn - 0.5) / size;
    let rough = color_of(frame, uv);
    var color = rough;
#else
    // Each pixel of a 2x2 quad reads at its outer corner, so the quad sees 4x4 pixels in all.
    let uv = in.uv + (2.0 * fract(0.5 * in.position.xy) - 1.0) / size;
    let rough = color_of(frame, uv);
    let brightness = sqrt(dot(rough, LUMINANCE));
    let edge = vec2(-dpdy(brightness), dpdx(brightness));
    let contrast = length(edge);
    let along = edge * (0.8 * saturate(12.0 * contrast - 0.5) / max(contrast, 1e-4)) / size;
    var color = 0.5 * (color_of(frame, in.uv + along) + color_of(frame, in.uv - along));
#endif
#ifdef KEEP
    let change = rough - color_of(rough_at_rest, uv);
    let changed = saturate(6.0 * dot(abs(change), vec3(1.0)) / (dot(rough, LUMINANCE) + 0.03));
    color = mix(textureLoad(smooth_at_rest, vec2<i32>(in.position.xy), 0).rgb + change, color, changed);
#endif
    return vec4(color, 1.0);
#endif
}
