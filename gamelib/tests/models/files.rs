//! How a model finds its other files.

use std::fs;
use std::path::Path;

use gamelib::three_d::Model;
use gamelib::{Color, Result};
use serde_json::json;

use crate::support::*;

/// Loads the files once from a folder and once from memory.
fn load_both_ways(files: &[(&str, &[u8])]) -> [Result<Model>; 2] {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    [Model::load(folder.path().join(files[0].0)), Model::from_files(files)]
}

#[test]
fn a_data_address_holds_base_64_with_or_without_padding() {
    let mut file = Gltf::triangle();
    file.indices(U8, &[0.0, 1.0, 2.0]);
    // Python's module `base64` made this text from the buffer.
    let data = "AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAAAAECAA";
    for padding in ["==", "", "%3D%3D"] {
        let text = file.text(&format!("data:application/gltf-buffer;base64,{data}{padding}"));
        assert_positions(&rest_corners(&Model::decode(text.as_bytes()).unwrap()), &TRIANGLE);
    }
}

#[test]
fn a_picture_can_be_in_a_data_address() {
    let mut file = Gltf::triangle();
    let data = String::from_iter(picture(&[Color::RED]).iter().map(|byte| format!("%{byte:02X}")));
    file.texture(json!({"uri": format!("data:image/vnd-ms.dds,{data}")}));
    assert_eq!(color_at(&file.load(), 0.2, 0.2), Color::RED);
}

#[test]
fn an_address_is_percent_encoded_unless_only_the_raw_name_exists() {
    let file = Gltf::triangle();
    for (uri, name) in [
        ("a%20b%2B%ED%95%9C.bin", "a b+한.bin"),
        ("한 글.bin", "한 글.bin"),
        ("50%25.bin", "50%25.bin"),
    ] {
        for model in load_both_ways(&[("a.gltf", file.text(uri).as_bytes()), (name, &file.buffer)])
        {
            assert_eq!(model.unwrap().triangle_count(), 1);
        }
    }
}

#[test]
fn a_texture_is_found_by_the_paths_that_other_computers_write() {
    let cases: [(&[u8], &str); 7] = [
        (br".\old maps\a wall.dds", "car/mtl/old maps/a wall.dds"),
        (b"../../shared/wall.dds", "shared/wall.dds"),
        (b"MAPS/Wall.DDS", "car/mtl/maps/wall.dds"),
        (br"C:\Users\kim\wall.dds", "car/wall.dds"),
        (b"file:///D:/work/maps/wall.dds", "car/maps/wall.dds"),
        ("e\u{301}.dds".as_bytes(), "car/é.dds"),
        (b"caf\xE9.dds", "car/café.dds"),
    ];
    let obj = b"mtllib mtl\\car paint.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl m\nf 1 2 3";
    for (written, real) in cases {
        let files: [(&str, &[u8]); 4] = [
            ("car/a.obj", obj),
            ("car/mtl/car paint.mtl", &[b"newmtl m\nmap_Kd ", written].concat()),
            ("far/away/other/wall.dds", &picture(&[Color::GREEN])),
            (real, &picture(&[Color::RED])),
        ];
        for model in load_both_ways(&files) {
            assert_eq!(color_at(&model.unwrap(), 0.2, 0.2), Color::RED, "{real}");
        }
    }
}

#[test]
fn a_name_in_an_old_encoding_gets_a_warning_that_says_so() {
    let files: [(&str, &[u8]); 3] = [
        ("a.obj", b"mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl m\nf 1 2 3"),
        ("a.mtl", b"newmtl m\nmap_Kd \xBA\xAE.dds"),
        ("벽.dds", &picture(&[Color::RED])),
    ];
    for model in load_both_ways(&files) {
        assert_mentions(model.unwrap().warnings()[0].clone(), &["is missing", "as UTF-8"]);
    }
}

#[test]
fn a_missing_buffer_or_picture_is_named() {
    let mut file = Gltf::triangle();
    for model in load_both_ways(&[("a.gltf", file.text("lost.bin").as_bytes())]) {
        assert_mentions(model.unwrap_err(), &["a.gltf: buffer 0: ", "`lost.bin` is missing"]);
    }
    for model in
        load_both_ways(&[("a.gltf", file.text("cut.bin").as_bytes()), ("cut.bin", b"1234")])
    {
        assert_mentions(model.unwrap_err(), &["`cut.bin` has only 4 bytes"]);
    }
    file.texture(json!({"uri": "maps/lost.png"}));
    for model in load_both_ways(&[("a.glb", &file.glb())]) {
        assert_mentions(model.unwrap_err(), &["a.glb", "image 0", "`maps/lost.png` is missing"]);
    }
    assert_mentions(Model::decode(&file.glb()).unwrap_err(), &["files.rs:", "Model::from_files"]);
    assert_mentions(
        Model::load(Path::new("no such model.glb")).unwrap_err(),
        &["no such model.glb"],
    );
}

#[test]
fn a_network_address_is_refused_even_if_a_file_has_its_name() {
    let file = Gltf::triangle();
    let addresses = [
        "https://example.invalid/a.bin",
        "file://server.invalid/a.bin",
        "file:////server.invalid/a.bin",
        "//server.invalid/a.bin",
        r"\\server.invalid\a.bin",
        r"\??\UNC\server.invalid\a.bin",
        "%5C%5Cserver.invalid/a.bin",
    ];
    for address in addresses {
        let model = Model::from_files(&[
            ("a.gltf", file.text(address).as_bytes()),
            ("a.bin", &file.buffer),
        ]);
        assert_mentions(model.unwrap_err(), &["a.gltf", "invalid", "is a network address"]);
    }
}
