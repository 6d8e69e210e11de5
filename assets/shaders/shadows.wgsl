// Shadows, caustics, occlusion and reflections of the pieces, worked out from their shapes.
// plugins/scene/src/casters.rs lists the pieces that matter to each tile of the board.

#import "shaders/common.wgsl"::soft_step
#import "shaders/scenery.wgsl"::scenery

@group(1) @binding(3) var casters: texture_2d<u32>;

const TILES: i32 = 64;
const TILED_REACH: f32 = 12.0;
// A piece dims the room's light out to this many of its radii.
const OCCLUSION_REACH: f32 = 2.6;

// What the pieces do to the light at a point.
struct Shade {
    // Factors for the lamp's light and the room's.
    lamp: vec3<f32>,
    room: vec3<f32>,
    // The colour of a mirrored piece times its cover, and the cover.
    mirrored: vec4<f32>,
}

fn no_shade() -> Shade {
    return Shade(vec3(1.0), vec3(1.0), vec4(0.0));
}

// The share of light that passes through the middle of a marble.
fn glass_tint(color: vec3<f32>) -> vec3<f32> {
    return mix(color, sqrt(color), 0.4);
}

// How much of a ray a ball of radius 1 covers. The ray widens by `spread` radians.
fn ball_cover(to_centre: vec3<f32>, ray: vec3<f32>, spread: f32) -> f32 {
    let along = dot(to_centre, ray);
    let miss = length(to_centre - along * ray);
    return soft_step((1.0 - miss) / (abs(along) * spread + 0.01)) * saturate(along * 8.0);
}

// The share of the sky that a ball of radius 1 hides, faded out towards the tiles' reach.
fn ball_occlusion(to_centre: vec3<f32>, normal: vec3<f32>) -> f32 {
    let squared = max(dot(to_centre, to_centre), 1.0);
    let facing = dot(to_centre, normal) * inverseSqrt(squared);
    let fade = saturate(1.0 - dot(to_centre.xz, to_centre.xz) / (OCCLUSION_REACH * OCCLUSION_REACH));
    return saturate(facing + 0.3 / squared) / squared * fade;
}

// The lamp's light behind a marble of radius 1: its shadow, and the light that it focuses there.
fn behind_marble(to_centre: vec3<f32>, towards_lamp: vec3<f32>, color: vec3<f32>) -> vec3<f32> {
    let cover = ball_cover(to_centre, towards_lamp, scenery.lamp_size);
    // The true focus of a seated marble is hidden under it, so the focus is moved out past the rim.
    let lens = to_centre + vec3(0.0, 0.36 * saturate(1.6 - to_centre.y), 0.0);
    let along = dot(lens, towards_lamp);
    let width = 0.2 + 0.16 * abs(along - 1.6);
    let miss = (dot(lens, lens) - along * along) / (width * width);
    let focus = 0.075 / (width * width * (1.0 + miss) * (1.0 + miss));
    // A caustic is paler than the glass, since much of its light has crossed only the marble's edge.
    return mix(vec3(1.0), (0.88 * glass_tint(color) + 0.12 * dot(color, vec3(0.5))) * (scenery.marble_clarity * (0.05 + focus)), cover);
}

// How far a ray passes outside four level slices of a pawn, in widths of its soft edge.
fn slice_misses(start: vec3<f32>, ray: vec3<f32>, spread: f32, first: f32, radii: vec4<f32>) -> vec4<f32> {
    let heights = (first + vec4(0.5, 1.5, 2.5, 3.5)) * (scenery.piece_height / 16.0);
    let along = (heights - start.y) * (1.0 / ray.y);
    let x = start.x + ray.x * along;
    let z = start.z + ray.z * along;
    let miss = (sqrt(x * x + z * z) - radii) / (along * spread + 0.006);
    return select(vec4(1.0), miss, along > vec4(0.03));
}

// A quicker `pawn_cover` for a rising ray. It approximates the pawn as a cone and a ball.
fn rough_pawn_cover(start: vec3<f32>, ray: vec3<f32>, spread: f32) -> f32 {
    let fall = -ray.xz / ray.y;
    let place = start.xz + fall * start.y;
    let height = clamp(dot(place, fall) / max(dot(fall, fall), 1e-6), 0.1 * scenery.piece_height, 0.83 * scenery.piece_height);
    let share = height / scenery.piece_height;
    let radius = mix(mix(scenery.pawn_radii[0].y, scenery.pawn_radii[2].x, saturate(2.0 * share - 0.2)), scenery.pawn_radii[3].y, saturate(6.0 * share - 3.9));
    return soft_step((radius - distance(place, fall * height)) / (height * spread / ray.y + 0.01));
}

// How much of a ray a pawn covers. `start` is in pitches from its foot.
fn pawn_cover(start: vec3<f32>, ray: vec3<f32>, spread: f32) -> f32 {
#ifdef PLAIN
    return rough_pawn_cover(start, ray, spread);
#else
    let misses = min(
        min(slice_misses(start, ray, spread, 0.0, scenery.pawn_radii[0]), slice_misses(start, ray, spread, 4.0, scenery.pawn_radii[1])),
        min(slice_misses(start, ray, spread, 8.0, scenery.pawn_radii[2]), slice_misses(start, ray, spread, 12.0, scenery.pawn_radii[3])),
    );
    return soft_step(-min(min(misses.x, misses.y), min(misses.z, misses.w)));
#endif
}

