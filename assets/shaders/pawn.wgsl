// A pawn of stained wood under clear lacquer, with its seat's symbol and rings inlaid.

#import "shaders/common.wgsl"::{PI, fresnel, ripple}
#import "shaders/mesh.wgsl"::{Instance, axes_of}
#import "shaders/piece.wgsl"::{board_color, on_the_board, outside_symbol, piece, quirks_of}
#import "shaders/scenery.wgsl"::{
    develop, lamp_at, lamp_image, pixel_at, room_image, room_light, room_light_from_above, scenery,
}
#import "shaders/shadows.wgsl"::{pawn_cover, pawn_occlusion, shade_of_pieces}
#import "shaders/view.wgsl"::view

@group(1) @binding(7) var grain_texture: texture_2d<f32>;
@group(1) @binding(8) var grain_sampler: sampler;

// The heights between which a pawn is ringed.
const SKIRT: vec2<f32> = vec2(0.24, 0.5);
#ifdef BOLD
const SYMBOL_RADIUS: f32 = 0.13;
#else
const SYMBOL_RADIUS: f32 = 0.1;
#endif

struct Turned {
    @builtin(position) position: vec4<f32>,
    @location(0) world: vec3<f32>,
    @location(1) normal: vec3<f32>,
    // The position in the pawn's own axes, in pitches from its foot.
    @location(2) own: vec3<f32>,
    @location(3) uv: vec2<f32>,
    // This pawn's random brightness.
    @location(4) @interpolate(flat) tone: f32,
}

@vertex
fn vertex(
    instance: Instance,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
#ifdef VERTEX_UVS_A
    @location(2) uv: vec2<f32>,
#endif
) -> Turned {
#ifndef VERTEX_UVS_A
    let uv = vec2(0.5);
#endif
    let quirk = quirks_of(instance.tag);
    // Each pawn shows another side of the grain.
    let angle = 2.0 * PI * (fract(quirk.x + 0.5) - 0.5) * scenery.pawn_turn;
    let spin = vec2(cos(angle), sin(angle));
    let turn = mat3x3(vec3(spin.x, 0.0, spin.y), vec3(0.0, 1.0, 0.0), vec3(-spin.y, 0.0, spin.x));
    let own = turn * position;
    let world = axes_of(instance) * own + instance.origin;
    let world_normal = axes_of(instance) * (turn * normal);
    return Turned(view.clip_from_world * vec4(world, 1.0), world, world_normal, own, uv, 0.92 + 0.16 * quirk.y);
}

// The signed distance to the skirt's rings, whose number depends on the symbol. They identify a
// seat from across a room, where the symbol on the crown is too small.
fn outside_rings(height: f32) -> f32 {
    let count = f32((0x102320u >> (4u * piece.symbol)) & 15u);
    let along = (height - SKIRT.x) / (SKIRT.y - SKIRT.x);
    let outside = (abs(fract(along * count) - 0.5) * (SKIRT.y - SKIRT.x) / max(count, 1.0)) - 0.022 + 0.003 * count;
    return select(1.0, outside, min(count, min(along, 1.0 - along)) > 0.0);
}

@fragment
fn fragment(in: Turned) -> @location(0) vec4<f32> {
    let normal = normalize(in.normal);
    let to_eye = normalize(view.eye - in.world);
    let facing = saturate(dot(normal, to_eye));
    let pixel = pixel_at(in.world) / scenery.pitch;
    let lamp = lamp_at(in.world);
    // Brushed lacquer is never quite even.
    let mirror = reflect(-to_eye, normalize(normal + 0.04 * ripple(in.world * (5.0 / scenery.pitch))));

    let crown = select(1.0, outside_symbol(vec2(in.own.x, -in.own.z) / SYMBOL_RADIUS) * SYMBOL_RADIUS, in.own.y > 0.86 * scenery.piece_height);
    let inlay = saturate(0.5 - min(crown, outside_rings(in.own.y)) / pixel);
    let grain = textureSampleBias(grain_texture, grain_sampler, in.uv, view.mip_bias).rgb;
    // Light that enters lacquer at a slant travels further in it, so the outline is darker.
    let color = mix(piece.color.rgb * in.tone, 0.8 * piece.ink.rgb, inlay) * grain * (0.8 + 0.2 * sqrt(facing));

    let board_light = lamp.light * lamp.towards.y + room_light_from_above();
#ifndef PLAIN
    let board = board_color(on_the_board(in.world, mirror), scenery.pitch * (0.1 + 6.0 * pixel));
    let lit = shade_of_pieces(in.world + 0.015 * scenery.pitch * normal, normal, lamp.towards, mirror, 0.0).lamp.r;
    let own_image = pawn_cover(in.own + 0.015 * normal, mirror, 0.08);
#else
    let board = vec3(0.5, 0.42, 0.3);
    let lit = 1.0;
    let own_image = 0.0;
#endif
    // Lower points get less light from the board, since they see more of the pawn's own shadow.
    let bounced = board * board_light * (0.5 - 0.5 * normal.y) * (0.62 + 0.3 * in.own.y);
    let ambient = room_light(normal) * (0.9 + 0.1 * normal.y) + bounced;
    // Light bounces off the pawn's base, and colours the sides above it.
    let from_itself = 0.16 * piece.color.rgb * board_light * (1.0 - normal.y * normal.y) * saturate(6.0 * in.own.y);
    let body = color * (lamp.light * lit * saturate(dot(normal, lamp.towards)) + ambient + from_itself);

    let blur = 2.0 * scenery.lacquer_roughness * scenery.lacquer_roughness + 2.5 * pixel;
#ifdef PLAIN
    let room = room_light(mirror);
#else
    let room = room_image(mirror, sqrt(0.4 * blur));
#endif
    var mirrored = mix(room, (0.25 + 0.4 * saturate(4.0 * in.own.y)) * board * board_light, saturate(-6.0 * mirror.y));
    mirrored = mix(mirrored, 0.4 * piece.color.rgb * board_light, own_image) * grain.g;
    // Beads and coves curve tightly, so they get a second, wider highlight.
    mirrored += sqrt(lit) * (lamp_image(lamp, mirror, blur) + 0.35 * lamp_image(lamp, mirror, 0.3));
    return vec4(develop(mix(body, mirrored, min(fresnel(facing), 0.3)), in.position.xy), 1.0);
}
