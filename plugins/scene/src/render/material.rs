//! What a mesh is painted with, and how that reaches the graphics card.

use std::{cmp::Reverse, marker::PhantomData, sync::Arc};

use bevy::{
    ecs::system::SystemParamItem,
    math::{Affine3A, FloatOrd},
    mesh::MeshTag,
    prelude::*,
    render::{
        Extract, Render, RenderApp, RenderSystems,
        render_asset::{PrepareAssetError, RenderAsset, RenderAssetPlugin, RenderAssets},
        render_resource::{
            AsBindGroup, AsBindGroupError, BindGroup, BindGroupLayoutDescriptor, BlendState,
            PipelineCache,
        },
        renderer::RenderDevice,
        texture::GpuImage,
    },
};

use super::draws::{Draw, Draws};

/// The values and textures in a shader's bind group 1.
pub(crate) trait Material: Asset + AsBindGroup + Clone {
    fn recipe(&self) -> Recipe;

    fn layer(&self) -> Layer;
}

/// Draws the entity's [`Mesh3d`] with this material.
#[derive(Component, Clone)]
pub(crate) struct MeshMaterial<M: Material>(pub Handle<M>);

/// What a material decides of its pipeline.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Recipe {
    /// The paths of the shaders.
    pub vertex: &'static str,
    pub fragment: &'static str,
    pub definitions: Vec<&'static str>,
    pub blend: Option<BlendState>,
    pub writes_depth: bool,
}

impl Recipe {
    /// The names of the definitions that are set.
    pub fn those_set<const N: usize>(definitions: [(&'static str, bool); N]) -> Vec<&'static str> {
        let set = definitions.into_iter().filter(|&(_, is_set)| is_set);
        set.map(|(name, _)| name).collect()
    }
}

/// The order of drawing. Opaque things go from the top down, so that no hidden pixel is shaded.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    Pawns,
    Board,
    Room {
        height: Reverse<FloatOrd>,
    },
    Band,
    /// The furthest first, because their outlines blend.
    Marbles,
    Marks,
}

/// A material as the renderer holds it.
pub(super) struct Paint {
    pub recipe: Recipe,
    pub layer: Layer,
    pub layout: BindGroupLayoutDescriptor,
    pub bindings: BindGroup,
}

pub(crate) fn material_plugin<M: Material>(app: &mut App) {
    app.init_asset::<M>()
        .add_plugins(RenderAssetPlugin::<Prepared<M>, GpuImage>::default());
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .insert_resource(Extracted::<M>(Vec::new()))
            .add_systems(ExtractSchedule, extract::<M>)
            .add_systems(Render, queue::<M>.in_set(RenderSystems::Queue));
    }
}

struct Prepared<M>(Arc<Paint>, PhantomData<M>);

impl<M: Material> RenderAsset for Prepared<M> {
    type SourceAsset = M;
    type Param = (
        Res<'static, RenderDevice>,
        Res<'static, PipelineCache>,
        M::Param,
    );

    fn prepare_asset(
        material: M,
        _: AssetId<M>,
        (device, cache, textures): &mut SystemParamItem<Self::Param>,
        _: Option<&Self>,
    ) -> Result<Self, PrepareAssetError<M>> {
        let layout = M::bind_group_layout_descriptor(device);
        let bindings = match material.as_bind_group(&layout, device, cache, textures) {
            Ok(prepared) => prepared.bind_group,
            Err(AsBindGroupError::RetryNextUpdate) => {
                return Err(PrepareAssetError::RetryNextUpdate(material));
            }
            Err(error) => return Err(PrepareAssetError::AsBindGroupError(error)),
        };
        let paint = Paint {
            recipe: material.recipe(),
            layer: material.layer(),
            layout,
            bindings,
        };
        Ok(Self(Arc::new(paint), PhantomData))
    }
}

/// This frame's meshes with one kind of material, each with its pose and tag.
#[derive(Resource)]
struct Extracted<M: Material>(Vec<(AssetId<M>, AssetId<Mesh>, Affine3A, u32)>);

/// Nothing is culled: a mesh that began out of view would compile its shader during a game.
fn extract<M: Material>(
    meshes: Extract<
        Query<(
            &MeshMaterial<M>,
            &Mesh3d,
            &GlobalTransform,
            Option<&MeshTag>,
        )>,
    >,
    mut extracted: ResMut<Extracted<M>>,
) {
    extracted.0.clear();
    extracted
        .0
        .extend(meshes.iter().map(|(material, mesh, pose, tag)| {
            (
                material.0.id(),
                mesh.id(),
                pose.affine(),
                tag.map_or(0, |tag| tag.0),
            )
        }));
}

fn queue<M: Material>(
    extracted: Res<Extracted<M>>,
    materials: Res<RenderAssets<Prepared<M>>>,
    mut draws: ResMut<Draws>,
) {
    for &(material, mesh, pose, tag) in &extracted.0 {
        if let Some(Prepared(paint, _)) = materials.get(material) {
            draws.0.push(Draw {
                paint: paint.clone(),
                mesh,
                pose,
                tag,
            });
        }
    }
}
