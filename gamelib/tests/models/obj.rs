//! OBJ and MTL files, as people really save them.

use gamelib::three_d::{Model, Vec3, vec3};
use gamelib::{Color, Result};

use crate::support::*;

const CORNERS: &str = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

fn try_load(text: &str) -> Result<Model> {
    Model::from_files(&[("a.obj", text.as_bytes())])
}

/// A triangle with the texture coordinates (0.5, 0.75), whose material has these statements.
fn with_material(statements: &str) -> Model {
    let obj = format!("mtllib b.mtl\n{CORNERS}vt 0.5 0.75\nusemtl Material #25\nf 1/1 2/1 3/1");
    let files: [(&str, &[u8]); 5] = [
        ("a.obj", obj.as_bytes()),
        ("b.mtl", &format!("newmtl Material #25\n{statements}").into_bytes()),
        ("red top.dds", &picture(&[Color::RED, Color::GREEN])),
        ("black.dds", &picture(&[Color::BLACK])),
        ("clear.dds", &picture(&[Color::BLUE.with_alpha(0)])),
    ];
    Model::from_files(&files).unwrap()
}

fn shown(statements: &str) -> Color {
    let model = with_material(statements);
    assert_eq!(model.warnings(), []);
    color_at(&model, 0.2, 0.2)
}

#[test]
fn a_concave_face_is_covered_exactly_once_from_every_first_corner() {
    let dart = &[[0, 0], [4, 0], [1, 1], [0, 4]][..];
    let letter_u = &[[0, 0], [3, 0], [3, 3], [2, 3], [2, 1], [1, 1], [1, 3], [0, 3]][..];
    for (points, area) in [(dart, 4.0), (letter_u, 7.0)] {
        let vertices = String::from_iter(points.iter().map(|[x, y]| format!("v {x} {y} 0\n")));
        let mut face = Vec::from_iter((1..=points.len()).map(|index| index.to_string()));
        for side in [1.0, -1.0] {
            for _ in 0..points.len() {
                face.rotate_left(1);
                let areas = areas(&try_load(&format!("{vertices}f {}", face.join(" "))).unwrap());
                assert!(areas.iter().all(|area| area * side >= 0.0), "{face:?}: {areas:?}");
                assert_eq!(areas.iter().sum::<f32>(), area * side);
            }
            face.reverse();
        }
    }
}

#[test]
fn a_negative_index_counts_back_from_its_own_line() {
    let model = try_load(&format!("v 9 9 9\n{CORNERS}f -3 -2 -1\nv 8 8 8")).unwrap();
    assert_positions(&rest_corners(&model), &TRIANGLE);
}

#[test]
fn a_face_is_visible_from_both_sides() {
    assert_eq!(color_at(&try_load(&format!("{CORNERS}f 3 2 1")).unwrap(), 0.2, 0.2), Color::WHITE);
}

