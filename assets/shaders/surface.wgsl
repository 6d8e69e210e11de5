// The boards, the turn band and the room. PLAIN, for low quality, leaves out the sheen of all but metal.

#import "shaders/band.wgsl"::enamel_at
#import "shaders/common.wgsl"::fresnel
#import "shaders/hollows.wgsl"::trace_hollow
#import "shaders/inlay.wgsl"::{Inlay, inlaid, yard_place}
#import "shaders/mesh.wgsl"::Placed
#import "shaders/scenery.wgsl"::{
    Lamp, develop, lamp_at, pixel_at, room_image, room_light, room_light_from_above, scenery,
}
#import "shaders/shadows.wgsl"::{shade_of_board, shade_of_pieces}
#import "shaders/view.wgsl"::view

struct Surface {
    color: vec4<f32>,
    glow: vec4<f32>,
    roughness: f32,
    metallic: f32,
    yards: Inlay,
    ink: vec4<f32>,
    symbol: u32,
}

@group(1) @binding(4) var<uniform> surface: Surface;
@group(1) @binding(5) var color_texture: texture_2d<f32>;
@group(1) @binding(6) var color_sampler: sampler;
@group(1) @binding(7) var finish_texture: texture_2d<f32>;
@group(1) @binding(8) var normal_texture: texture_2d<f32>;
@group(1) @binding(9) var normal_sampler: sampler;
@group(1) @binding(10) var detail_texture: texture_2d<f32>;
@group(1) @binding(11) var detail_sampler: sampler;

// Hollows are honed, not polished: a highlight would make them look like pearls.
const HOLLOW_ROUGHNESS: f32 = 0.6;
const BAND_GLOW: f32 = 0.15;

// The surface's properties at a point, read from its textures.
struct Finish {
    color: vec3<f32>,
    normal: vec3<f32>,
    roughness: f32,
    metallic: f32,
    // The share that is inlaid metal, and how much light its edge catches.
    inlay: f32,
    relief: f32,
}

fn nearest_level(texels: vec2<f32>) -> f32 {
    let squared = max(dot(dpdx(texels), dpdx(texels)), dot(dpdy(texels), dpdy(texels)));
    return round(0.5 * log2(max(squared, 1.0)) + view.mip_bias);
}

fn finish_at(in: Placed, towards_lamp: vec3<f32>) -> Finish {
    var finish = Finish(surface.color.rgb, normalize(in.normal), surface.roughness, surface.metallic, 0.0, 1.0);
#ifdef COLOR_MAP
    let size = vec2<f32>(textureDimensions(color_texture));
    let magnified = 1.0 / max(length(dpdx(in.uv) * size), 1e-3);
#ifdef SHARPENED
    var texel = textureSampleBias(color_texture, color_sampler, in.uv, view.mip_bias);
#else
    // One mip level is read in half the time of a blend of two.
    let texel = textureSampleLevel(color_texture, color_sampler, in.uv, nearest_level(in.uv * size));
#endif
#ifdef ON_THE_BOARD
#ifdef SHARPENED
    // A blurred copy restores the contrast that magnifying loses, and shows the inlay's edges.
    let blurred = textureSampleLevel(color_texture, color_sampler, in.uv + 0.5 * towards_lamp.xz / size, 1.0);
    let sharpening = saturate(magnified - 0.7);
    finish.relief += 0.9 * sharpening * (texel.a - blurred.a);
    texel = vec4(max(mix(texel.rgb, blurred.rgb, -0.8 * sharpening), 0.6 * texel.rgb), texel.a);
#endif
    // Alpha is 0 in the inlay. Its ramp at an edge is a texel wide, and is narrowed to a pixel.
    finish.inlay = saturate(0.5 + (0.5 - texel.a) * max(1.3 * magnified, 1.0));
#endif
    finish.color *= texel.rgb;
#endif
#ifdef FINISH_MAP
    let factors = textureSample(finish_texture, color_sampler, in.uv);
    finish.roughness *= factors.g;
    finish.metallic *= factors.b;
#endif
#ifdef DETAIL_MAP
    let detail_level = nearest_level(in.uv_b * vec2<f32>(textureDimensions(detail_texture)));
    let detail = 2.0 * textureSampleLevel(detail_texture, detail_sampler, in.uv_b, detail_level).r;
    finish.color *= detail;
    finish.relief *= detail;
#endif
#ifdef NORMAL_MAP
    let bump = textureSample(normal_texture, normal_sampler, in.uv_b).xyz * 2.0 - 1.0;
    let tangent = in.tangent.xyz;
    let bitangent = in.tangent.w * cross(finish.normal, tangent);
    finish.normal = normalize(bump.x * tangent + bump.y * bitangent + bump.z * finish.normal);
#endif
    return finish;
}

