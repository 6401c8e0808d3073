//! Turns a material of glTF into the most similar [`Material`].

use glam::{Affine2, Vec3};
use gltf::json::material::AlphaMode;
use gltf::json::texture::{Info, MagFilter, MinFilter, Sampler, WrappingMode};
use gltf::json::validation::Checked::Valid;
use gltf::json::{self, Index};

use super::document::{Document, at, damaged, decode_data_uri, find_file, item};
use crate::error::{Error, Result};
use crate::raster::{BlendMode, Filter};
use crate::three_d::material::Material;
use crate::three_d::model::contents::from_linear;
use crate::three_d::model::files::{Files, PictureId, Sampling};
use crate::three_d::model::limits::Limit;
use crate::three_d::texture::{Mipmap, Wrap};

/// Which of a mesh's sets of texture coordinates a material uses, and how it moves them.
#[derive(Clone, Copy, Default)]
pub struct UvMapping {
    pub set: u32,
    pub transform: Affine2,
}

pub fn read(
    document: &Document,
    source: &json::Material,
    files: &mut Files,
) -> Result<(Material, UvMapping)> {
    let extensions = source.extensions.as_ref();
    let pbr = &source.pbr_metallic_roughness;
    let (color, texture, roughness) =
        match extensions.and_then(|it| it.pbr_specular_glossiness.as_ref()) {
            Some(old) => {
                // We cannot use a texture of glossiness, so such a surface gets no highlights.
                let glossiness = if old.specular_glossiness_texture.is_some() {
                    0.0
                } else {
                    old.glossiness_factor.0
                };
                (old.diffuse_factor.0, &old.diffuse_texture, 1.0 - glossiness)
            }
            None => (pbr.base_color_factor.0, &pbr.base_color_texture, pbr.roughness_factor.0),
        };

    let mut material = with_highlight(Material::new(from_linear(color)), roughness);
    if let Some(Info { index, .. }) = texture {
        let texture = item(&document.root.textures, *index, "texture")?;
        material.texture = read_texture(document, texture, files)?;
    }
    material = match source.alpha_mode {
        Valid(AlphaMode::Mask) => {
            material.cutoff((source.alpha_cutoff.map_or(0.5, |it| it.0) * 255.0).ceil() as u8)
        }
        // Many solid things are marked like this. So the material looks at the alpha, and decides.
        Valid(AlphaMode::Blend) => material,
        _ => material.mode(BlendMode::Opaque),
    };
    // With an emissive texture, only parts of the surface glow. A material cannot show that.
    if source.emissive_texture.is_none() {
        let strength = extensions.and_then(|it| it.emissive_strength.as_ref());
        let glow = Vec3::from(source.emissive_factor.0)
            * strength.map_or(1.0, |it| it.emissive_strength.0);
        material = material.glow(from_linear(glow.extend(1.0).into()));
    }
    material.is_two_sided = source.double_sided;
    material.is_lit = extensions.is_none_or(|it| it.unlit.is_none());
    Ok((material, texture.as_ref().map(uv_mapping).unwrap_or_default()))
}

/// The smoother a surface is, the brighter and the smaller are its highlights.
fn with_highlight(material: Material, roughness: f32) -> Material {
    let roughness = roughness.clamp(0.0, 1.0);
    let (smoothness, squared) = (1.0 - roughness, roughness * roughness);
    let shininess = (2.0 / (squared * squared) - 2.0).clamp(4.0, 400.0);
    material.highlight(0.6 * smoothness * smoothness, shininess)
}

fn uv_mapping(info: &Info) -> UvMapping {
    let Some(it) = info.extensions.as_ref().and_then(|it| it.texture_transform.as_ref()) else {
        return UvMapping { set: info.tex_coord, transform: Affine2::IDENTITY };
    };
    // The angle is counter-clockwise in a picture whose V points down, so glam needs its negative.
    let (scale, angle, offset) = (it.scale.0.into(), -it.rotation.0, it.offset.0.into());
    let transform = Affine2::from_scale_angle_translation(scale, angle, offset);
    UvMapping { set: it.tex_coord.unwrap_or(info.tex_coord), transform }
}

fn read_texture(
    document: &Document,
    texture: &json::Texture,
    files: &mut Files,
) -> Result<Option<Mipmap>> {
    let default = Sampler::default();
    let sampler =
        texture.sampler.map_or(Ok(&default), |it| item(&document.root.samplers, it, "sampler"))?;
    let wrap = [sampler.wrap_s, sampler.wrap_t].map(|mode| match mode {
        Valid(WrappingMode::ClampToEdge) => Wrap::Clamp,
        Valid(WrappingMode::MirroredRepeat) => Wrap::Mirror,
        _ => Wrap::Repeat,
    });
    let has_mips =
        !matches!(sampler.min_filter, Some(Valid(MinFilter::Nearest | MinFilter::Linear)));
    let is_nearest = matches!(sampler.mag_filter, Some(Valid(MagFilter::Nearest)));

    let extensions = texture.extensions.as_ref().map(|it| &it.others);
    let dds =
        extensions.and_then(|it| it.get("MSFT_texture_dds")?["source"].as_u64()?.try_into().ok());
    // The crate uses the largest index for a texture that has no `source`.
    let plain = Some(texture.source).filter(|it| it.value() != u32::MAX as usize);
    let mut read = |index| read_image(document, index, Sampling { wrap, has_mips }, files);
    let picture = match (dds.map(Index::new), plain, extensions.and_then(|it| it.keys().next())) {
        (Some(dds), Some(plain), _) => read(dds).or_else(|_| read(plain))?,
        (Some(only), None, _) | (None, Some(only), _) => read(only)?,
        (None, None, None) => return Ok(None),
        (None, None, Some(name)) => {
            let problem = format!("its texture needs the extension {name}, which GameLib lacks");
            return Err(Error::new(format!("{problem}: export the pictures as PNG or JPEG")));
        }
    };
    Ok(Some(picture.filter(if is_nearest { Filter::Nearest } else { Filter::Bilinear })))
}

fn read_image(
    document: &Document,
    index: Index<json::Image>,
    sampling: Sampling,
    files: &mut Files,
) -> Result<Mipmap> {
    let image = item(&document.root.images, index, "image")?;
    let decode = |bytes: &[u8], files: &mut Files| {
        files.totals.add(Limit::EmbeddedPictureBytes, bytes.len() as u64)?;
        Mipmap::decode(bytes)
    };
    let texture = match (image.buffer_view, image.uri.as_deref()) {
        (Some(view), _) => {
            let id = PictureId::BufferView(view.value());
            files.texture(id, sampling, |files| decode(document.view(view)?.0, files))
        }
        (None, Some(uri)) if uri.starts_with("data:") => {
            let id = PictureId::DataUri(index.value());
            files.texture(id, sampling, |files| decode(&decode_data_uri(uri)?, files))
        }
        (None, Some(uri)) => {
            find_file(uri, files).and_then(|path| files.texture_from_file(&path, sampling))
        }
        (None, None) => Err(damaged("it has no `uri` and no `bufferView`")),
    };
    texture.map_err(at("image", index))
}
