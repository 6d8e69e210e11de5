// A glass marble, traced on a card that faces the camera. Inside it are twisted vanes, a few
// bubbles, and the seat's glasswork or, with BOLD, its symbol.
// Unless they say otherwise, lengths are in radii from its centre.

#import "shaders/common.wgsl"::{fresnel, ripple, soft_step}
#import "shaders/mesh.wgsl"::Instance
#import "shaders/piece.wgsl"::{board_color, on_the_board, outside_symbol, piece, quirks_of}
#import "shaders/scenery.wgsl"::{
    Lamp, develop, lamp_at, lamp_image, pixel_at, room_image, room_light, room_light_from_above, scenery,
}
#import "shaders/shadows.wgsl"::{ball_occlusion, behind_marble, glass_tint, neighbours_along}
#import "shaders/view.wgsl"::view

const REFRACTION: f32 = 1.5;
#ifdef PLAIN
const VANE_STEPS: i32 = 4;
#else
const VANE_STEPS: i32 = 8;
#endif
const VANE_REACH: f32 = 0.6;
const NEIGHBOUR_COLOR: f32 = 0.7;
// The symbol floats between the vanes and the eye.
const SYMBOL_HEIGHT: f32 = 0.62;
const SYMBOL_RADIUS: f32 = 0.4;
const GLASSWORK_RADIUS: f32 = 0.56;

struct Card {
    @builtin(position) position: vec4<f32>,
    @location(0) world: vec3<f32>,
    // The marble's centre and radius in the world.
    @location(1) @interpolate(flat) ball: vec4<f32>,
    // Two of the marble's own axes, which roll with it.
    @location(2) @interpolate(flat) across: vec3<f32>,
    @location(3) @interpolate(flat) axis: vec3<f32>,
    @location(4) @interpolate(flat) quirks: vec4<f32>,
}

@vertex
fn vertex(@location(0) corner: vec3<f32>, instance: Instance) -> Card {
    let centre = instance.origin;
    let radius = length(instance.x) * scenery.piece_radius;
    let to_eye = normalize(view.eye - centre);
    let right = normalize(cross(view.up, to_eye));
    let reach = radius + pixel_at(centre);
    let world = centre + to_eye * radius + (right * corner.x + cross(to_eye, right) * corner.y) * reach;
    return Card(
        view.clip_from_world * vec4(world, 1.0),
        world,
        vec4(centre, radius),
        normalize(instance.x),
        normalize(instance.y),
        quirks_of(instance.tag),
    );
}

fn turned(p: vec2<f32>, by: vec2<f32>) -> vec2<f32> {
    return vec2(p.x * by.x - p.y * by.y, p.x * by.y + p.y * by.x);
}

fn angle(radians: f32) -> vec2<f32> {
    return vec2(cos(radians), sin(radians));
}

// From 0 for a marble seen close up to 1 for a very small one. A small marble's colour and symbol
// are brightened, so that players can tell them apart from across a room.
fn smallness(pixel: f32) -> f32 {
    return saturate(35.0 * pixel - 1.05);
}

// The first vane that a ray meets.
struct Vane {
    cover: f32,
    depth: f32,
    normal: vec3<f32>,
    // From 0 on the axis to 1 at the vane's edge.
    outward: f32,
}

// How far the vanes reach from the axis at a height along it. They taper like leaves.
fn vane_width(height: f32) -> f32 {
    return VANE_REACH * (1.0 - height * height * 1.5);
}

// The vanes are two crossed sheets that twist round the y axis. Vectors are in the marble's axes.
fn find_vane(entry: vec3<f32>, ray: vec3<f32>, chord: f32, twist: f32, pixel: f32) -> Vane {
    let stride = (chord - 0.5) / f32(VANE_STEPS);
    let turn_per_step = angle(twist * ray.y * stride);
    var p = entry + 0.25 * ray;
    var turn = angle(twist * p.y);
    var before = turned(p.xz, turn);
    var depth = 9.0;
    for (var index = 0; index < VANE_STEPS; index++) {
        turn = turned(turn, turn_per_step);
        let after = turned(p.xz + ray.xz * stride, turn);
        let shares = before / (before - after);
        let widths = VANE_REACH * (1.0 - 1.5 * (p.y + ray.y * stride * shares) * (p.y + ray.y * stride * shares));
        let on_a_vane = abs(mix(before.yx, after.yx, shares)) < widths * vec2(1.0, 0.7);
        let crossed = select(vec2(9.0), 0.25 + stride * (f32(index) + shares), before * after < vec2(0.0));
        let depths = select(vec2(9.0), crossed, on_a_vane);
        depth = min(depth, min(depths.x, depths.y));
        before = after;
        p += ray * stride;
    }
    let hit = entry + ray * min(depth, 2.0);
    let untwisted = abs(turned(hit.xz, angle(twist * hit.y)));
    let out = max(length(hit.xz), 1e-3);
    let width = max(vane_width(hit.y), 1e-3) * select(0.7, 1.0, untwisted.y > untwisted.x);
    let normal = normalize(vec3(-hit.z / out, twist * out, hit.x / out));
    let cover = select(0.0, saturate((width - out) / (pixel + 0.05) + 0.2), depth < 9.0);
    return Vane(cover, min(depth, 2.0), -sign(dot(normal, ray)) * normal, saturate(out / width));
}

