//! `png2dds`, `dds2png` and `ddsinfo`, as a user runs them.

use std::path::{Path, PathBuf};
use std::process::Command;

use gamelib::{Dds, Image, Random};
use image::{ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use tempfile::TempDir;

/// An empty folder to run the tools in.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    fn files(&self) -> Vec<String> {
        let entries =
            walkdir::WalkDir::new(self.0.path()).sort_by_file_name().into_iter().flatten();
        let name = |path: &Path| {
            path.strip_prefix(self.0.path()).unwrap().to_str().unwrap().replace('\\', "/")
        };
        entries.filter(|entry| entry.path().is_file()).map(|entry| name(entry.path())).collect()
    }

    /// Runs a program, checks its exit status, and gives all that it printed.
    #[track_caller]
    fn run(&self, status: i32, command: &[&str]) -> String {
        let ours = Path::new(env!("CARGO_BIN_EXE_png2dds")).with_file_name(command[0]);
        let program = if command[0].contains("dds") { ours } else { command[0].into() };
        let output =
            Command::new(program).args(&command[1..]).current_dir(self.0.path()).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(status), "{printed}");
        printed
    }
}

fn encoded(picture: impl Into<image::DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    picture.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn png(picture: &RgbaImage) -> Vec<u8> {
    encoded(picture.clone(), ImageFormat::Png)
}

fn noise() -> RgbaImage {
    let mut random = Random::new(1);
    RgbaImage::from_fn(37, 21, |x, _| {
        Rgba((random.bits() as u32 & if x < 9 { 0xFF_FFFF } else { !0 }).to_le_bytes())
    })
}

fn gradient() -> RgbaImage {
    RgbaImage::from_fn(62, 30, |x, y| Rgba([4 * x as u8, 100 + y as u8, 200 - 2 * x as u8, 255]))
}

fn rgba(image: &Image) -> Vec<u8> {
    image.pixels().iter().flat_map(|pixel| pixel.rotate_left(8).to_be_bytes()).collect()
}

/// The greatest and the mean difference.
fn difference(first: &[u8], second: &[u8]) -> (f64, f64) {
    assert_eq!(first.len(), second.len());
    let each = || first.iter().zip(second).map(|(a, b)| f64::from(a.abs_diff(*b)));
    (each().fold(0.0, f64::max), each().sum::<f64>() / first.len() as f64)
}

#[test]
fn png_to_argb8_to_png_loses_nothing_not_even_colour_under_transparency() {
    let folder = Folder::new();
    folder.write("a.png", &png(&noise()));
    assert_eq!(folder.run(0, &["png2dds", "a.png"]), "a.png -> a.dds\n");
    assert_eq!(folder.run(0, &["dds2png", "a.dds", "-o", "back.png", "--quiet"]), "");
    assert!(image::open(folder.path("back.png")).unwrap().into_rgba8() == noise());

    let theirs = ddsfile::Dds::read(&folder.read("a.dds")[..]).unwrap();
    assert_eq!(
        (theirs.get_d3d_format(), theirs.get_width()),
        (Some(ddsfile::D3DFormat::A8R8G8B8), 37)
    );
    assert_eq!(
        theirs.data,
        Vec::from_iter(noise().pixels().flat_map(|&Rgba([r, g, b, a])| [b, g, r, a]))
    );
}

#[test]
fn compressed_formats_keep_the_picture_and_its_brightness() {
    let folder = Folder::new();
    folder.write("a.png", &png(&gradient()));
    for (format, name) in [("dxt1", "DXT1"), ("BC3", "DXT5"), ("bc7", "DX10_BC7_UNORM")] {
        folder.run(0, &["png2dds", "a.png", "--format", format, "--mipmaps", "--force"]);
        let info = folder.run(0, &["ddsinfo", "a.dds"]);
        assert!(
            info.contains(&format!("format: {name}\nwidth: 62\nheight: 30\nmip-levels: 6\n")),
            "{info}"
        );
        let decoded = rgba(&Image::load(folder.path("a.dds")).unwrap());
        let mean = |bytes: &[u8]| {
            bytes.iter().map(|&byte| f64::from(byte)).sum::<f64>() / bytes.len() as f64
        };
        assert!(
            difference(&decoded, &gradient()).1 < 1.5
                && (mean(&decoded) - mean(&gradient())).abs() < 0.5
        );
    }
}

#[test]
fn mip_maps_have_no_dark_fringe() {
    let folder = Folder::new();
    folder.write(
        "a.png",
        &png(&RgbaImage::from_fn(21, 16, |x, y| {
            Rgba(if x > y { [255, 200, 0, 255] } else { [0; 4] })
        })),
    );
    folder.run(0, &["png2dds", "a.png", "--mipmaps"]);
    let bytes = folder.read("a.dds");
    let dds = Dds::parse(&bytes).unwrap();
    for level in 1..5 {
        assert!(
            dds.decode(level)
                .unwrap()
                .pixels()
                .iter()
                .all(|&pixel| pixel >> 24 == 0 || pixel << 8 == 0xFFC8_0000)
        );
    }
    assert!(
        folder.run(1, &["dds2png", "a.dds", "--mip", "5", "-o", "b.png"]).contains("the last is 4")
    );
}

#[test]
fn alpha_comes_from_a_grey_picture_or_a_colour_key() {
    let folder = Folder::new();
    folder.write(
        "a.bmp",
        &encoded(RgbImage::from_fn(2, 1, |x, _| Rgb([255, x as u8, 255])), ImageFormat::Bmp),
    );
    folder.write("grey.png", &png(&RgbaImage::from_pixel(2, 1, Rgba([90, 90, 90, 255]))));
    folder.write("large.png", &png(&noise()));
    folder.run(0, &["png2dds", "a.bmp", "--alpha-from", "grey.png", "--color-key", "#ff00ff"]);
    assert_eq!(Image::load(folder.path("a.dds")).unwrap().pixels(), [0x00FF_00FF, 0x5AFF_01FF]);
    assert!(folder.run(1, &["png2dds", "large.png", "--alpha-from", "grey.png"]).contains("37×21"));
    folder.run(2, &["png2dds", "a.bmp", "--color-key", "pink"]);
}

#[test]
fn a_folder_keeps_its_tree_whatever_its_files_are_called_and_one_bad_file_stops_nothing() {
    let folder = Folder::new();
    for name in ["art/HERO.PNG", "art/나무 그림/really a png.jpg", "art/x/v1.2.png"] {
        folder.write(name, &png(&noise()));
    }
    folder.write("art/notes.txt", b"not a picture");
    folder.write("art/bad.png", b"not a picture");
    let printed = folder.run(1, &["png2dds", "art", "-o", "out"]);
    assert!(
        printed.contains("bad.png: not a DDS, PNG, JPEG or BMP")
            && printed.contains("1 failed, 3 converted")
    );
    assert_eq!(
        folder.files()[5..],
        ["out/HERO.dds", "out/x/v1.2.dds", "out/나무 그림/really a png.dds"]
    );
}

#[test]
fn an_output_without_an_extension_is_a_folder_in_which_several_folders_keep_their_names() {
    let folder = Folder::new();
    ["a/x.png", "b/x.png"].iter().for_each(|name| folder.write(name, &png(&noise())));
    folder.run(0, &["png2dds", "a", "b", "-o", "both"]);
    folder.run(0, &["png2dds", "a/x.png", "-o", "one"]);
    folder.run(0, &["png2dds", "a/x.png", "-o", "x.tex"]);
    assert_eq!(folder.files()[2..], ["both/a/x.dds", "both/b/x.dds", "one/x.dds", "x.tex"]);
}

#[test]
fn nothing_is_overwritten_without_force_and_an_input_never() {
    let folder = Folder::new();
    folder.write("a.png", &png(&noise()));
    folder.write("a.dds", b"precious");
    folder.write("misnamed.dds", &png(&noise()));
    assert!(folder.run(1, &["png2dds", "a.png"]).contains("--force"));
    assert!(
        folder
            .run(1, &["png2dds", "a.png", "-o", "./a.png", "--force"])
            .contains("would replace the input")
    );
    folder.run(1, &["png2dds", "misnamed.dds", "--force"]);
    assert_eq!(
        [folder.read("a.dds"), folder.read("a.png"), folder.read("misnamed.dds")],
        [b"precious".into(), png(&noise()), png(&noise())]
    );
    folder.run(0, &["png2dds", "a.png", "--force"]);
    assert!(folder.read("a.dds").starts_with(b"DDS "));
}

#[test]
fn two_inputs_with_one_output_are_caught_before_anything_is_written() {
    let folder = Folder::new();
    let inputs = ["a.png", "z.bmp", "z.png"];
    inputs.iter().for_each(|name| folder.write(name, &png(&noise())));
    assert!(folder.run(1, &["png2dds", "."]).contains("would both become"));
    assert!(
        folder
            .run(1, &["png2dds", "a.png", "z.png", "-o", "one.dds"])
            .contains("would both become")
    );
    assert_eq!(folder.files(), inputs);
}

#[test]
fn a_file_cut_off_anywhere_is_an_error_and_leaves_no_output() {
    let photo = image::DynamicImage::from(gradient()).into_rgb8();
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Bmp] {
        let (whole, folder) = (encoded(photo.clone(), format), Folder::new());
        assert!(Image::decode(&[&whole[..], b"trailing bytes"].concat()).is_ok());
        assert!(
            (0..whole.len()).all(|length| Image::decode(&whole[..length]).is_err()),
            "{format:?}"
        );
        folder.write("cut.png", &whole[..whole.len() * 3 / 4]);
        assert!(folder.run(1, &["png2dds", "cut.png"]).contains("is cut short"), "{format:?}");
        assert_eq!(folder.files(), ["cut.png"]);
    }
}

