// The shapes of plugins/scene/src/marks/canvas.rs. `uv` is the place in radii from the shape's
// centre, and `uv_b` its number and parameter. The output's alpha is premultiplied.

#import "shaders/common.wgsl"::symbol_distance
#import "shaders/mesh.wgsl"::Placed

// The numbers of `Shape::encode`.
const BLOT: u32 = 0u;
const PAPER: u32 = 1u;
const SYMBOL: u32 = 2u;
const GHOST: u32 = 3u;
const POOL: u32 = 4u;
const BEAM: u32 = 5u;
const BROKEN_RING: u32 = 7u;
const SWAP: u32 = 8u;
const CROSS: u32 = 9u;
const POINTER: u32 = 10u;
const TICK: u32 = 11u;

const WHITE_HOT: vec3<f32> = vec3(1.0, 0.97, 0.88);

// A width of 1 fills the ring. The test allows for interpolation leaving it slightly under 1.
fn ring(radius: f32, width: f32) -> f32 {
    return select(abs(radius - 1.0 + width / 2.0) - width / 2.0, radius - 1.0, width > 0.99);
}

fn segment(p: vec2<f32>, a: vec2<f32>, b: vec2<f32>) -> f32 {
    return distance(p, mix(a, b, saturate(dot(p - a, b - a) / dot(b - a, b - a))));
}

fn swap_arrows(p: vec2<f32>) -> f32 {
    // One arrow in each half of the ring, in coordinates along and across it.
    let q = p * select(-1.0, 1.0, p.y > 0.0);
    let along = atan2(q.y, q.x) * 0.88;
    let across = abs(length(q) - 0.88);
    let shaft = max(across - 0.07, abs(along - 1.2) - 0.95);
    let head = max(2.05 - along, across * 0.87 + (along - 2.55) * 0.48);
    return min(shaft, head);
}

fn pawn(p: vec2<f32>) -> f32 {
    let neck = max(abs(p.x) - 0.2 + 0.3 * p.y, abs(p.y) - 0.4);
    let foot = (length((p + vec2(0.0, 0.42)) / vec2(0.6, 0.5)) - 1.0) * 0.5;
    return min(min(neck, foot), length(p - vec2(0.0, 0.5)) - 0.36);
}

fn distance_to(shape: u32, p: vec2<f32>, parameter: f32) -> f32 {
    let q = abs(p);
    switch shape {
        case PAPER: { return max(q.x, q.y) - 1.0; }
        case SYMBOL: { return symbol_distance(p, u32(parameter + 0.5), 0u); }
        case GHOST: { return mix(pawn(p), length(p) - 1.0, parameter); }
        case POOL: { return mix(length(max(q - 0.7, vec2(0.0))) + min(max(q.x, q.y) - 0.7, 0.0) - 0.3, length(p) - 1.0, parameter); }
        case BEAM: { return (q.y - 1.0) * 0.3; }
        case BROKEN_RING: { return max(ring(length(p), 0.18), (-0.35 - cos(8.0 * atan2(p.y, p.x))) / 8.0); }
        case SWAP: { return swap_arrows(p); }
        case CROSS: { return length(q - min(q.x + q.y, 1.4) / 2.0) - 0.2; }
        case POINTER: { return max(0.83 * q.x - 0.56 * p.y - 0.46, p.y - 0.3 - 0.4 * q.x) - 0.08; }
        case TICK: { return min(segment(p, vec2(-0.7, 0.0), vec2(-0.2, -0.5)), segment(p, vec2(-0.2, -0.5), vec2(0.75, 0.55))) - 0.2; }
        default: { return ring(length(p), parameter); }
    }
}

@fragment
fn fragment(in: Placed) -> @location(0) vec4<f32> {
    let p = in.uv;
    let shape = u32(in.uv_b.x + 0.5);
    let parameter = in.uv_b.y;
    let pixel = max(select(length(fwidth(p)) * 0.7, fwidth(p.y) * 0.3, shape == BEAM), 1e-4);
    let color = in.color.rgb;

    if shape == BLOT {
        return vec4(color, 1.0) * in.color.a * (1.0 - smoothstep(parameter, 1.0, length(p)));
    }
    let outside = distance_to(shape, p, parameter);
    let cover = saturate(0.5 - outside / pixel);
    if shape <= SYMBOL {
        return vec4(color, 1.0) * in.color.a * cover;
    }
    if shape == GHOST {
        // Like a bubble, it shows most at its edge, and catches the lamp.
        let edge = saturate(1.0 + 3.0 * outside);
        let glint = saturate(1.3 - 5.0 * distance(p, vec2(-0.32, 0.42))) * parameter;
        let body = vec4(mix(color, WHITE_HOT, 0.1 + 0.3 * edge * edge * edge), 1.0) * (0.62 + 0.38 * edge);
        return mix(body, vec4(WHITE_HOT, 1.0), glint) * in.color.a * cover;
    }
    // Light is palest where it is brightest. Its glow deepens outwards, which shows on white stone.
    let is_ray = shape == BEAM || shape == POINTER;
    let near = saturate(1.0 - outside / select(0.3, 0.5, is_ray));
    let glow = vec4(color * (0.35 + 0.65 * near), 1.0) * select(0.7 * near * near, saturate(1.7 * near), is_ray);
    var heat = 0.85 * saturate(0.35 - outside / max(pixel, 0.07));
    if shape == POOL {
        // The far wall of a hollow is in view, and takes the light.
        let depth = saturate(-outside);
        heat = 0.9 * saturate(1.5 * depth + 0.3 * p.y * parameter + 0.15);
    }
    return mix(glow, vec4(mix(color, WHITE_HOT, heat * heat), 1.0), cover) * in.color.a;
}