// GGX, no brighter than the lamp itself, with Hammon's approximation of Smith's masking.
fn highlight(lamp: Lamp, normal: vec3<f32>, to_eye: vec3<f32>, roughness: f32) -> vec3<f32> {
    let facing_eye = max(dot(normal, to_eye), 0.01);
    let facing_lamp = saturate(dot(normal, lamp.towards));
    let alpha = roughness * roughness;
    let squared = alpha * alpha;
    let aligned = dot(normal, normalize(to_eye + lamp.towards));
    let spread = 1.0 - aligned * aligned * (1.0 - squared);
    let masking = mix(2.0 * facing_lamp * facing_eye, facing_lamp + facing_eye, alpha);
    let peak = squared / (spread * spread + 0.25 * squared * scenery.lamp_size * scenery.lamp_size + 1e-12);
    return lamp.light * (0.5 * peak * facing_lamp / masking);
}

@fragment
fn fragment(in: Placed) -> @location(0) vec4<f32> {
    var point = in.world;
    let to_eye = normalize(view.eye - point);
    let lamp = lamp_at(point);
    var finish = finish_at(in, lamp.towards);
#ifdef BAND
    let enamel = enamel_at(in.uv, in.uv_b.x, finish.color, surface.ink.rgb, surface.symbol);
    finish.color = enamel.color;
    finish.inlay = enamel.metal;
    finish.relief = enamel.relief;
    // The fillets are level with the board.
    finish.normal = normalize(mix(finish.normal, vec3(0.0, 1.0, 0.0), saturate(8.0 * abs(in.uv.y) - 5.6)));
#endif
#ifdef FIELD
    let place = yard_place(point, surface.yards.board);
    let dyed = inlaid(finish.color, place, surface.yards.yards[place.index]);
    finish.color = dyed.rgb;
    finish.inlay = max(finish.inlay, dyed.a);
#endif

#ifdef FIELD
    var ambient = room_light_from_above();
#else
    var ambient = room_light(finish.normal);
#endif
    var lit = 1.0;
#ifdef HOLLOWS
    let hollow = trace_hollow(point, finish.normal, -to_eye, lamp.towards, pixel_at(point), surface.yards.board.rows.z);
    point = hollow.point;
    lit = hollow.lit;
    finish.inlay *= 1.0 - hollow.inside * hollow.inside * hollow.inside;
    finish.normal = hollow.normal;
    finish.roughness = mix(finish.roughness, HOLLOW_ROUGHNESS, hollow.inside);
    // Honed stone is a little darker. From afar this is exaggerated, so that holes are easy to see.
    let afar = saturate(90.0 * pixel_at(point) / scenery.pitch - 0.9);
    finish.color *= 1.0 - (0.1 + 0.17 * afar) * saturate(4.0 * hollow.inside);
    // A bowl's walls scatter the incoming light evenly, and tint it.
    let passed_on = min((1.1 - 0.3 * afar) * hollow.walled * finish.color, vec3(0.5));
    let entering = ambient + lamp.light * lamp.towards.y;
    ambient = (1.0 - hollow.walled) * (ambient + entering * passed_on / (1.0 - passed_on));
#endif

    let mirror = reflect(-to_eye, finish.normal);
#ifdef ON_THE_BOARD
    let shade = shade_of_pieces(point, finish.normal, lamp.towards, mirror, 0.02 + 1.5 * finish.roughness * finish.roughness);
#else
    let shade = shade_of_board(point, lamp.towards);
#endif
    let lamp_share = shade.lamp * lit;
    let scattered = lamp.light * lamp_share * saturate(dot(finish.normal, lamp.towards)) + ambient * shade.room;

#ifdef ON_THE_BOARD
    let roughness = select(finish.roughness, scenery.inlay_roughness, finish.inlay > 0.1);
#else
    let roughness = finish.roughness;
#endif
    let glint = lamp_share * highlight(lamp, finish.normal, to_eye, roughness);
#ifdef GLOSSY
    var mirrored = room_image(mirror, roughness) * shade.room;
#else
    var mirrored = 0.7 * ambient * shade.room;
#endif
#ifdef MIRRORS_PIECES
    mirrored = mirrored * (1.0 - shade.mirrored.a) + shade.mirrored.rgb * (ambient + 0.25 * lamp.light);
#endif
#ifdef PLAIN
    var light = finish.color * scattered * (1.0 - 0.6 * finish.metallic) + 0.035 * mirrored;
#ifdef GLOSSY
    light += finish.metallic * finish.color * (mirrored + glint);
#endif
#else
    // A rough surface has no more sheen from the side than from above.
    let sheen = mix(fresnel(dot(finish.normal, to_eye)), 0.035, finish.roughness);
    let reflected = mirrored + glint;
    var light = mix(mix(finish.color * scattered, reflected, sheen), finish.color * reflected, finish.metallic);
#endif
#ifdef ON_THE_BOARD
    // Inlay is scoured, so some of its light is scattered.
    light = mix(light, scenery.inlay_color * mix(mirrored + glint, scattered, 0.2) * finish.relief, finish.inlay);
#endif
#ifdef VERTEX_COLORS
    light *= in.color.rgb;
#endif
#ifdef BAND
    // The enamel glows a little, so that it also reads on the side away from the lamp.
    return vec4(develop(light + BAND_GLOW * (1.0 - finish.inlay) * finish.color, in.position.xy), surface.color.a * enamel.cover);
#else
    return vec4(develop(light + surface.glow.rgb * finish.color, in.position.xy), 1.0);
#endif
}
