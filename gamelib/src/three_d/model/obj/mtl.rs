//! Reads MTL files, which hold the materials of an OBJ file. Where programs disagree about the
//! meaning of a statement, we follow Blender.
//!
//! We do not use the MTL reader of `tobj`. It panics on `Kd 0.5`, and it drops the whole file
//! because of one line that it does not understand.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use glam::{Affine2, Vec2, Vec3};

use super::statements::{decode, first_word, number, statements, words};
use crate::color::Color;
use crate::error::{Error, Result};
use crate::image::Image;
use crate::raster::BlendMode;
use crate::three_d::material::Material;
use crate::three_d::model::contents::from_linear;
use crate::three_d::model::files::{Files, PictureId, Sampling};
use crate::three_d::model::limits::Limit;
use crate::three_d::texture::{Mipmap, Wrap};

/// The statements that we use, in lower case.
const KEYWORDS: [&str; 8] = ["kd", "ks", "ke", "ns", "d", "tr", "map_kd", "map_d"];

#[derive(Default)]
pub struct Library {
    definitions: BTreeMap<String, Definition>,
    read_files: BTreeSet<PathBuf>,
    pub warnings: Vec<Error>,
}

struct Definition {
    file: Rc<Path>,
    /// The rest of the line for each keyword.
    values: BTreeMap<&'static str, String>,
}

impl Library {
    /// Reads the files that the `mtllib` statements name.
    pub fn read(statements: &[&str], files: &mut Files) -> Result<Self> {
        let mut library = Self::default();
        for &names in BTreeSet::from_iter(statements) {
            // A space may be part of a name. So it separates two names only after the extension.
            let names = names.replace('"', "").replace('\t', " ");
            for name in names.split_inclusive(".mtl ") {
                let added = library.add_file(name.trim_ascii(), files);
                library.warnings.extend(added.err());
                files.totals.check()?;
            }
        }
        // People rename both files, and forget the name inside the OBJ file.
        if let (true, Some(stem)) = (library.read_files.is_empty(), files.model.file_stem()) {
            library.add_file(&format!("{}.mtl", stem.display()), files).ok();
        }
        files.totals.check().map(|()| library)
    }

    fn add_file(&mut self, name: &str, files: &mut Files) -> Result<()> {
        let path = files.find(files.model, name)?;
        if self.read_files.contains(&path) {
            return Ok(());
        }
        let text = decode(&files.read(&path).map_err(|cause| Error::in_file(&path, cause))?);
        let (file, mut current) = (Rc::<Path>::from(path.as_path()), None);
        for (_, keyword, rest) in statements(&text) {
            let known = KEYWORDS.iter().find(|known| known.eq_ignore_ascii_case(keyword));
            if keyword == "newmtl" {
                files.totals.add(Limit::Materials, 1)?;
                let empty = Definition { file: file.clone(), values: BTreeMap::new() };
                current = Some(self.definitions.entry(rest.to_owned()).or_insert(empty));
            } else if let (Some(definition), Some(known)) = (&mut current, known) {
                definition.values.insert(known, rest.to_owned());
            }
        }
        self.read_files.insert(path);
        Ok(())
    }

    /// Returns a material, and the transform for its texture coordinates.
    pub fn material(&mut self, name: &str, files: &mut Files) -> Result<(Material, Affine2)> {
        let Some(definition) = self.definitions.get(name) else {
            if !name.is_empty() && !self.read_files.is_empty() {
                self.warnings.push(Error::new(format!(
                    "the material `{name}` is missing: add it to the .mtl file"
                )));
            }
            return Ok((Material::new(Color::WHITE).two_sided(), Affine2::IDENTITY));
        };
        let (color_map, alpha_map) = (definition.map("map_kd"), definition.map("map_d"));
        let mut warn = |result: Result<Mipmap>| {
            let in_material = |cause| Error::new(format!("material `{name}`: {cause}"));
            result.map_err(|cause| self.warnings.push(in_material(cause))).ok()
        };
        let colors = color_map.as_ref().and_then(|map| warn(map.texture(files)));
        let visible_map = color_map.as_ref().filter(|_| colors.is_some());
        let masked = alpha_map.as_ref().and_then(|map| warn(map.as_mask_of(visible_map, files)));
        files.totals.check()?;

        // `Tr` is the opposite of `d`, but some programs write `Tr 1` for an opaque material.
        let transparency = definition.number("tr").filter(|&it| it < 1.0).unwrap_or(0.0);
        let alpha = definition.number("d").unwrap_or(1.0 - transparency);
        // A texture replaces the colour, and its alpha counts only if there is a `map_d`.
        let color = if colors.is_some() {
            Vec3::ONE
        } else {
            definition.color("kd").unwrap_or(Vec3::splat(0.8))
        };
        let mut material = Material::new(from_linear(color.extend(alpha).into())).two_sided();
        if masked.is_none() && alpha >= 1.0 {
            material = material.mode(BlendMode::Opaque);
        }
        material.texture = masked.or(colors);
        if let (Some(specular), Some(shininess @ 2.0..)) =
            (definition.color("ks"), definition.number("ns"))
        {
            material = material.highlight(0.5 * specular.max_element().min(1.0), shininess);
        }
        let glow = from_linear(definition.color("ke").unwrap_or_default().extend(1.0).into());
        let transform = visible_map.or(alpha_map.as_ref()).map(|map| map.transform);
        Ok((material.glow(glow), transform.unwrap_or_default()))
    }
}