// How much three small bubbles brighten a ray that gets `depth` into the glass.
fn bubbles(entry: vec3<f32>, ray: vec3<f32>, depth: f32, quirks: vec4<f32>, pixel: f32) -> f32 {
    var sparkle = 0.0;
    var centre = 0.72 * normalize(quirks.xyz - 0.499);
    for (var index = 0; index < 3; index++) {
        let along = dot(centre - entry, ray);
        let radius = 0.014 + 0.007 * f32(index);
        let miss = length(entry + ray * along - centre);
        let cover = soft_step((radius - miss) / pixel) * min(radius / pixel, 1.0);
        sparkle += select(0.0, cover * min(miss * miss / (radius * radius), 1.0), along < depth);
        centre = vec3(-centre.z, centre.x, centre.y) * 0.93;
    }
    return sparkle;
}

// What a ray that leaves the marble at `exit` sees: the board in the marble's shadow, or the room.
fn beyond(card: Card, lamp: Lamp, exit: vec3<f32>, ray: vec3<f32>, room: vec3<f32>, blur: f32) -> vec3<f32> {
    let start = card.ball.xyz + exit * card.ball.w;
    let point = on_the_board(start, ray);
    let to_centre = (card.ball.xyz - point) / card.ball.w;
    let tint = glass_tint(piece.color.rgb);
    let occlusion = ball_occlusion(to_centre, vec3(0.0, 1.0, 0.0));
    let light = lamp.light * lamp.towards.y * behind_marble(to_centre, lamp.towards, piece.color.rgb)
        + room_light_from_above() * mix(vec3(1.0), tint * tint, saturate(1.4 * occlusion));
    let board = board_color(point, blur * (card.ball.w + distance(start, point))) * light;
    return mix(room, board, saturate(-8.0 * ray.y - 0.3));
}

// The symbol's light and cover, and the shadow that it casts on what is behind it.
struct Symbol {
    light: vec3<f32>,
    cover: f32,
    shadow: f32,
}

// The signed distance to a seat's glasswork, of radius about 1, in the order of `Symbol`: an eye, a
// whirl of three arms, a lattice, a cat's eye, a flower and a clover. Each marble's is twisted its
// own way. As `symbol_distance` explains, it has no branches.
fn outside_glasswork(p: vec2<f32>, twist: f32) -> f32 {
    let radius = length(p);
    let is_whirl = piece.symbol == 1u;
    let arms = f32((0x450030u >> (4u * piece.symbol)) & 15u);
    let bearing = atan2(p.y, p.x) + radius * select(0.5 * twist, 1.9, is_whirl);
    let petal = abs(fract(bearing * arms / 6.2831853) - 0.5) * 6.2831853 / max(arms, 1.0);
    let breadth = select(select(0.3, 0.24, piece.symbol == 4u), 0.2, is_whirl);
    var outside = max(petal * radius - breadth * sqrt(saturate(4.0 * radius * (1.1 - radius))), radius - 1.08);
    let wavy = p + 0.1 * twist * vec2(p.y * p.y, -p.x * p.x);
    let threads = abs(abs(wavy) - 0.36) - 0.1;
    outside = select(outside, abs(radius - 0.62) - 0.17, piece.symbol == 0u);
    outside = select(outside, max(min(threads.x, threads.y), radius - 1.05), piece.symbol == 2u);
    outside = select(outside, abs(p.x + 0.3 * twist * p.y * p.y * p.y) - 0.36 * (1.0 - 0.8 * p.y * p.y), piece.symbol == 3u);
    // A seat's second set has its glasswork in outline, and its third in a ring.
    outside = select(outside, abs(outside + 0.02) - 0.06, piece.nth_set == 1u);
    return select(outside, min(outside, abs(radius - 1.1) - 0.07), piece.nth_set == 2u);
}