// The share of the sky that a pawn hides from the board: most of it just beside its base.
fn pawn_occlusion(start: vec3<f32>) -> f32 {
    let out = length(start.xz) / scenery.piece_radius;
    let gap = max(out - 0.9, 0.0) + 3.0 * abs(start.y);
    let fade = saturate(1.0 - out * out / (OCCLUSION_REACH * OCCLUSION_REACH));
    return (0.42 / (1.0 + 2.2 * gap) + 0.55 / (1.0 + 60.0 * gap * gap)) * fade;
}

// The pieces that can shade a point, a byte each. The list ends at the first 0.
fn casters_at(point: vec3<f32>) -> vec2<u32> {
    let tile = vec2<i32>((point.xz + TILED_REACH) * (f32(TILES) / (2.0 * TILED_REACH)));
    return textureLoad(casters, clamp(tile, vec2(0), vec2(TILES - 1)), 0).xy;
}

fn without_first(list: vec2<u32>) -> vec2<u32> {
    return vec2((list.x >> 8u) | (list.y << 24u), list.y >> 8u);
}

struct Caster {
    place: vec3<f32>,
    // World units per unit of the piece's model.
    scale: f32,
    color: vec3<f32>,
}

fn first_of(list: vec2<u32>) -> Caster {
    let index = i32(list.x & 255u) - 1;
    let texel = textureLoad(casters, vec2(index & (TILES - 1), TILES + (index >> 6u)), 0);
    let bytes = vec4<f32>((vec4(texel.w) >> vec4(0u, 8u, 16u, 24u)) & vec4(255u)) / 255.0;
    return Caster(bitcast<vec3<f32>>(texel.xyz), 2.0 * bytes.a * scenery.pitch, bytes.rgb * bytes.rgb);
}

// What a ray sees of a marble's neighbours: their colour times their cover, and the cover.
struct Neighbours {
    mirrored: vec4<f32>,
    refracted: vec4<f32>,
}

// The two rays are the mirrored one and the refracted one. They start in radii from `ball`'s centre.
fn neighbours_along(ball: vec4<f32>, starts: mat2x3<f32>, rays: mat2x3<f32>, spread: f32) -> Neighbours {
    var seen = Neighbours(vec4(0.0), vec4(0.0));
    for (var list = casters_at(ball.xyz); list.x != 0u; list = without_first(list)) {
        let caster = first_of(list);
        let to_centre = (caster.place - ball.xyz) / ball.w;
        // Skip the marble itself, which is in its own tile's list.
        let color = vec4(caster.color, 1.0) * step(0.5, dot(to_centre, to_centre));
        seen.mirrored += (1.0 - seen.mirrored.a) * ball_cover(to_centre - starts[0], rays[0], spread) * color;
        seen.refracted += (1.0 - seen.refracted.a) * ball_cover(to_centre - starts[1], rays[1], spread) * color;
    }
    return seen;
}

// `mirror` is the direction that the point reflects, and `blur` how widely.
fn shade_of_pieces(point: vec3<f32>, normal: vec3<f32>, towards_lamp: vec3<f32>, mirror: vec3<f32>, blur: f32) -> Shade {
    var shade = no_shade();
    for (var list = casters_at(point); list.x != 0u; list = without_first(list)) {
        let caster = first_of(list);
        let color = caster.color;
        let offset = (caster.place - point) / caster.scale;
#ifdef MARBLES
        let to_centre = offset / scenery.piece_radius;
        shade.lamp *= behind_marble(to_centre, towards_lamp, color);
        shade.room *= 1.0 - ball_occlusion(to_centre, normal) * (1.0 - 0.5 * color);
#ifdef MIRRORS_PIECES
        shade.mirrored += (1.0 - shade.mirrored.a) * ball_cover(to_centre, mirror, blur) * vec4(color, 1.0);
#endif
#else
        shade.lamp *= 1.0 - pawn_cover(-offset, towards_lamp, 1.15 * scenery.lamp_size);
#ifdef ON_THE_BOARD
        shade.room *= 1.0 - pawn_occlusion(-offset) * (1.0 - 0.8 * color);
#endif
#ifdef MIRRORS_PIECES
        shade.mirrored += (1.0 - shade.mirrored.a) * rough_pawn_cover(-offset, mirror, blur) * vec4(color, 1.0);
#endif
#endif
    }
    return shade;
}

// The distance from a point of the table to the board's outline.
fn beyond_board(place: vec2<f32>) -> f32 {
    let past_sides = abs(place) - (scenery.board_reach - scenery.board_corner);
    return length(max(past_sides, vec2(0.0))) + min(max(past_sides.x, past_sides.y), 0.0) - scenery.board_corner;
}

// The board's shadow and occlusion at a point of the table.
fn shade_of_board(point: vec3<f32>, towards_lamp: vec3<f32>) -> Shade {
    let along = 0.7 * scenery.surface / towards_lamp.y;
    let lit = soft_step((beyond_board(point.xz + towards_lamp.xz * along) + 0.1) / (1.4 * along * scenery.lamp_size));
    let gap = max(beyond_board(point.xz) + 0.25, 0.0) / scenery.surface;
    let open = 1.0 - 0.5 / (1.0 + 3.0 * gap * gap) - 0.45 / (1.0 + 25.0 * gap * gap);
    return Shade(vec3(lit), vec3(open), vec4(0.0));
}
