// Places a mesh in the world. plugins/scene/src/render/pipelines.rs gives the inputs' locations.

#import "shaders/view.wgsl"::view

// One copy of a mesh: its own axes in the world, where it stands, and its `MeshTag`.
struct Instance {
    @location(6) x: vec3<f32>,
    @location(7) y: vec3<f32>,
    @location(8) z: vec3<f32>,
    @location(9) origin: vec3<f32>,
    @location(10) tag: u32,
}

fn axes_of(instance: Instance) -> mat3x3<f32> {
    return mat3x3(instance.x, instance.y, instance.z);
}

struct Vertex {
    @location(0) position: vec3<f32>,
#ifdef VERTEX_NORMALS
    @location(1) normal: vec3<f32>,
#endif
#ifdef VERTEX_UVS_A
    @location(2) uv: vec2<f32>,
#endif
#ifdef VERTEX_UVS_B
    @location(3) uv_b: vec2<f32>,
#endif
#ifdef VERTEX_TANGENTS
    @location(4) tangent: vec4<f32>,
#endif
#ifdef VERTEX_COLORS
    @location(5) color: vec4<f32>,
#endif
}

struct Placed {
    @builtin(position) position: vec4<f32>,
    @location(0) world: vec3<f32>,
    @location(1) normal: vec3<f32>,
#ifdef VERTEX_UVS_A
    @location(2) uv: vec2<f32>,
#endif
#ifdef VERTEX_UVS_B
    @location(3) uv_b: vec2<f32>,
#endif
#ifdef VERTEX_TANGENTS
    @location(4) tangent: vec4<f32>,
#endif
#ifdef VERTEX_COLORS
    @location(5) color: vec4<f32>,
#endif
}

@vertex
fn vertex(in: Vertex, instance: Instance) -> Placed {
    let axes = axes_of(instance);
    let handedness = sign(determinant(axes));
    var out: Placed;
    out.world = axes * in.position + instance.origin;
    out.position = view.clip_from_world * vec4(out.world, 1.0);
#ifdef VERTEX_NORMALS
    // The cofactors keep a normal upright on a stretched mesh.
    let cofactors = mat3x3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    out.normal = handedness * normalize(cofactors * in.normal);
#else
    out.normal = vec3(0.0, 1.0, 0.0);
#endif
#ifdef VERTEX_UVS_A
    out.uv = in.uv;
#endif
#ifdef VERTEX_UVS_B
    out.uv_b = in.uv_b;
#endif
#ifdef VERTEX_TANGENTS
    out.tangent = vec4(normalize(axes * in.tangent.xyz), handedness * in.tangent.w);
#endif
#ifdef VERTEX_COLORS
    out.color = in.color;
#endif
    return out;
}
