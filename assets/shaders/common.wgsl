// Shared by the table's shaders.

#import bevy_pbr::{
    forward_io::VertexOutput,
    mesh_view_bindings::{view, lights},
    mesh_view_types::DIRECTIONAL_LIGHT_FLAGS_SHADOWS_ENABLED_BIT,
    shadows::fetch_directional_shadow,
}
#ifdef TONEMAP_IN_SHADER
#import bevy_core_pipeline::tonemapping::tone_mapping
#endif

const PI: f32 = 3.14159265;

// The lamp's light on a white surface that faces it, as exposed.
fn lamp_light() -> vec3<f32> {
    return lights.directional_lights[0].color.rgb * view.exposure / PI;
}

fn towards_lamp() -> vec3<f32> {
    return lights.directional_lights[0].direction_to_light;
}

fn lamp_reaches(in: VertexOutput, normal: vec3<f32>) -> f32 {
    if (lights.directional_lights[0].flags & DIRECTIONAL_LIGHT_FLAGS_SHADOWS_ENABLED_BIT) == 0u {
        return 1.0;
    }
    let view_z = (view.view_from_world * in.world_position).z;
    return fetch_directional_shadow(0u, in.world_position, normal, view_z, in.position.xy);
}

// What a 1 in the room's light maps comes to, as exposed.
fn room_light() -> f32 {
    return lights.ambient_color.g * view.exposure;
}

// A direction as the room's light maps have it. They turn with the camera.
fn in_room(direction: vec3<f32>) -> vec3<f32> {
    let right = view.world_from_view[0].xyz;
    return vec3(dot(direction, right), direction.y, dot(direction, vec3(right.z, 0.0, -right.x)));
}

fn develop(light: vec3<f32>) -> vec4<f32> {
#ifdef TONEMAP_IN_SHADER
    return tone_mapping(vec4(light, 1.0), view.color_grading);
#else
    return vec4(light, 1.0);
#endif
}

// The signed distance to a seat's symbol, of radius about 1. They come in the order of
// `Symbol`. A seat's second set wears it hollow, and its third hollow with a dot.
fn symbol_distance(p: vec2<f32>, symbol: u32, nth_set: u32) -> f32 {
    let q = abs(p);
    var outside = length(p) - 0.8;
    if symbol == 1u {
        outside = max(q.x * 0.866 + p.y * 0.5, -p.y) - 0.56;
    } else if symbol == 2u {
        outside = max(q.x, q.y) - 0.72;
    } else if symbol == 3u {
        outside = q.x * 0.83 + q.y * 0.56 - 0.62;
    } else if symbol == 4u {
        let sector = 2.0 * PI / 5.0;
        let angle = abs((fract(atan2(p.x, p.y + 1e-5) / sector + 0.5) - 0.5) * sector);
        outside = length(p) * (cos(angle) * 0.37 + sin(angle) * 0.93) - 0.43;
    } else if symbol == 5u {
        outside = max(min(q.x, q.y) - 0.3, max(q.x, q.y) - 0.92);
    }
    if nth_set > 0u {
        outside = abs(outside + 0.04) - 0.14;
    }
    if nth_set > 1u {
        outside = min(outside, length(p) - 0.2);
    }
    return outside;
}
