// Glass marbles with a twisted ribbon inside, and lacquered pawns.

#import bevy_pbr::{
    forward_io::VertexOutput,
    mesh_functions::{get_tag, get_world_from_local},
    mesh_view_bindings::view,
}
#import "shaders/common.wgsl"::{develop, in_room, lamp_light, lamp_reaches, room_light, symbol_distance, towards_lamp}

struct Piece {
    color: vec4<f32>,
    ink: vec4<f32>,
    // The symbol, which of its seat's sets this is, and the model's radius and height.
    shape: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> piece: Piece;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var room_texture: texture_cube<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var room_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var grain_texture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var grain_sampler: sampler;

const RIBBON_STEPS: i32 = 7;
// The heights between which a pawn is ringed.
const SKIRT: vec2<f32> = vec2(0.2, 0.5);

// The room in a direction; below the horizon a piece sees its board instead.
fn surroundings(direction: vec3<f32>, blur: f32, board: vec3<f32>) -> vec3<f32> {
    let room = textureSampleLevel(room_texture, room_sampler, in_room(direction), blur);
    return mix(board, room.rgb * room_light(), smoothstep(-0.2, 0.05, direction.y));
}

// `outside` is a distance in the world. Screen derivatives are noisy on triangles this small.
fn ink_cover(in: VertexOutput, outside: f32) -> f32 {
    let pixel = 2.0 * distance(view.world_position, in.world_position.xyz) / (view.clip_from_view[1][1] * view.viewport.w);
    return piece.ink.a * saturate(0.5 - outside / pixel);
}

// `size` is the symbol's radius in the world.
fn symbol_cover(in: VertexOutput, p: vec2<f32>, size: f32) -> f32 {
    return ink_cover(in, symbol_distance(p, u32(piece.shape.x), u32(piece.shape.y)) * size);
}

// A clear coat over `body`: the room's reflection and the lamp's highlight.
fn polish(body: vec3<f32>, normal: vec3<f32>, to_eye: vec3<f32>, lit: f32, board: vec3<f32>) -> vec3<f32> {
    let fresnel = 0.045 + 0.6 * pow(1.0 - saturate(dot(normal, to_eye)), 5.0);
    // The lamp's image is moved aside, so that it does not lie on the symbol.
#ifdef GLASS
    let aside = vec2(-0.16, 0.42);
#else
    let aside = vec2(-0.2, -0.3);
#endif
    let bent = normalize(normal - aside.x * view.world_from_view[0].xyz - aside.y * view.world_from_view[1].xyz);
    let mirrored = surroundings(reflect(-to_eye, bent), 1.0, board);
    let glint = saturate(dot(bent, normalize(towards_lamp() + to_eye)));
    let highlight = (2.6 * pow(glint, 130.0) + 0.12 * pow(glint, 18.0)) * lamp_light() * (0.3 + 0.7 * lit);
    return mix(body, mirrored, fresnel) + highlight;
}

#ifdef GLASS
// A point's place across two ribbons that twist round the marble's axis.
fn untwist(p: vec3<f32>, twist: f32) -> vec2<f32> {
    let angle = twist * p.y + 0.5 * sin(3.0 * p.y + twist);
    return mat2x2(cos(angle), -sin(angle), sin(angle), cos(angle)) * p.xz;
}

// Follows a ray through a marble of radius 1, and gathers the ribbons that it crosses.
fn ribbons(entry: vec3<f32>, ray: vec3<f32>, chord: f32, seed: u32) -> vec4<f32> {
    let twist = (1.5 + f32((seed >> 8u) & 255u) / 150.0) * select(1.0, -1.0, (seed & 16u) == 0u);
    let width = 0.72 + f32((seed >> 16u) & 255u) / 1400.0;
    let pale = mix(piece.color.rgb, vec3(1.0, 0.95, 0.85), 0.55);
    let bright = piece.color.rgb * 1.35 + 0.02;
    let stride = chord / f32(RIBBON_STEPS);
    var gathered = vec4(0.0);
    var before = untwist(entry, twist);
    for (var index = 1; index <= RIBBON_STEPS; index++) {
        let after = untwist(entry + ray * stride * f32(index), twist);
        if before.x * after.x < 0.0 {
            let share = before.x / (before.x - after.x);
            let depth = stride * (f32(index - 1) + share);
            let y = entry.y + ray.y * depth;
            let across = mix(before.y, after.y, share) / max(width * (1.0 - y * y), 0.02);
            let cover = (1.0 - smoothstep(0.86, 1.0, abs(across))) * smoothstep(0.1, 0.26, abs(across));
            let thread = smoothstep(0.45, 0.8, abs(across)) * (0.8 + 0.2 * sin(across * 21.0));
            // The deeper a ribbon lies, the more it takes the colour of the glass.
            let tint = mix(vec3(1.0), piece.color.rgb * 0.85 + 0.08, saturate(depth * 0.5));
            let facing = 0.65 + 0.5 * saturate(abs(before.x - after.x) / stride);
            gathered += (1.0 - gathered.a) * cover * 0.9 * vec4(mix(bright, pale, thread) * tint * facing, 1.0);
        }
        before = after;
    }
    return gathered;
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let world_from_local = get_world_from_local(in.instance_index);
    let normal = normalize(in.world_position.xyz - world_from_local[3].xyz);
    let to_eye = normalize(view.world_position - in.world_position.xyz);
    let ray = refract(-to_eye, normal, 1.0 / 1.45);
    let chord = -2.0 * dot(normal, ray);
    let exit = normal + ray * chord;
    let board = vec3(0.62, 0.56, 0.48);
    let light = 0.4 + 0.75 * lamp_light();

    // The board's light comes up through the glass, and the lamp gathers on the far side.
    let focus = pow(saturate(dot(normal, normalize(to_eye + 0.45 * view.world_from_view[0].xyz - 0.7 * view.world_from_view[1].xyz))), 9.0);
    let thickness = smoothstep(1.42, 1.9, chord);
    var body = piece.color.rgb * light * (0.07 + 0.3 * thickness * (0.7 - 0.5 * exit.y));
    let caustic = (piece.color.rgb * 1.25 + 0.05) * light * focus * smoothstep(1.42, 1.62, chord);

    let to_local = transpose(mat3x3(
        normalize(world_from_local[0].xyz),
        normalize(world_from_local[1].xyz),
        normalize(world_from_local[2].xyz),
    ));
    let inside = ribbons(to_local * normal, to_local * ray, chord, get_tag(in.instance_index));
    body = body * (1.0 - inside.a) + inside.rgb * light * (0.3 + 0.5 * thickness) + caustic * (1.0 - 0.6 * inside.a);

    // The symbol floats at the centre, always upright, with clear glass round it.
    let nearest = normal + ray * chord * 0.5;
    let p = vec2(dot(nearest, view.world_from_view[0].xyz), dot(nearest, view.world_from_view[1].xyz)) / 0.235;
    body = mix(body, piece.color.rgb * light * 0.55, piece.ink.a * 0.75 * (1.0 - smoothstep(0.8, 1.6, length(p))));
    body = mix(body, piece.ink.rgb * light * 0.85, symbol_cover(in, p, 0.34 * piece.shape.z * length(world_from_local[0].xyz)) * 0.92);

    return develop(polish(body, normal, to_eye, lamp_reaches(in, normal), board));
}
#else
// A crown is small from across a room, so the skirt is ringed too: how many rings, by symbol.
fn rings_cover(in: VertexOutput, height: f32, scale: f32) -> f32 {
    var counts = array(0.0, 2.0, 3.0, 2.0, 0.0, 1.0);
    let count = counts[u32(piece.shape.x)];
    let along = (height - SKIRT.x) / (SKIRT.y - SKIRT.x);
    let outside = (abs(fract(along * count) - 0.5) - 0.17) / max(count, 1.0) * (SKIRT.y - SKIRT.x);
    let ringed = count > 0.0 && along > 0.0 && along < 1.0;
    return select(0.0, ink_cover(in, outside * scale), ringed);
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let world_from_local = get_world_from_local(in.instance_index);
    let normal = normalize(in.world_normal);
    let to_eye = normalize(view.world_position - in.world_position.xyz);
    let board = vec3(0.42, 0.29, 0.16);

    var color = piece.color.rgb;
#ifdef VERTEX_UVS_A
    color *= textureSample(grain_texture, grain_sampler, in.uv).rgb;
#endif
#ifdef VERTEX_COLORS
    color *= in.color.rgb;
#endif
    // The symbol is inlaid in the crown.
    let offset = in.world_position.xyz - world_from_local[3].xyz;
    let local = vec3(
        dot(offset, world_from_local[0].xyz),
        dot(offset, world_from_local[1].xyz),
        dot(offset, world_from_local[2].xyz),
    ) / dot(world_from_local[0].xyz, world_from_local[0].xyz);
    let crown = step(0.86 * piece.shape.w, local.y);
    let scale = length(world_from_local[0].xyz);
    let inlay = symbol_cover(in, vec2(local.x, -local.z) / 0.1, 0.1 * scale) * crown + 0.85 * rings_cover(in, local.y, scale);
    color = mix(color, piece.ink.rgb, inlay);

    let lit = lamp_reaches(in, normal);
    let room = mix(board * 0.7, vec3(0.46, 0.41, 0.36), 0.5 + 0.5 * normal.y);
    let lamp = lamp_light() * saturate(dot(normal, towards_lamp())) * lit;
    // Lacquer deepens towards the outline, which also parts a yellow pawn from maple.
    color *= 0.42 + 0.58 * smoothstep(0.0, 0.75, dot(normal, to_eye));
    return develop(polish(color * (room + lamp), normal, to_eye, lit, board));
}
#endif
