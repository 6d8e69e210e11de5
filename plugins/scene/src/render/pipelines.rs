//! Makes a pipeline for each recipe and layout of vertices.

use bevy::{
    ecs::system::SystemParam,
    mesh::{MeshVertexAttribute, MeshVertexBufferLayoutRef, VertexBufferLayout},
    platform::collections::HashMap,
    prelude::*,
    render::{mesh::RenderMesh, render_resource::*},
    shader::ShaderDefVal,
};

use super::{Recipe, material::Paint, table_pass::DEPTH_FORMAT, view};

/// A shader's vertex inputs by location, each with the definition that says that a mesh has it.
/// The instance's inputs follow them.
const ATTRIBUTES: [(MeshVertexAttribute, &str); 6] = [
    (Mesh::ATTRIBUTE_POSITION, "VERTEX_POSITIONS"),
    (Mesh::ATTRIBUTE_NORMAL, "VERTEX_NORMALS"),
    (Mesh::ATTRIBUTE_UV_0, "VERTEX_UVS_A"),
    (Mesh::ATTRIBUTE_UV_1, "VERTEX_UVS_B"),
    (Mesh::ATTRIBUTE_TANGENT, "VERTEX_TANGENTS"),
    (Mesh::ATTRIBUTE_COLOR, "VERTEX_COLORS"),
];

#[derive(Clone, PartialEq, Eq, Hash)]
struct Key {
    recipe: Recipe,
    vertices: MeshVertexBufferLayoutRef,
    primitive: PrimitiveState,
    format: TextureFormat,
    samples: u32,
}

#[derive(SystemParam)]
pub(super) struct TablePipelines<'w, 's> {
    cache: Res<'w, PipelineCache>,
    assets: Res<'w, AssetServer>,
    known: Local<'s, HashMap<Key, Option<CachedRenderPipelineId>>>,
}

impl TablePipelines<'_, '_> {
    /// `None` for a mesh that the recipe's shaders cannot read.
    pub fn get(
        &mut self,
        paint: &Paint,
        mesh: &RenderMesh,
        format: TextureFormat,
        msaa: Msaa,
    ) -> Option<CachedRenderPipelineId> {
        let topology = mesh.primitive_topology();
        let key = Key {
            recipe: paint.recipe.clone(),
            vertices: mesh.layout.clone(),
            primitive: PrimitiveState {
                topology,
                strip_index_format: mesh.index_format().filter(|_| topology.is_strip()),
                cull_mode: Some(Face::Back),
                ..default()
            },
            format,
            samples: msaa.samples(),
        };
        *self.known.entry(key).or_insert_with_key(|key| {
            let descriptor = describe(key, &paint.layout, &self.assets)?;
            Some(self.cache.queue_render_pipeline(descriptor))
        })
    }
}

fn describe(
    key: &Key,
    material: &BindGroupLayoutDescriptor,
    assets: &AssetServer,
) -> Option<RenderPipelineDescriptor> {
    let (recipe, vertices) = (&key.recipe, &key.vertices.0);
    let (inputs, of_mesh): (Vec<_>, Vec<ShaderDefVal>) = (0..)
        .zip(ATTRIBUTES)
        .filter(|(_, (attribute, _))| vertices.contains(*attribute))
        .map(|(location, (attribute, name))| (attribute.at_shader_location(location), name.into()))
        .unzip();
    let mut all = of_mesh.clone();
    all.extend(recipe.definitions.iter().map(|&name| name.into()));
    let [column, tag] = [VertexFormat::Float32x3, VertexFormat::Uint32];
    let instance = [column, column, column, column, tag];
    let instances = VertexBufferLayout::from_vertex_formats(VertexStepMode::Instance, instance);
    Some(RenderPipelineDescriptor {
        label: Some(recipe.fragment.into()),
        layout: vec![view::layout(), material.clone()],
        vertex: VertexState {
            shader: assets.load(recipe.vertex),
            // A file is compiled once for each set of definitions.
            shader_defs: if recipe.vertex == recipe.fragment {
                all.clone()
            } else {
                of_mesh
            },
            buffers: vec![
                vertices.get_layout(&inputs).ok()?,
                instances.offset_locations_by(ATTRIBUTES.len() as u32),
            ],
            ..default()
        },
        fragment: Some(FragmentState {
            shader: assets.load(recipe.fragment),
            shader_defs: all,
            targets: vec![Some(ColorTargetState {
                blend: recipe.blend,
                ..key.format.into()
            })],
            ..default()
        }),
        primitive: key.primitive,
        depth_stencil: Some(DepthStencilState {
            format: DEPTH_FORMAT,
            depth_write_enabled: Some(recipe.writes_depth),
            depth_compare: Some(CompareFunction::GreaterEqual),
            stencil: default(),
            bias: default(),
        }),
        multisample: MultisampleState {
            count: key.samples,
            ..default()
        },
        ..default()
    })
}