fn find_symbol(card: Card, entry: vec3<f32>, ray: vec3<f32>, to_eye: vec3<f32>, lamp: Lamp, pixel: f32) -> Symbol {
#ifdef BOLD
    // The symbol faces the eye but is tilted towards level, so it shifts in the glass with the view.
    let facing = normalize(to_eye + vec3(0.0, 0.3, 0.0));
    let right = normalize(cross(view.up, facing));
    let size = SYMBOL_RADIUS;
#else
    // Glasswork rolls with its marble, but never so far that it cannot be told from another.
    let facing = normalize(to_eye + 0.3 * card.axis);
    let right = normalize(cross(card.across + vec3(1e-3), facing));
    let size = GLASSWORK_RADIUS;
#endif
    let up = cross(facing, right);
    let hit = entry + ray * (SYMBOL_HEIGHT - dot(entry, facing)) / dot(ray, facing);
    let p = vec2(dot(hit, right), dot(hit, up)) / size;
    let lamp_side = vec2(dot(lamp.towards, right), dot(lamp.towards, up));
#ifdef BOLD
    let outside = outside_symbol(p);
    let sunk = 0.0;
#else
    let outside = outside_glasswork(p, 2.0 * card.quirks.z - 1.0);
    // Its tips curl away into the glass, and take its colour.
    let sunk = dot(p, p);
#endif
    let bevel = saturate(1.0 + 5.0 * outside);
    let lit = 0.5 + 0.2 * smallness(pixel) - 0.2 * dot(p, lamp_side) - 0.15 * bevel * bevel;
    let depth = (0.28 + 0.25 * bevel * bevel) * (1.0 - 0.75 * smallness(pixel)) + 0.3 * sunk;
    let through_glass = pow(glass_tint(piece.color.rgb) + 0.02, vec3(depth * scenery.marble_clarity));
    return Symbol(
        piece.ink.rgb * through_glass * (lamp.light * max(lit, 0.0) + room_light_from_above()),
        saturate(0.5 - outside * size / pixel) * (1.0 - 0.3 * sunk * scenery.marble_clarity),
        0.3 * saturate(0.9 - 3.0 * outside),
    );
}

// Dims `light` by a neighbouring marble in its way. The neighbour's colour is partly greyed, or it
// would show as a crescent in a rival's colour.
fn past_neighbour(light: vec3<f32>, neighbour: vec4<f32>, lamp: Lamp) -> vec3<f32> {
    let color = mix(vec3(dot(neighbour.rgb, vec3(0.3, 0.5, 0.2))), neighbour.rgb, NEIGHBOUR_COLOR);
    return light * (1.0 - 0.92 * neighbour.a) + 0.3 * color * (lamp.light + room_light_from_above());
}

// The light that comes back along a ray that enters the glass.
fn through_glass(card: Card, lamp: Lamp, entry: vec3<f32>, ray: vec3<f32>, neighbour: vec4<f32>, pixel: f32) -> vec3<f32> {
    let tint = glass_tint(piece.color.rgb);
    let absorption = (0.5 - 0.22 * smallness(pixel)) * log2(tint + 1e-4);
    let ambient = room_light_from_above();
    let chord = -2.0 * dot(entry, ray);
    let exit = entry + ray * chord;
    let leaving = refract(ray, -exit, REFRACTION * 0.9999);
    var behind = past_neighbour(0.7 * beyond(card, lamp, exit, leaving, 0.6 * room_light(leaving), 2.0 * pixel), neighbour, lamp);

    // The lamp is focused on the hollow's floor, which glows through the glass.
    let seated = saturate(8.0 * (scenery.surface - card.ball.y) / card.ball.w - 8.0 * exit.y + 0.5);
    let off_focus = exit + lamp.towards;
    let focus = 1.0 / (1.0 + 5.0 * dot(off_focus, off_focus));
    behind += seated * lamp.light * tint * (2.6 * focus * focus);
#ifndef PLAIN
    // Some of the ray is reflected inside, and shows a second, coloured image of the lamp.
    let inner = reflect(ray, exit);
    let second_exit = exit + inner * chord;
    let second = refract(inner, -second_exit, REFRACTION * 0.9999);
    let glint = lamp_image(lamp, second, 0.03 + 3.0 * pixel) + ambient;
    behind = mix(behind, glint * exp2(0.5 * absorption * chord), fresnel(dot(leaving, exit)));
#endif
    var light = behind * exp2(absorption * chord);

    let to_own = transpose(mat3x3(card.across, card.axis, cross(card.across, card.axis)));
    let own_entry = to_own * entry;
    let own_ray = to_own * ray;
    let twist = (1.6 + 1.4 * card.quirks.w) * sign(card.quirks.x - 0.499);
    let vane = find_vane(own_entry, own_ray, chord, twist, pixel);
    let facing_lamp = dot(vane.normal, to_own * lamp.towards);
    let threads = ripple(vec3(vane.outward * 3.0, vane.outward * vane.outward * 2.0 + card.quirks.y, 0.0)).x * saturate(1.3 - 14.0 * pixel);
    let pale = 0.01 + 0.12 * smoothstep(0.6, 0.95, vane.outward);
    let vane_color = mix(tint, vec3(1.0), pale) * (1.0 + 0.13 * threads);
    // The vanes are thin enough to glow when they are lit from behind. Their light crosses the
    // glass twice.
    let vane_light = (lamp.light * (0.2 + max(facing_lamp, -0.55 * facing_lamp)) + ambient) * (0.27 + 0.38 * vane.outward + 0.1 * smallness(pixel));
    light = mix(light, vane_color * vane_light * exp2(absorption * (vane.depth + 0.9)), 0.95 * vane.cover);

#ifdef PLAIN
    let sparkle = 0.0;
#else
    let sparkle = bubbles(own_entry, own_ray, mix(chord, vane.depth, vane.cover), card.quirks, pixel);
#endif
    let haze = 0.014 + 0.06 * smallness(pixel);
    return light + (lamp.light + ambient) * (haze * piece.color.rgb * chord + 0.25 * sparkle * tint);
}

