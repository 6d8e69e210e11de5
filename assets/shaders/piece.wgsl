// What marbles and pawns share: their set's colours, and the board that they reflect.

#import "shaders/common.wgsl"::symbol_distance
#import "shaders/scenery.wgsl"::scenery

struct Piece {
    color: vec4<f32>,
    // The colour of the symbol or the glasswork.
    ink: vec4<f32>,
    symbol: u32,
    nth_set: u32,
}

@group(1) @binding(4) var<uniform> piece: Piece;
@group(1) @binding(5) var field_texture: texture_2d<f32>;
@group(1) @binding(6) var field_sampler: sampler;

fn outside_symbol(p: vec2<f32>) -> f32 {
    return symbol_distance(p, piece.symbol, piece.nth_set);
}

// Where a ray meets the playing surface. A ray that does not descend gives a distant point.
fn on_the_board(start: vec3<f32>, ray: vec3<f32>) -> vec3<f32> {
    let along = max(start.y - scenery.surface, 0.0) / max(-ray.y, 0.05);
    return vec3(start.x + ray.x * along, min(start.y, scenery.surface), start.z + ray.z * along);
}

// The playing surface's colour, averaged over `width`. It leaves out the targets' dye, so that no
// piece shows a rival's colour.
fn board_color(point: vec3<f32>, width: f32) -> vec3<f32> {
    let scale = 0.5 / scenery.field_reach;
    let level = log2(width * scale * f32(textureDimensions(field_texture).x));
    let texel = textureSampleLevel(field_texture, field_sampler, saturate(point.xz * scale + 0.5), level);
    return mix(0.35 * scenery.inlay_color, texel.rgb, texel.a);
}

// Four random numbers from 0 to 1, taken from a piece's seed.
fn quirks_of(seed: u32) -> vec4<f32> {
    return vec4<f32>((vec4(seed) >> vec4(4u, 11u, 18u, 24u)) & vec4(255u)) / 255.0;
}