impl Definition {
    fn number(&self, keyword: &str) -> Option<f32> {
        words(self.values.get(keyword)?).find_map(number)
    }

    /// A colour with only one number is grey.
    fn color(&self, keyword: &str) -> Option<Vec3> {
        let mut numbers = words(self.values.get(keyword)?).map_while(number);
        let red = numbers.next()?;
        Some(Vec3::new(red, numbers.next().unwrap_or(red), numbers.next().unwrap_or(red)))
    }

    /// Reads a statement such as `map_Kd -s 2 2 1 -clamp on old wood.png`.
    fn map(&self, keyword: &str) -> Option<TextureMap<'_>> {
        let mut rest = self.values.get(keyword)?.as_str();
        let (mut scale, mut offset, mut wrap) = (Vec2::ONE, Vec2::ZERO, Wrap::Repeat);
        while let (option, after) = first_word(rest)
            && option.starts_with('-')
            && !after.is_empty()
        {
            // An option has one value, and up to two more numbers.
            let (value, after) = first_word(after);
            let mut numbers = vec![number(value)];
            rest = after;
            while let (word, after) = first_word(rest)
                && number(word).is_some()
                && !after.is_empty()
                && numbers.len() < 3
            {
                numbers.push(number(word));
                rest = after;
            }
            let pair = |default| {
                Vec2::from([0, 1].map(|at| numbers.get(at).copied().flatten().unwrap_or(default)))
            };
            match option {
                "-s" => scale = pair(1.0),
                "-o" => offset = pair(0.0),
                "-clamp" if value == "on" => wrap = Wrap::Clamp,
                _ => {}
            }
        }
        let transform = Affine2::from_scale_angle_translation(scale, 0.0, offset);
        let (name, sampling) =
            (rest.trim_matches('"'), Sampling { wrap: [wrap; 2], has_mips: true });
        (!name.is_empty()).then_some(TextureMap { library: &self.file, name, sampling, transform })
    }
}

struct TextureMap<'a> {
    library: &'a Path,
    name: &'a str,
    sampling: Sampling,
    transform: Affine2,
}

impl TextureMap<'_> {
    fn texture(&self, files: &mut Files) -> Result<Mipmap> {
        let path = files.find(self.library, self.name)?;
        files.texture_from_file(&path, self.sampling)
    }

    /// Returns a texture that has the colours of another map, and takes its alpha from this map.
    fn as_mask_of(&self, colors: Option<&Self>, files: &mut Files) -> Result<Mipmap> {
        let mask_path = files.find(self.library, self.name)?;
        let colors_path = colors.map(|map| files.find(map.library, map.name)).transpose()?;
        if colors_path.as_ref() == Some(&mask_path) {
            return colors.unwrap_or(self).texture(files);
        }
        files.texture(
            PictureId::Masked(colors_path, mask_path),
            colors.unwrap_or(self).sampling,
            |files| {
                let mask = self.texture(files)?;
                let colors = colors.map(|map| map.texture(files)).transpose()?;
                let size = colors.as_ref().unwrap_or(&mask).image();
                let resized = mask.image().resized(size.width(), size.height());
                // In a mask without transparent pixels, black means transparent.
                let alpha = if mask.suitable_mode() == BlendMode::Opaque {
                    Color::green
                } else {
                    Color::alpha
                };
                Ok(Mipmap::new(&Image::from_fn(size.width(), size.height(), |x, y| {
                    let color = colors.as_ref().and_then(|colors| colors.image().pixel((x, y)));
                    color
                        .unwrap_or(Color::WHITE)
                        .with_alpha(resized.pixel((x, y)).map_or(255, alpha))
                })))
            },
        )
    }
}