#[test]
fn every_way_to_save_the_text_gives_the_same_triangle() {
    let plain = format!("{CORNERS}f 1 2 3\n");
    let texts = [
        format!("\u{FEFF}{plain}").into_bytes(),
        plain.replace('\n', "\r\n").into_bytes(),
        plain.replace('\n', "\r").into_bytes(),
        plain.replace(' ', " \t").replace('\n', " # note\n  ").into_bytes(),
        plain.replace(" 2", " \\\r\n2\\\n").into_bytes(),
        format!("\u{FEFF}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("# C:\\models\\\n{plain}\u{1A}").into_bytes(),
        // In Shift JIS, the second byte of this character is a backslash.
        [b"g \x95\x5C\n", plain.as_bytes()].concat(),
        format!("{CORNERS}vt 0.5\nvn -1.#IND nan 0\nf 1/1/1 2/1/1 3/1/1\nl 1 2\np 1\nf 1 2")
            .into_bytes(),
        b"v 0 0 0 1\nv 1. 0 0 1 1 1 1\nv 0 +1e0 0\nf 1/1/1 2/2/2 3//".to_vec(),
    ];
    for text in texts {
        assert_positions(&rest_corners(&Model::decode(&text).unwrap()), &TRIANGLE);
    }
}

#[test]
fn only_some_corners_may_have_a_normal_or_a_texture_position_or_a_colour() {
    let model =
        try_load(&format!("{CORNERS}v 1 1 0 1 0.5 0\nvt 0.25 1\nvn 2 0 0\nf 1 2 3\nf 2 4/1/1 3"));
    let corners = rest_corners(&model.unwrap());
    assert_eq!((corners[0].normal, corners[0].color), (Vec3::Z, Color::WHITE));
    let last = corners[4];
    assert_eq!((last.normal, last.color, last.uv.x), (Vec3::X, Color::rgb(255, 128, 0), 0.25));
}

#[test]
fn vertex_colours_may_go_up_to_255() {
    let model = try_load(&format!("{}f 1 2 3", CORNERS.replace('\n', " 255 128 1\n"))).unwrap();
    assert_eq!(color_at(&model, 0.2, 0.2), Color::rgb(255, 128, 1));
}

#[test]
fn faces_without_normals_are_flat_unless_they_are_in_a_smoothing_group() {
    let normal = |group| {
        let model = try_load(&format!("{CORNERS}v 0 0 1\ns {group}\nf 1 2 3\nf 1 3 4")).unwrap();
        rest_corners(&model)[0].normal
    };
    assert_eq!(normal("off"), Vec3::Z);
    assert!(normal("1").abs_diff_eq(vec3(1.0, 0.0, 1.0).normalize(), 1e-6));
}

#[test]
fn the_diffuse_colour_is_linear_light() {
    assert_eq!(shown("Kd 0.002 0.2 0.5"), Color::rgb(7, 124, 188));
    assert_eq!(shown("\tkd 0.5\nillum two\nKa spectral sky.rfl"), Color::rgb(188, 188, 188));
}

#[test]
fn a_texture_replaces_the_colour_and_its_v_points_up() {
    assert_eq!(shown("Kd 0.1 0.1 0.1\nmap_Kd red top.dds"), Color::RED);
}

#[test]
fn the_options_of_a_texture_are_not_part_of_its_name() {
    assert_eq!(shown("map_Kd -bm 1 -blendu off -mm 0 1 \"red top.dds\""), Color::RED);
    assert_eq!(shown("map_Kd -o 0 -0.5 0 red top.dds"), Color::GREEN);
    assert_eq!(shown("map_Kd -s 1 3 red top.dds"), Color::GREEN);
    assert_eq!(shown("map_Kd -s 1 3 -clamp on red top.dds"), Color::RED);
}

#[test]
fn transparency_comes_from_d_or_tr_or_map_d() {
    assert_eq!([shown("Kd 0\nd 0.4"), shown("Kd 0\nTr 0.6")], [Color::rgb(153, 0, 153); 2]);
    assert_eq!([shown("Kd 0\nTr 1"), shown("Kd 0\nd 1\nTr 0.6")], [Color::BLACK; 2]);
    assert_eq!(shown("map_Kd clear.dds"), Color::BLUE);
    assert_eq!(shown("map_Kd clear.dds\nmap_d clear.dds"), BACKGROUND);
    assert_eq!(shown("map_Kd red top.dds\nmap_d black.dds"), BACKGROUND);
    assert_eq!(shown("map_Kd black.dds\nmap_d clear.dds"), BACKGROUND);
}

#[test]
fn one_statement_can_name_several_libraries_with_spaces_in_their_names() {
    let faces = "usemtl r\nf 1 2 3\nusemtl g\nf 1 2 3\nusemtl r\nf 1 2 3";
    let obj = format!("mtllib my red.mtl x/green.mtl\n{CORNERS}{faces}");
    let files: [(&str, &[u8]); 3] =
        [("a.obj", obj.as_bytes()), ("my red.mtl", b"newmtl r"), ("green.mtl", b"newmtl g")];
    let model = Model::from_files(&files).unwrap();
    assert_eq!(model.warnings(), []);
    let sizes = model.meshes(&model.rest_pose()).into_iter().map(|it| it.0.triangles().len());
    assert_eq!(Vec::from_iter(sizes), [2, 1]);
}

#[test]
fn a_missing_library_leaves_a_visible_model_and_a_warning() {
    let obj = format!("mtllib lost.mtl\n{CORNERS}usemtl wood\nf 1 2 3");
    let model = try_load(&obj).unwrap();
    assert_eq!((color_at(&model, 0.2, 0.2), model.warnings().len()), (Color::WHITE, 1));
    assert_mentions(&model.warnings()[0], &["a.obj", "`lost.mtl` is missing"]);

    let renamed =
        Model::from_files(&[("a.obj", obj.as_bytes()), ("a.mtl", b"newmtl wood\nKd 1 0 0")]);
    assert_eq!(color_at(&renamed.unwrap(), 0.2, 0.2), Color::RED);
}

#[test]
fn a_missing_or_unreadable_texture_leaves_the_colour_and_a_warning() {
    for name in
        ["lost.png", "b.mtl", "https://example.invalid/black.dds", r"\\server.invalid\black.dds"]
    {
        let model = with_material(&format!("Kd 0 1 0\nmap_Kd {name}"));
        assert_eq!(color_at(&model, 0.2, 0.2), Color::GREEN);
        assert_mentions(&model.warnings()[0], &["a.obj", "Material #25", name]);
    }
}

#[test]
fn an_error_names_the_line() {
    let cases = [
        ("f 1 2 4", "the index 4 is out of range"),
        ("f 1 2 -4", "the index -4 is out of range"),
        ("f 0 1 2", "the index 0 is out of range"),
        ("f 1/-3 2/1 3/1", "1 `vt` lines"),
        ("f 1 2 three", "`three` is not a corner"),
        ("v 1,5 0 0", "`1,5 0 0`"),
        (&format!("f{}", " 1".repeat(10_001)), "10000 corners"),
    ];
    for (line, cause) in cases {
        let error = try_load(&format!("{CORNERS}vt 0 \\\n0\n{line}")).unwrap_err();
        assert_mentions(error, &["a.obj: line 6: ", cause]);
    }
    assert_mentions(try_load(CORNERS).unwrap_err(), &["no triangles"]);
}
