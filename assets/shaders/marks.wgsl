// The shapes of plugins/table/src/marks/canvas.rs. `uv` is the place in radii from the shape's
// centre, and `uv_b` its number and parameter. The output's alpha is premultiplied.

#import bevy_pbr::forward_io::VertexOutput
#import "shaders/common.wgsl"::symbol_distance

// The numbers of `Shape::encode`.
const BLOT: u32 = 0u;
const PAPER: u32 = 3u;
const LINE: u32 = 4u;
const SYMBOL: u32 = 5u;
const BROKEN_RING: u32 = 7u;
const SWAP: u32 = 8u;
const BRACKETS: u32 = 9u;
const CROSS: u32 = 10u;
const POINTER: u32 = 11u;

const RIM: vec3<f32> = vec3(0.007, 0.007, 0.009);

// A width of 1 fills the ring. The test allows for interpolation leaving it slightly under 1.
fn ring(radius: f32, width: f32) -> f32 {
    return select(abs(radius - 1.0 + width / 2.0) - width / 2.0, radius - 1.0, width > 0.99);
}

fn swap_arrows(p: vec2<f32>) -> f32 {
    // One arrow in each half of the ring, in coordinates along and across it.
    let q = p * select(-1.0, 1.0, p.y > 0.0);
    let along = atan2(q.y, q.x) * 0.88;
    let across = abs(length(q) - 0.88);
    let shaft = max(across - 0.09, abs(along - 1.2) - 0.95);
    let head = max(2.05 - along, across * 0.87 + (along - 2.55) * 0.48);
    return min(shaft, head);
}

fn distance_to(shape: u32, p: vec2<f32>, parameter: f32) -> f32 {
    let q = abs(p);
    let square = max(q.x, q.y);
    switch shape {
        case PAPER: { return square - 1.0; }
        case LINE: { return length(vec2(max(q.x - parameter, 0.0), p.y)) - 1.0; }
        case SYMBOL: {
            let code = u32(parameter + 0.5);
            return symbol_distance(p, code % 8u, code / 8u);
        }
        case BROKEN_RING: { return max(ring(length(p), 0.26), (-0.35 - cos(8.0 * atan2(p.y, p.x))) / 8.0); }
        case SWAP: { return swap_arrows(p); }
        case BRACKETS: { return max(ring(square, 0.19), 0.42 - min(q.x, q.y)); }
        case CROSS: { return length(q - min(q.x + q.y, 1.4) / 2.0) - 0.22; }
        case POINTER: { return max(0.83 * q.x - 0.56 * p.y - 0.46, p.y - 0.62) - 0.08; }
        default: { return ring(length(p), parameter); }
    }
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let p = in.uv;
    let shape = u32(in.uv_b.x + 0.5);
    let parameter = in.uv_b.y;
    let pixel = max(length(fwidth(p)) * 0.7, 1e-4);

    if shape == BLOT {
        return vec4(in.color.rgb, 1.0) * in.color.a * (1.0 - smoothstep(parameter, 1.0, length(p)));
    }
    let outside = distance_to(shape, p, parameter);
    let cover = saturate(0.5 - outside / pixel);
    if shape <= SYMBOL {
        return vec4(in.color.rgb, 1.0) * in.color.a * cover;
    }
    // The other shapes are paler along their middle, inside a dark rim.
    let rim = saturate(0.5 - (outside - clamp(1.7 * pixel, 0.07, 0.45)) / pixel) * 0.94;
    let lit = mix(in.color.rgb, vec3(1.0), 0.14 * saturate(-outside * 5.0));
    return mix(vec4(RIM, 1.0) * rim, vec4(lit, 1.0), cover) * in.color.a;
}
