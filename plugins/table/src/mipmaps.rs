//! PNG and JPEG textures come without mipmaps, and grain and fine lines shimmer without them.

use bevy::{
    asset::RenderAssetUsages,
    image::{ImageSampler, ImageSamplerDescriptor},
    prelude::*,
    render::render_resource::TextureFormat,
};

const ANISOTROPY: u16 = 4;

pub(crate) fn plugin(app: &mut App) {
    if app.get_sub_app(bevy::render::RenderApp).is_none() {
        return;
    }
    // In the frame that a texture arrives, so that it goes to the GPU only once.
    app.add_systems(Update, add_mipmaps);
}

fn add_mipmaps(mut images: ResMut<Assets<Image>>, assets: Res<AssetServer>) {
    let in_a_scene = |id| (assets.get_path(id)).is_some_and(|path| path.label().is_some());
    let fresh: Vec<_> = (images.iter())
        .filter(|(_, image)| image.asset_usage.contains(RenderAssetUsages::MAIN_WORLD))
        .map(|(id, _)| id)
        .filter(|&id| in_a_scene(id))
        .collect();
    for id in fresh {
        if let Some(mut image) = images.get_mut(id) {
            extend(&mut image);
            image.asset_usage = RenderAssetUsages::RENDER_WORLD;
        }
    }
}

fn extend(image: &mut Image) {
    let is_color = match image.texture_descriptor.format {
        TextureFormat::Rgba8UnormSrgb => true,
        TextureFormat::Rgba8Unorm => false,
        _ => return,
    };
    let (mut width, mut height) = (image.width() as usize, image.height() as usize);
    let Some(data) = &mut image.data else { return };
    data.reserve_exact(data.len() / 3 + 4 * (width + height));
    let mut start = 0;
    while width > 1 && height > 1 {
        let level = halve(&data[start..], width, is_color);
        start = data.len();
        data.extend(level);
        (width, height) = (width / 2, height / 2);
        image.texture_descriptor.mip_level_count += 1;
    }
    let mut sampler = match &image.sampler {
        ImageSampler::Descriptor(descriptor) => descriptor.clone(),
        ImageSampler::Default => ImageSamplerDescriptor::linear(),
    };
    sampler.set_anisotropic_filter(ANISOTROPY);
    image.sampler = ImageSampler::Descriptor(sampler);
}

fn halve(pixels: &[u8], width: usize, is_color: bool) -> Vec<u8> {
    let mut half = Vec::with_capacity(pixels.len() / 4);
    for rows in pixels.chunks_exact(8 * width) {
        let (upper, lower) = rows.split_at(4 * width);
        for (above, below) in upper
            .as_chunks::<8>()
            .0
            .iter()
            .zip(lower.as_chunks::<8>().0)
        {
            let mean = |channel: usize| {
                let [a, b] = [above[channel] as u32, above[channel + 4] as u32];
                let [c, d] = [below[channel] as u32, below[channel + 4] as u32];
                if is_color {
                    // Squares stand in for linear light, so that fine lines do not darken far off.
                    (((a * a + b * b + c * c + d * d) as f32).sqrt() * 0.5 + 0.5) as u8
                } else {
                    ((a + b + c + d + 2) / 4) as u8
                }
            };
            half.extend_from_slice(&[mean(0), mean(1), mean(2), mean(3)]);
        }
    }
    half
}
