//! Opens the JSON and the buffers of a glTF file.
//!
//! We do not use the validation of the crate `gltf`. It panics on some damaged files, and it
//! refuses files that other programs open. Instead, each index is checked where it is used.

use std::borrow::Cow;
use std::fmt::Display;
use std::path::PathBuf;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use gltf::Glb;
use gltf::json::validation::Checked;
use gltf::json::{self, Index, Root, Value};
use percent_encoding::percent_decode_str;

use crate::error::{Error, Result};
use crate::text::excerpt;
use crate::three_d::model::files::{Files, local_path};
use crate::three_d::model::limits::Limit;

/// The extensions that a file may require. Blender requires the lights whenever it exports a light.
const EXTENSIONS: [&str; 7] = [
    "KHR_lights_punctual",
    "KHR_materials_emissive_strength",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
    "MSFT_texture_dds",
];

pub struct Document<'a> {
    pub root: Root,
    buffers: Vec<Cow<'a, [u8]>>,
}

pub fn is_gltf(bytes: &[u8]) -> bool {
    bytes.starts_with(b"glTF")
        || without_byte_order_mark(bytes).trim_ascii_start().starts_with(b"{")
}

fn without_byte_order_mark(text: &[u8]) -> &[u8] {
    text.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(text)
}

impl<'a> Document<'a> {
    pub fn open(bytes: &'a [u8], files: &mut Files) -> Result<Self> {
        let (text, mut binary_chunk) = split(bytes)?;
        let root = parse(without_byte_order_mark(&text))?;
        let mut buffers = Vec::new();
        for (index, buffer) in root.buffers.iter().enumerate() {
            let bytes = match buffer.uri.as_deref() {
                None => Ok(binary_chunk.take().unwrap_or_default()),
                Some(uri) if uri.starts_with("data:") => decode_data_uri(uri).map(Cow::Owned),
                Some(uri) => find_file(uri, files).and_then(|path| {
                    files.read(&path).map(Cow::Owned).map_err(|cause| Error::in_file(&path, cause))
                }),
            };
            buffers.push(bytes.map_err(at("buffer", index))?);
        }
        Ok(Self { root, buffers })
    }

    /// Returns the bytes of a buffer view, and its stride if it has one.
    pub fn view(&self, index: Index<json::buffer::View>) -> Result<(&[u8], Option<usize>)> {
        let view = item(&self.root.buffer_views, index, "buffer view")?;
        let buffer = item(&self.root.buffers, view.buffer, "buffer")?;
        let bytes = &self.buffers[view.buffer.value()];
        let start = view.byte_offset.unwrap_or_default().0;
        let end = start.saturating_add(view.byte_length.0);
        if end > bytes.len() as u64 {
            let file = buffer.uri.as_deref().filter(|uri| !uri.starts_with("data:"));
            let name = file.map_or(format!("buffer {}", view.buffer), |uri| format!("`{uri}`"));
            let length = bytes.len();
            return Err(damaged(format!(
                "buffer view {index} ends at byte {end}, but {name} has only {length} bytes"
            )));
        }
        let stride = view.byte_stride.map(|stride| stride.0).filter(|&stride| stride > 0);
        Ok((&bytes[start as usize..end as usize], stride))
    }
}

type Chunks<'a> = (Cow<'a, [u8]>, Option<Cow<'a, [u8]>>);

/// Returns the JSON, and the binary chunk if the file is a `.glb` that has one.
fn split(bytes: &[u8]) -> Result<Chunks<'_>> {
    if !bytes.starts_with(b"glTF") {
        return Ok((bytes.into(), None));
    }
    let word = |index: usize| bytes.as_chunks().0.get(index).map(|&word| u32::from_le_bytes(word));
    match (word(1), word(2)) {
        (Some(version), _) if version != 2 => Err(wrong_version(version)),
        // The crate panics if the length is less than the 12 bytes of the header.
        (_, Some(length @ 12..)) if length as usize <= bytes.len() => {
            let glb = Glb::from_slice(&bytes[..length as usize]).map_err(damaged)?;
            Ok((glb.json, glb.bin))
        }
        _ => Err(damaged("the file is cut short, or its header gives a wrong length")),
    }
}

