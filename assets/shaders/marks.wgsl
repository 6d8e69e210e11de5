// The shapes of plugins/table/src/marks/canvas.rs. `uv` is the place in radii from the shape's
// centre, and `uv_b` its number and parameter. The output's alpha is premultiplied.

#import bevy_pbr::forward_io::VertexOutput
#import "shaders/common.wgsl"::symbol_distance

const RIM: vec3<f32> = vec3(0.035, 0.016, 0.006);

// A width of 1 fills it, but may arrive a hair less: it is interpolated.
fn band(radius: f32, width: f32) -> f32 {
    return select(abs(radius - 1.0 + width / 2.0) - width / 2.0, radius - 1.0, width > 0.99);
}

fn swap_arrows(p: vec2<f32>) -> f32 {
    // One arrow in each half of the ring, in coordinates along and across it.
    let q = p * select(-1.0, 1.0, p.y > 0.0);
    let along = atan2(q.y, q.x) * 0.88;
    let across = abs(length(q) - 0.88);
    let shaft = max(across - 0.075, abs(along - 1.2) - 0.95);
    let head = max(2.05 - along, across * 0.87 + (along - 2.55) * 0.48);
    return min(shaft, head);
}

fn distance_to(shape: u32, p: vec2<f32>, parameter: f32) -> f32 {
    let square = max(abs(p.x), abs(p.y));
    switch shape {
        case 4u: { return band(square, parameter); }
        case 5u: { return length(vec2(max(abs(p.x) - parameter, 0.0), p.y)) - 1.0; }
        case 6u: {
            let code = u32(parameter + 0.5);
            return symbol_distance(p, code % 8u, code / 8u);
        }
        case 8u: { return max(band(length(p), 0.24), (-0.35 - cos(8.0 * atan2(p.y, p.x))) / 8.0); }
        case 9u: { return swap_arrows(p); }
        case 10u: { return max(band(square, 0.17), 0.42 - min(abs(p.x), abs(p.y))); }
        default: { return band(length(p), parameter); }
    }
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let p = in.uv;
    let shape = u32(in.uv_b.x + 0.5);
    let parameter = in.uv_b.y;
    let pixel = max(length(fwidth(p)) * 0.6, 1e-4);

    if shape <= 1u {
        let corner = max(abs(p) - parameter, vec2(0.0));
        let radius = select(length(p), parameter + length(corner), shape == 1u);
        return vec4(in.color.rgb, 1.0) * in.color.a * (1.0 - smoothstep(parameter, 1.0, radius));
    }
    if shape == 2u {
        let falloff = saturate(1.0 - length(p));
        return vec4(in.color.rgb * in.color.a * falloff * falloff, 0.0);
    }
    let outside = distance_to(shape, p, parameter);
    let cover = saturate(0.5 - outside / pixel);
    if shape <= 6u {
        return vec4(in.color.rgb, 1.0) * in.color.a * cover;
    }
    // Studs are bright towards their crest, inside a dark rim.
    let rim = saturate(0.5 - (outside - clamp(1.6 * pixel, 0.07, 0.5)) / pixel) * 0.92;
    let metal = in.color.rgb * (0.72 + 0.33 * saturate(-outside * 9.0) + 0.1 * (p.y - p.x));
    return mix(vec4(RIM, 1.0) * rim, vec4(metal, 1.0), cover) * in.color.a;
}
