//! Reads accessors. An *accessor* is a list of elements in a buffer, such as a mesh's normals.
//!
//! The readers of the crate `gltf` do not support quantized meshes, and they panic on bad lengths.

use std::ops::RangeInclusive;

use gltf::json::accessor::ComponentType;
use gltf::json::validation::USize64;
use gltf::json::{self, Index};

use super::document::{Document, at, damaged, item, valid};
use crate::error::Result;

pub struct Accessor<'a> {
    pub count: usize,
    /// How many numbers each element has.
    pub width: usize,
    /// Without a buffer view, all numbers are 0.
    elements: Option<Elements<'a>>,
    /// A *sparse* accessor replaces some elements. These are their sorted indices and their values.
    sparse: Option<[Elements<'a>; 2]>,
    component: ComponentType,
    /// Whether the whole numbers stand for fractions from 0 to 1, or from −1 to 1.
    pub is_normalized: bool,
}

/// The bytes of `count` elements, which all lie inside their buffer view.
struct Elements<'a> {
    bytes: &'a [u8],
    count: usize,
    stride: usize,
    component: ComponentType,
}

impl<'a> Accessor<'a> {
    /// Opens an accessor that must have at least `least` elements, with one of the `widths`.
    pub fn open(
        document: &'a Document,
        index: Index<json::Accessor>,
        widths: RangeInclusive<usize>,
        least: usize,
    ) -> Result<Self> {
        let accessor = item(&document.root.accessors, index, "accessor")?;
        let opened = Self::new(document, accessor).and_then(|it| match (it.width, it.count) {
            (width, _) if !widths.contains(&width) => {
                Err(damaged(format!("its elements have {width} numbers, not {}", widths.start())))
            }
            (_, count) if count < least => {
                Err(damaged(format!("it has {count} elements, but {least} are needed")))
            }
            _ => Ok(it),
        });
        opened.map_err(at("accessor", index))
    }

    fn new(document: &'a Document, accessor: &json::Accessor) -> Result<Self> {
        let component = valid(accessor.component_type, "componentType")?.0;
        let width = valid(accessor.type_, "type")?.multiplicity();
        let locate = |view, start, count, component: ComponentType, width: usize| {
            let (bytes, stride) = document.view(view)?;
            let (start, count, size) = (to_usize(start), to_usize(count), component.size() * width);
            let stride = stride.unwrap_or(size);
            let length = count
                .checked_sub(1)
                .map_or(0, |last| last.saturating_mul(stride).saturating_add(size));
            match bytes.get(start..start.saturating_add(length)) {
                Some(bytes) => Ok(Elements { bytes, count, stride, component }),
                None => {
                    Err(damaged(format!("its {count} elements do not fit in buffer view {view}")))
                }
            }
        };
        let (start, count) = (accessor.byte_offset.unwrap_or_default(), to_usize(accessor.count));
        let elements =
            accessor.buffer_view.map(|view| locate(view, start, accessor.count, component, width));
        let mut sparse = None;
        if let Some(json::accessor::sparse::Sparse { count: changes, indices, values, .. }) =
            &accessor.sparse
        {
            let index_type = valid(indices.component_type, "componentType")?.0;
            let indices =
                locate(indices.buffer_view, indices.byte_offset, *changes, index_type, 1)?;
            let last = indices.count.checked_sub(1).map(|last| indices.number(last, 0) as usize);
            if let Some(last) = last.filter(|&last| last >= count) {
                return Err(damaged(format!("the sparse index {last} is out of range")));
            }
            sparse = Some([
                indices,
                locate(values.buffer_view, values.byte_offset, *changes, component, width)?,
            ]);
        }
        let (elements, is_normalized) = (elements.transpose()?, accessor.normalized);
        Ok(Self { count, width, elements, sparse, component, is_normalized })
    }

    /// Returns an element. If it has fewer than `N` numbers, the other numbers are 1.
    pub fn get<const N: usize>(&self, index: usize) -> [f32; N] {
        let largest = match self.component {
            _ if !self.is_normalized => None,
            ComponentType::I8 => Some(127.0),
            ComponentType::U8 => Some(255.0),
            ComponentType::I16 => Some(32_767.0),
            ComponentType::U16 => Some(65_535.0),
            ComponentType::U32 | ComponentType::F32 => None,
        };
        let stored = self.stored(index);
        std::array::from_fn(|part| match stored {
            _ if part >= self.width => 1.0,
            None => 0.0,
            Some((elements, index)) => {
                let number = elements.number(index, part) as f32;
                largest.map_or(number, |largest| (number / largest).max(-1.0))
            }
        })
    }

    /// Returns an element as a whole number. An `f32` could not hold a large index exactly.
    pub fn whole_number(&self, index: usize) -> u32 {
        self.stored(index).map_or(0, |(elements, index)| elements.number(index, 0) as u32)
    }

    /// Returns the list that holds an element, and the element's index in that list.
    fn stored(&self, index: usize) -> Option<(&Elements<'a>, usize)> {
        if let Some([indices, values]) = &self.sparse {
            let (mut low, mut high) = (0, indices.count);
            while low < high {
                let middle = low.midpoint(high);
                match indices.number(middle, 0) as usize {
                    found if found == index => return Some((values, middle)),
                    found if found < index => low = middle + 1,
                    _ => high = middle,
                }
            }
        }
        self.elements.as_ref().map(|elements| (elements, index))
    }
}

impl Elements<'_> {
    fn number(&self, index: usize, part: usize) -> f64 {
        let size = self.component.size();
        let bytes = &self.bytes[index * self.stride + part * size..][..size];
        let bits = bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u32::from(byte));
        match self.component {
            ComponentType::I8 => (bits as i8).into(),
            ComponentType::I16 => (bits as i16).into(),
            ComponentType::U8 | ComponentType::U16 | ComponentType::U32 => bits.into(),
            ComponentType::F32 => f32::from_bits(bits).into(),
        }
    }
}

fn to_usize(number: USize64) -> usize {
    number.0.try_into().unwrap_or(usize::MAX)
}
