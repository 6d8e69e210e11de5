//! The material of the boards and the room.
//!
//! The table has one lamp and one room. `StandardMaterial`, which is ready for any light, takes
//! several times as long to draw and to compile.

use bevy::{
    image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor},
    mesh::MeshVertexBufferLayoutRef,
    pbr::{MaterialPipeline, MaterialPipelineKey},
    prelude::*,
    render::render_resource::{
        AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
};
use halma_play::Quality;

use crate::{ActiveQuality, TableSystems, inlay::Inlay, scenes::TableFiles};

pub(crate) const SHADER: &str = "shaders/surface.wgsl";
/// From this roughness on, no image of the room can be made out in a surface.
const ROUGH: f32 = 0.58;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(MaterialPlugin::<SurfaceMaterial>::default())
        .init_resource::<QuickSampler>()
        .add_systems(Update, follow_quality.in_set(TableSystems::Arrange));
}

/// An image that lends only its sampler, which is not anisotropic.
#[derive(Resource)]
struct QuickSampler(Handle<Image>);

impl FromWorld for QuickSampler {
    fn from_world(world: &mut World) -> Self {
        let mut sampler = ImageSamplerDescriptor::linear();
        sampler.set_address_mode(ImageAddressMode::MirrorRepeat);
        Self(world.add_asset(Image {
            sampler: ImageSampler::Descriptor(sampler),
            ..default()
        }))
    }
}

/// What the shader takes from a scene's material.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(SurfaceKey)]
pub(crate) struct SurfaceMaterial {
    #[uniform(0)]
    color: LinearRgba,
    #[uniform(0)]
    glow: LinearRgba,
    #[uniform(0)]
    roughness: f32,
    #[uniform(0)]
    metallic: f32,
    #[uniform(0)]
    inlay: Inlay,
    #[texture(1)]
    color_texture: Option<Handle<Image>>,
    /// The derive insists on a texture beside a sampler, though the shader reads none here.
    #[texture(9)]
    #[sampler(2)]
    color_sampler: Option<Handle<Image>>,
    #[texture(3)]
    finish_texture: Option<Handle<Image>>,
    #[texture(4)]
    #[sampler(5)]
    normal_texture: Option<Handle<Image>>,
    #[texture(6, dimension = "cube")]
    diffuse_room: Handle<Image>,
    #[texture(7, dimension = "cube")]
    #[sampler(8)]
    specular_room: Handle<Image>,
    polished: bool,
    shadowed: bool,
}

impl SurfaceMaterial {
    /// Only a `shadowed` surface has pieces' shadows cast on it.
    pub fn new(scene: &StandardMaterial, shadowed: bool, files: &TableFiles) -> Self {
        Self {
            color: scene.base_color.into(),
            glow: scene.emissive,
            roughness: scene.perceptual_roughness,
            metallic: scene.metallic,
            inlay: default(),
            color_texture: scene.base_color_texture.clone(),
            color_sampler: None,
            finish_texture: scene.metallic_roughness_texture.clone(),
            normal_texture: scene.normal_map_texture.clone(),
            diffuse_room: files.diffuse_light.clone(),
            specular_room: files.specular_light.clone(),
            polished: false,
            shadowed,
        }
    }
}

fn follow_quality(
    quality: Res<ActiveQuality>,
    quick: Res<QuickSampler>,
    inlay: Res<Inlay>,
    mut materials: ResMut<Assets<SurfaceMaterial>>,
    added: Query<(), Added<MeshMaterial3d<SurfaceMaterial>>>,
) {
    if added.is_empty() && !quality.is_changed() && !inlay.is_changed() {
        return;
    }
    for (_, material) in materials.iter_mut() {
        material.inlay = if material.shadowed { *inlay } else { default() };
        material.polished = quality.0 > Quality::Low;
        material.color_sampler = match quality.0 {
            Quality::High => material.color_texture.clone(),
            _ => Some(quick.0.clone()),
        };
    }
}

/// The shader's definitions, each with whether it is set.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct SurfaceKey([(&'static str, bool); 5]);

impl From<&SurfaceMaterial> for SurfaceKey {
    fn from(material: &SurfaceMaterial) -> Self {
        Self([
            ("POLISHED", material.polished),
            ("SHADOWED", material.polished && material.shadowed),
            (
                "GLOSSY",
                material.polished
                    && (material.roughness < ROUGH || material.finish_texture.is_some()),
            ),
            ("FINISH_MAP", material.finish_texture.is_some()),
            ("NORMAL_MAP", material.normal_texture.is_some()),
        ])
    }
}

impl Material for SurfaceMaterial {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn enable_shadows() -> bool {
        // The room's shadows are baked, and the board's is a soft mark on the table.
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        if let Some(fragment) = &mut descriptor.fragment {
            let set = key
                .bind_group_data
                .0
                .into_iter()
                .filter(|&(_, is_set)| is_set);
            fragment
                .shader_defs
                .extend(set.map(|(name, _)| name.into()));
        }
        Ok(())
    }
}