fn parse(text: &[u8]) -> Result<Root> {
    Limit::JsonValues.check(text.iter().filter(|byte| b"{[,".contains(byte)).count() as u64)?;
    // Some programs write names in an old encoding, and some pad the JSON with zeros.
    let text = String::from_utf8_lossy(text);
    let text = text.trim_end_matches('\0');
    let root = Root::from_str(text).or_else(|cause| {
        let error = damaged(format!("the JSON is damaged: {cause}"));
        let value: Value = text.parse().map_err(|_| error.clone())?;
        check_version(value["asset"]["version"].as_str().unwrap_or("2"))?;
        Root::from_str(&adapted_to_crate(value).to_string()).map_err(|_| error)
    })?;
    check_version(&root.asset.version)?;
    if let Some(name) =
        root.extensions_required.iter().find(|it| !EXTENSIONS.contains(&it.as_str()))
    {
        let problem = format!("the model requires the extension {name}, which GameLib lacks");
        return Err(Error::new(format!(
            "{problem}: export it without compression or that extension"
        )));
    }
    Ok(root)
}

/// The crate refuses an empty scene, and a channel that animates something other than a node.
/// Both are valid. It also refuses incomplete cameras, which we do not need.
fn adapted_to_crate(mut root: Value) -> Value {
    fn list<'a>(owner: &'a mut Value, name: &str) -> Option<&'a mut Vec<Value>> {
        owner.get_mut(name)?.as_array_mut()
    }
    for scene in list(&mut root, "scenes").into_iter().flatten().filter_map(Value::as_object_mut) {
        scene.entry("nodes").or_insert(Value::Array(Vec::new()));
    }
    let animations = list(&mut root, "animations").into_iter().flatten();
    for channels in animations.filter_map(|animation| list(animation, "channels")) {
        channels.retain(|channel| !channel["target"]["node"].is_null());
    }
    if let Some(cameras) = list(&mut root, "cameras") {
        cameras.clear();
    }
    root
}

fn check_version(version: &str) -> Result<()> {
    if version.starts_with('2') { Ok(()) } else { Err(wrong_version(excerpt(version))) }
}

fn wrong_version(version: impl Display) -> Error {
    Error::new(format!("this is glTF {version}: export the model as glTF 2.0"))
}

/// Finds the file of an address. Some programs forget to write a `%` in a name as `%25`.
pub fn find_file(uri: &str, files: &mut Files) -> Result<PathBuf> {
    let name = percent_decode_str(uri).decode_utf8_lossy();
    match files.find(files.model, &name) {
        Err(error) if local_path(&name).is_some() => files.find(files.model, uri).or(Err(error)),
        found => found,
    }
}

pub fn decode_data_uri(uri: &str) -> Result<Vec<u8>> {
    let (header, data) = uri.split_once(',').unwrap_or_default();
    let mut data = Vec::from_iter(percent_decode_str(data));
    if !header.ends_with(";base64") {
        return Ok(data);
    }
    data.retain(|byte| !byte.is_ascii_whitespace());
    let config =
        GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent);
    let decoded = GeneralPurpose::new(&base64::alphabet::STANDARD, config).decode(data);
    decoded.map_err(|_| damaged("the `data:` address is not valid Base64"))
}

/// Returns an item of one of the file's lists. `kind` is its name in the error.
pub fn item<'a, T>(list: &'a [T], index: Index<T>, kind: &str) -> Result<&'a T> {
    list.get(index.value()).ok_or_else(|| {
        damaged(format!("{kind} {index} is out of range, because the file has only {}", list.len()))
    })
}

/// Returns the value of a property that has a fixed set of values.
pub fn valid<T>(value: Checked<T>, property: &str) -> Result<T> {
    match value {
        Checked::Valid(value) => Ok(value),
        Checked::Invalid => Err(damaged(format!("`{property}` has an unknown value"))),
    }
}

pub fn damaged(problem: impl Display) -> Error {
    Error::new(format!("{problem}: export the model again"))
}

/// Returns a function that puts a position, such as `node 3`, before the message of an error.
pub fn at(kind: impl Display, index: impl Display) -> impl FnOnce(Error) -> Error {
    move |cause| Error::new(format!("{kind} {index}: {cause}"))
}