#[test]
fn a_picture_past_the_limit_is_refused_from_its_header() {
    let wide = RgbImage::new(16_385, 1);
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Bmp] {
        let (folder, whole) = (Folder::new(), encoded(wide.clone(), format));
        folder.write("wide.png", &whole[..whole.len() - 20]);
        assert!(
            folder.run(1, &["png2dds", "wide.png"]).contains("wide.png: 16385×1 is too large"),
            "{format:?}"
        );
    }
}

#[test]
fn ddsinfo_reports_a_bad_file_and_goes_on() {
    let folder = Folder::new();
    folder.write("a.png", &png(&noise()));
    folder.run(0, &["png2dds", "a.png"]);
    let printed = folder.run(1, &["ddsinfo", "a.png", "a.dds"]);
    assert!(printed.contains("a.png: not a DDS file") && printed.contains("format: A8R8G8B8"));
}

#[test]
#[ignore = "needs GAMELIB_TESTDATA"]
fn public_pictures_come_through_png2dds_and_our_loader_as_expected() {
    let testdata = std::env::var_os("GAMELIB_TESTDATA").expect("GAMELIB_TESTDATA is not set");
    let (images, folder) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(testdata).join("images"),
        Folder::new(),
    );
    let manifest = std::fs::read_to_string(images.join("MANIFEST.tsv")).unwrap();
    assert!(manifest.lines().count() > 60);
    for row in manifest.lines().skip(1).map(|row| Vec::from_iter(row.split('\t'))) {
        folder.run(
            0,
            &["png2dds", images.join(row[0]).to_str().unwrap(), "-o", "out.dds", "--force"],
        );
        let ours = Image::load(folder.path("out.dds")).unwrap();
        assert_eq!([ours.width().to_string(), ours.height().to_string()], row[2..4], "{}", row[0]);
        let (most, mean) =
            difference(&rgba(&ours), &image::open(images.join(row[1])).unwrap().into_rgba8());
        let (kind, allowed) = row[4].split_once(':').unwrap();
        assert!(
            if kind == "max" { most } else { mean } <= allowed.parse().unwrap(),
            "{}: {most}, {mean}",
            row[0]
        );
    }
}

