//! Rewrites an OBJ file in the strict form that the crate `tobj` needs.
//!
//! The crate refuses common variants of the format, panics on some wrong indices, and gives no line
//! numbers. It also mixes up the vertices if only some of them have a normal or a colour.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::statements::{number, statements, words};
use crate::error::{Error, Result};
use crate::text::excerpt;
use crate::three_d::model::limits::{Limit, Totals};

/// The faces with the same `Group` become one mesh.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group {
    /// An index into [`CleanFile::materials`].
    pub material: usize,
    pub is_flat: bool,
}

#[derive(Default)]
pub struct CleanFile<'a> {
    /// The statements `v`, `vt` and `vn`.
    vertices: String,
    /// How many statements `v`, `vt` and `vn` there are.
    pub counts: [usize; 3],
    /// The statements `f` of each group.
    pub faces: BTreeMap<Group, String>,
    /// The index of each material. The faces before the first `usemtl` have an empty name.
    pub materials: BTreeMap<&'a str, usize>,
    /// What follows each `mtllib`.
    pub libraries: Vec<&'a str>,
    material: usize,
    is_smooth: bool,
}

impl<'a> CleanFile<'a> {
    pub fn new(text: &'a str, totals: &mut Totals) -> Result<Self> {
        // These two statements are for the corners that have no texture coordinates or no normal.
        let vertices = String::from("vt 0 0\nvn 0 0 0\n");
        let mut file = Self { vertices, materials: [("", 0)].into(), ..Self::default() };
        for (line, keyword, rest) in statements(text) {
            let added = file.add(keyword, rest, totals);
            added.map_err(|cause| Error::new(format!("line {line}: {cause}")))?;
        }
        Ok(file)
    }

    /// Returns the new text. It has one object for each group, in the order of the groups.
    pub fn text(&self) -> String {
        let objects = self.faces.values().flat_map(|faces| ["o\n", faces]);
        [self.vertices.as_str()].into_iter().chain(objects).collect()
    }

    fn add(&mut self, keyword: &str, rest: &'a str, totals: &mut Totals) -> Result<()> {
        match keyword {
            "v" => {
                let words = Vec::from_iter(words(rest).take(6));
                if words.len() < 3 || words.iter().any(|word| word.parse::<f32>().is_err()) {
                    let found = excerpt(rest);
                    return Err(Error::new(format!(
                        "a vertex needs three numbers, as in `v 0 1.5 -2`, not `{found}`"
                    )));
                }
                let (position, color) = words.split_at(3);
                let color = if color.len() == 3 { color } else { &["1"; 3] };
                self.add_vertex(0, "v", position.iter().chain(color).copied())?;
            }
            "vt" | "vn" => {
                // Programs write words such as `-1.#IND` where they could not calculate a number.
                let words = words(rest).map(|word| if number(word).is_some() { word } else { "0" });
                let list = if keyword == "vt" { 1 } else { 2 };
                self.add_vertex(list, keyword, words.chain(["0"; 3]).take(list + 1))?;
            }
            "f" => self.add_face(rest, totals)?,
            "s" => self.is_smooth = !matches!(words(rest).next(), None | Some("0" | "off")),
            "usemtl" => {
                let next = self.materials.len();
                Limit::Materials.check(next as u64)?;
                self.material = *self.materials.entry(rest).or_insert(next);
            }
            "mtllib" if self.libraries.last() != Some(&rest) => self.libraries.push(rest),
            _ => {}
        }
        Ok(())
    }

    fn add_vertex<'b>(
        &mut self,
        list: usize,
        keyword: &str,
        numbers: impl Iterator<Item = &'b str>,
    ) -> Result<()> {
        self.vertices += keyword;
        self.vertices.extend(numbers.flat_map(|number| [" ", number]));
        self.vertices += "\n";
        self.counts[list] += 1;
        Limit::Vertices.check(self.counts[list] as u64)
    }

    fn add_face(&mut self, rest: &str, totals: &mut Totals) -> Result<()> {
        Limit::FaceCorners.check(words(rest).count() as u64)?;
        let corners = words(rest).map(|word| self.corner(word)).collect::<Result<Vec<_>>>()?;
        if corners.len() >= 3 {
            totals.add(Limit::Triangles, corners.len() as u64 - 2)?;
            let is_flat = !self.is_smooth && corners.iter().any(|&[_, _, normal]| normal == 0);
            let faces = self.faces.entry(Group { material: self.material, is_flat }).or_default();
            faces.push('f');
            for [position, uv, normal] in corners {
                write!(faces, " {position}/{}/{}", uv + 1, normal + 1).ok();
            }
            faces.push('\n');
        }
        Ok(())
    }

    /// Reads a corner such as `4//-1`. The result counts from 1, and has 0 for a missing index.
    fn corner(&self, word: &str) -> Result<[i64; 3]> {
        let (mut indices, quoted) = ([0; 3], excerpt(word));
        for (list, part) in word.split('/').take(3).enumerate() {
            let count = self.counts[list] as i64;
            // Some programs write indices for a list that they leave out.
            if list > 0 && (count == 0 || matches!(part, "" | "0")) {
                continue;
            }
            let Ok(index) = part.parse::<i64>() else {
                return Err(Error::new(format!(
                    "`{quoted}` is not a corner such as `3` or `3/1/2`"
                )));
            };
            // A negative index counts backward from the end of the list.
            indices[list] = if index < 0 { count + 1 + index } else { index };
            if !(1..=count).contains(&indices[list]) {
                let lines = format!("{count} `{}` lines", ["v", "vt", "vn"][list]);
                let problem = format!(
                    "the index {index} is out of range, because only {lines} come before it"
                );
                return Err(Error::new(format!("{problem}: export the model again")));
            }
        }
        Ok(indices)
    }
}