@fragment
fn fragment(card: Card) -> @location(0) vec4<f32> {
    let to_eye = normalize(view.eye - card.world);
    let pixel = pixel_at(card.ball.xyz) / card.ball.w;
    let on_card = (card.world - card.ball.xyz) / card.ball.w;
    let nearest = on_card - to_eye * dot(on_card, to_eye);
    let miss = length(nearest);
    let inset = min(miss, 1.0 - 0.3 * min(pixel, 1.0));
    let facing = sqrt(1.0 - inset * inset);
    let normal = nearest * (inset / max(miss, 1e-5)) + to_eye * facing;
    // The hollow's near rim hides what lies below the surface.
    let above_board = normal.y + (card.ball.y - scenery.surface) / card.ball.w;
    let cover = saturate((1.0 - miss) / pixel + 0.5) * saturate(above_board / pixel + 0.8);
    if cover <= 0.0 {
        discard;
    }

    let lamp = lamp_at(card.ball.xyz);
    let ray = refract(-to_eye, normal, 1.0 / REFRACTION);
#ifdef PLAIN
    let mirror = reflect(-to_eye, normal);
    let behind = vec4(0.0, 0.0, 0.0, 0.33);
#else
    // Each marble's normal is rippled a little, so that no two mirror the room alike.
    let mirror = reflect(-to_eye, normalize(normal + 0.034 * ripple(1.5 * normal + 9.0 * card.quirks.xyz)));
    let exit = reflect(normal, ray);
    let rays = mat2x3(mirror, refract(ray, -exit, REFRACTION * 0.9999));
    let neighbours = neighbours_along(card.ball, mat2x3(normal, exit), rays, 0.05 + 2.0 * pixel);
    let behind = neighbours.refracted;
#endif
    let painted = lamp.light * saturate(dot(normal, lamp.towards)) + room_light(normal) * (0.4 + 0.6 * saturate(above_board));
    var body = mix(piece.color.rgb * painted, through_glass(card, lamp, normal, ray, behind, pixel), scenery.marble_clarity);
    let symbol = find_symbol(card, normal, ray, to_eye, lamp, pixel);
    body = mix(body * (1.0 - symbol.shadow * scenery.marble_clarity), symbol.light, symbol.cover);

    let roughness = scenery.lacquer_roughness * (1.0 - scenery.marble_clarity);
    let blur = pixel / max(facing, 0.3) + 2.0 * roughness * roughness;
    let room = room_image(mirror, sqrt(0.3 * blur)) + lamp_image(lamp, mirror, 0.01 + blur);
#ifdef PLAIN
    let mirrored = room;
#else
    // The board is mirrored brightly only on the lamp's side, clear of the marbles' shadows.
    let unshadowed = mix(0.3 + 1.0 * saturate(0.35 + 1.5 * dot(normal.xz, lamp.towards.xz)), 1.0, saturate(3.0 * mirror.y));
    let mirrored = past_neighbour(beyond(card, lamp, normal, mirror, room, 2.0 * blur) * unshadowed, neighbours.mirrored, lamp);
#endif
    let light = mix(body, mirrored, fresnel(facing));
    return vec4(develop(light, card.position.xy), 1.0) * cover;
}