#[test]
#[ignore = "needs Debian's python3-pil and ImageMagick"]
fn pillow_and_imagemagick_read_what_we_write() {
    let folder = Folder::new();
    folder.write("a.png", &png(&noise()));
    let pillow = "from PIL import Image; Image.open('a.dds').convert('RGBA').save('theirs.png')";
    let readers: [&[&str]; 2] =
        [&["/usr/bin/python3", "-c", pillow], &["convert", "a.dds[0]", "png32:theirs.png"]];
    // ImageMagick 6 has no BC7. Both readers round block colours more coarsely than we do.
    for (format, readers, most) in [
        ("argb8", &readers[..], 0.0),
        ("bc1", &readers, 3.0),
        ("bc3", &readers, 3.0),
        ("bc7", &readers[..1], 0.0),
    ] {
        for (reader, extra) in
            readers.iter().flat_map(|reader| [(reader, "--quiet"), (reader, "--mipmaps")])
        {
            folder.run(0, &["png2dds", "a.png", "--force", "--format", format, extra]);
            folder.run(0, reader);
            let theirs = image::open(folder.path("theirs.png")).unwrap().into_rgba8();
            let apart = difference(&rgba(&Image::load(folder.path("a.dds")).unwrap()), &theirs).0;
            assert!(apart <= most, "{format} by {}: {apart}", reader[0]);
        }
    }
}
