//! Tests simple conversions, and how files and folders are handled.

use ddsfile::D3DFormat::A8R8G8B8;
use gamelib::Image;
use image::{ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};

use crate::common::*;

#[test]
fn png_to_argb8_to_png_loses_nothing_not_even_colour_under_transparency() {
    let folder = Folder::with(&noise());
    assert_eq!(folder.run(0, &["png2dds", "a.png"]), "a.png -> a.dds\n");
    assert_eq!(folder.run(0, &["dds2png", "a.dds", "-o", "back.png", "--quiet"]), "");
    assert!(folder.picture("back.png") == noise());

    let theirs = ddsfile::Dds::read(&folder.read("a.dds")[..]).unwrap();
    assert_eq!((theirs.get_d3d_format(), theirs.get_width()), (Some(A8R8G8B8), 37));
    let bgra = Vec::from_iter(noise().pixels().flat_map(|&Rgba([r, g, b, a])| [b, g, r, a]));
    assert_eq!(theirs.data, bgra);
}

#[test]
fn compressed_formats_keep_the_picture_and_its_brightness() {
    let folder = Folder::with(&gradient());
    for (format, name) in [("dxt1", "DXT1"), ("BC3", "DXT5"), ("bc7", "DX10_BC7_UNORM")] {
        folder.run(0, &["png2dds", "a.png", "--format", format, "--mipmaps", "--force"]);
        let expected = format!("format: {name}\nwidth: 62\nheight: 30\nmip-levels: 6\n");
        assert_eq!(folder.info("a.dds")[..expected.len()], expected);
        let decoded = rgba(&Image::load(folder.path("a.dds")).unwrap());
        let mean = |bytes: &[u8]| difference(bytes, &vec![0; bytes.len()]).1;
        assert!(difference(&decoded, &gradient()).1 < 1.5);
        assert!((mean(&decoded) - mean(&gradient())).abs() < 0.5);
    }
}

#[test]
fn mip_maps_have_no_dark_fringe() {
    let triangle = |x, y| Rgba(if x > y { [255, 200, 0, 255] } else { [0; 4] });
    let folder = Folder::with(&RgbaImage::from_fn(21, 16, triangle));
    folder.silent("png2dds a.png --mipmaps");
    for mip in (1..5).map(|level| folder.decode("a.dds", 0, level)) {
        assert!(mip.pixels().all(|texel| matches!(texel.0, [.., 0] | [255, 200, 0, _])));
    }
    folder.fails(1, "dds2png a.dds --mip 5 -o b.png", &["the last is 4"]);
}

#[test]
fn alpha_comes_from_a_grey_picture_or_a_colour_key() {
    let folder = Folder::new();
    let magenta = RgbImage::from_fn(2, 1, |x, _| Rgb([255, x as u8, 255]));
    folder.write("a.bmp", &encoded(magenta, ImageFormat::Bmp));
    folder.save("grey.png", &solid(2, 1, [90, 90, 90, 255]));
    folder.save("large.png", &noise());
    folder.run(0, &["png2dds", "a.bmp", "--alpha-from", "grey.png", "--color-key", "#ff00ff"]);
    assert_eq!(Image::load(folder.path("a.dds")).unwrap().pixels(), [0x00FF_00FF, 0x5AFF_01FF]);
    folder.fails(1, "png2dds large.png --alpha-from grey.png", &["37×21"]);
    folder.run(2, &["png2dds", "a.bmp", "--color-key", "pink"]);
}

#[test]
fn a_folder_keeps_its_tree_whatever_its_files_are_called_and_one_bad_file_stops_nothing() {
    let folder = Folder::new();
    for name in ["art/HERO.PNG", "art/나무 그림/really a png.jpg", "art/x/v1.2.png"] {
        folder.save(name, &noise());
    }
    folder.write("art/notes.txt", b"not a picture");
    folder.write("art/bad.png", b"not a picture");
    let words = ["bad.png: not a DDS, PNG, JPEG or BMP", "1 failed, 3 converted"];
    folder.fails(1, "png2dds art -o out", &words);
    let outputs = ["out/HERO.dds", "out/x/v1.2.dds", "out/나무 그림/really a png.dds"];
    assert_eq!(folder.files()[5..], outputs);
}

#[test]
fn an_output_without_an_extension_is_a_folder_in_which_several_folders_keep_their_names() {
    let folder = Folder::new();
    ["a/x.png", "b/x.png"].iter().for_each(|name| folder.save(name, &noise()));
    folder.run(0, &["png2dds", "a", "b", "-o", "both"]);
    folder.run(0, &["png2dds", "a/x.png", "-o", "one"]);
    folder.run(0, &["png2dds", "a/x.png", "-o", "x.tex"]);
    assert_eq!(folder.files()[2..], ["both/a/x.dds", "both/b/x.dds", "one/x.dds", "x.tex"]);
}

#[test]
fn an_output_with_the_extension_of_another_kind_of_picture_is_refused() {
    let folder = Folder::with(&noise());
    for name in ["result.png", "result.JPG", "result.exr", "result.ktx2"] {
        folder.fails(2, &format!("png2dds a.png -o {name}"), &[name, ".dds"]);
    }
    assert_eq!(folder.files(), ["a.png"]);
}

#[test]
fn nothing_is_overwritten_without_force_and_an_input_never() {
    let folder = Folder::with(&noise());
    folder.write("a.dds", b"precious");
    folder.save("misnamed.dds", &noise());
    folder.fails(1, "png2dds a.png", &["--force"]);
    folder.fails(1, "png2dds a.png -o ./a.png --force", &["would replace the input"]);
    folder.run(1, &["png2dds", "misnamed.dds", "--force"]);
    let files = ["a.dds", "a.png", "misnamed.dds"].map(|name| folder.read(name));
    assert_eq!(files, [b"precious".into(), png(&noise()), png(&noise())]);
    folder.run(0, &["png2dds", "a.png", "--force"]);
    assert!(folder.read("a.dds").starts_with(b"DDS "));
}

#[test]
fn two_inputs_with_one_output_are_caught_before_anything_is_written() {
    let folder = Folder::new();
    let inputs = ["a.png", "z.bmp", "z.png"];
    inputs.iter().for_each(|name| folder.save(name, &noise()));
    folder.fails(1, "png2dds .", &["would both become"]);
    folder.fails(1, "png2dds a.png z.png -o one.dds", &["would both become"]);
    assert_eq!(folder.files(), inputs);
}

#[test]
fn a_file_that_lacks_some_pixels_is_an_error_and_leaves_no_output() {
    let photo = image::DynamicImage::from(gradient()).into_rgb8();
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Bmp] {
        let (whole, folder) = (encoded(photo.clone(), format), Folder::new());
        assert!(Image::decode(&[&whole[..], b"trailing bytes"].concat()).is_ok());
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
        folder.fails(1, "png2dds wide.png", &["wide.png: 16385×1 is too large"]);
    }
}

#[test]
fn ddsinfo_reports_a_bad_file_and_goes_on() {
    let folder = Folder::with(&noise());
    folder.run(0, &["png2dds", "a.png"]);
    folder.fails(1, "ddsinfo a.png a.dds", &["a.png: not a DDS file", "format: A8R8G8B8"]);
}

#[test]
#[ignore = "needs GAMELIB_TESTDATA"]
fn public_pictures_come_through_png2dds_and_our_loader_as_expected() {
    let (images, folder) = (testdata("images"), Folder::new());
    let manifest = std::fs::read_to_string(images.join("MANIFEST.tsv")).unwrap();
    assert!(manifest.lines().count() > 60);
    for row in manifest.lines().skip(1).map(|row| Vec::from_iter(row.split('\t'))) {
        let name = row[0];
        folder.printed(0, &format!("png2dds @images/{name} -o out.dds --force"));
        let ours = folder.decode("out.dds", 0, 0);
        assert_eq!([ours.width().to_string(), ours.height().to_string()], row[2..4], "{name}");
        let (most, mean) =
            difference(&ours, &image::open(images.join(row[1])).unwrap().into_rgba8());
        let (kind, allowed) = row[4].split_once(':').unwrap();
        let found = if kind == "max" { most } else { mean };
        assert!(found <= allowed.parse().unwrap(), "{name}: {most}, {mean}");
    }
}

#[test]
fn a_folder_run_ends_with_what_was_converted_skipped_and_failed() {
    let folder = Folder::new();
    ["art/a.png", "art/b.PSD", "art/c.psd", "art/README"]
        .iter()
        .for_each(|it| folder.save(it, &noise()));
    let summary = "1 converted, 3 skipped (2 .psd, 1 without an extension), 0 failed\n";
    assert!(folder.run(0, &["png2dds", "art"]).ends_with(summary));
    // The second run must not take the first run's output as an input. A PNG is preferred to a TGA.
    folder.write("art/a.tga", &encoded(gradient(), ImageFormat::Tga));
    folder.warns("png2dds art --force", &["a.tga", "a.png"]);
    folder.warns("png2dds art -o art/out", &["a.tga"]);
    folder.warns("png2dds art -o art/out --force", &["a.tga"]);
    assert!(folder.decode("art/out/a.dds", 0, 0) == noise());
    assert!(!folder.path("art/out/out").exists());
}

#[test]
fn every_kind_of_picture_is_read_and_written_as_its_extension_says() {
    let folder = Folder::with(&noise());
    folder.silent("png2dds a.png");
    for name in ["b.TGA", "c.webp", "d.tif", "e.bmp"] {
        folder.silent(&format!("dds2png a.dds -o in/{name}"));
        assert!(folder.picture(&format!("in/{name}")) == noise(), "{name}");
    }
    folder.write("in/f.DDS", &folder.read("a.dds"));
    folder.silent("png2dds in -o out");
    for name in ["b", "c", "d", "e", "f"] {
        assert!(folder.read(&format!("out/{name}.dds")) == folder.read("a.dds"), "{name}");
    }
    folder.warns("dds2png a.dds -o a.jpg", &["a.dds", "alpha is dropped"]);
    folder.fails(2, "dds2png a.dds -o a.psd", &[".tga"]);
    for name in ["b.TGA", "c.webp", "d.tif"] {
        let whole = folder.read(&format!("in/{name}"));
        folder.write(name, &whole[..whole.len() / 2]);
        folder.fails(1, &format!("png2dds {name}"), &[name]);
    }
}

#[test]
fn the_fourth_byte_of_a_plain_bmp_is_alpha_unless_it_is_0_everywhere() {
    let folder = Folder::new();
    for (height, alphas, expected) in
        [(2, [0, 9], [9, 0]), (-2, [0, 9], [0, 9]), (2, [0, 0], [255, 255])]
    {
        let header = [62, 0, 54, 40, 1, height, 32 << 16 | 1, 0, 8, 0, 0, 0, 0_i32];
        let (header, pixels) = (header.map(i32::to_le_bytes), alphas.map(|it| [1, 2, 3, it]));
        folder.write("a.bmp", &[b"BM", header.as_flattened(), pixels.as_flattened()].concat());
        folder.silent("png2dds a.bmp --force");
        assert_eq!(*folder.decode("a.dds", 0, 0), expected.map(|it| [3, 2, 1, it]).concat());
    }
}

#[test]
fn frames_that_are_left_out_are_warned_of_and_can_be_chosen() {
    let (folder, mut gif) = (Folder::new(), Vec::new());
    let colors = [[255, 0, 0, 255], [0, 0, 255, 255]].map(|it| solid(2, 2, it));
    image::codecs::gif::GifEncoder::new(&mut gif)
        .encode_frames(colors.clone().map(image::Frame::new))
        .unwrap();
    folder.write("a.gif", &gif);
    folder.warns("png2dds a.gif", &["a.gif", "--frame"]);
    folder.silent("png2dds a.gif --frame 1 -o b.dds");
    assert_eq!([folder.decode("a.dds", 0, 0), folder.decode("b.dds", 0, 0)], colors);
    folder.fails(1, "png2dds a.gif --frame 2 -f", &["no frame 2"]);
}

#[test]
fn ddsinfo_reads_only_the_header() {
    let folder = Folder::with(&RgbaImage::new(4, 4));
    folder.silent("png2dds a.png --format bc7 --srgb --premultiply");
    folder.patch("a.dds", |file| file[140..144].copy_from_slice(&(1_u32 << 28).to_le_bytes()));
    let expected = "layers: 268435456\ndepth: 1\nkind: array\nheader: dx10\nsrgb: yes\nalpha-mode: premultiplied\n";
    assert!(folder.info("a.dds").ends_with(expected));
    // The whole array has 4 GiB. The file is sparse, so it takes almost no disk space.
    #[cfg(target_os = "linux")]
    {
        let file = std::fs::File::options().write(true).open(folder.path("a.dds")).unwrap();
        file.set_len(148 + (1 << 32)).unwrap();
        assert!(
            folder
                .run(0, &["sh", "-c", "ulimit -v 200000 && exec ddsinfo a.dds"])
                .ends_with(expected)
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_picture_that_cannot_fit_in_memory_is_named_and_stops_nothing() {
    let folder = Folder::with_file("in/small.png", &png(&noise()));
    let mut large = encoded(RgbImage::new(1, 1), ImageFormat::Bmp);
    large[18..26].copy_from_slice([16_000_u32.to_le_bytes(); 2].as_flattened());
    folder.write("in/large.bmp", &large);
    let limited = "ulimit -v 1000000 && RAYON_NUM_THREADS=2 exec png2dds in";
    let printed = folder.run(1, &["sh", "-c", limited]);
    assert_mentions(&printed, &["large.bmp: it needs about", "1 converted"]);
}

#[test]
#[cfg(unix)]
fn a_volume_may_have_more_slices_than_the_system_allows_open_files() {
    let folder = Folder::new();
    let mut volume = folder.noisy_dds("a.dds", "l8")[..128].to_vec();
    (volume[24], volume[28], volume[114]) = (60, 1, 0x20);
    volume.extend((0..60 * 37 * 21).map(|it| it as u8));
    folder.write("a.dds", &volume);
    folder.silent("dds2png a.dds --all -o edit");
    folder.run(0, &["sh", "-c", "ulimit -n 30 && exec png2dds edit --like a.dds"]);
    assert!(folder.read("edit/a.dds") == volume);
}

/// Whether the folder `out` holds any file that is not a DDS file.
#[cfg(unix)]
fn has_temporary_file(folder: &Folder) -> bool {
    let mut files = folder.path("out").read_dir().into_iter().flatten().flatten();
    files.any(|it| it.path().extension().is_none_or(|extension| extension != "dds"))
}

/// Sends a signal to `png2dds` while it has a temporary file in `out`. Returns the signal that
/// ended the program.
#[cfg(unix)]
fn interrupt_a_write(folder: &Folder, signal: i32) -> Option<i32> {
    use std::os::unix::process::ExitStatusExt;
    if !folder.path("in").exists() {
        folder.write("in/a.bmp", &encoded(RgbImage::new(256, 256), ImageFormat::Bmp));
        for name in (0..300).map(|it| format!("in/{it}.bmp")) {
            std::fs::hard_link(folder.path("in/a.bmp"), folder.path(&name)).unwrap();
        }
    }
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_png2dds"));
    command.current_dir(folder.path("")).args(["in", "-qf", "--format", "rgba32f", "-o", "out"]);
    let mut child = command.spawn().unwrap();
    let id = child.id();
    let send = |signal: &str| folder.run(0, &["sh", "-c", &format!("kill -{signal} {id}")]);
    // We pause the program first, so that it cannot finish the file before the signal arrives.
    loop {
        while !has_temporary_file(folder) {
            assert!(child.try_wait().unwrap().is_none(), "it ended before it was seen writing");
        }
        send("STOP");
        if has_temporary_file(folder) {
            break;
        }
        send("CONT");
    }
    send(&format!("{signal} {id}; kill -CONT"));
    child.wait().unwrap().signal()
}

#[test]
#[cfg(unix)]
fn ctrl_c_while_a_file_is_written_leaves_no_temporary_one() {
    const SIGINT: i32 = 2;
    let folder = Folder::new();
    for _ in 0..3 {
        assert_eq!(interrupt_a_write(&folder, SIGINT), Some(SIGINT));
        assert!(!has_temporary_file(&folder));
    }
}

#[test]
#[cfg(unix)]
fn what_a_closed_terminal_or_a_kill_leaves_is_gone_after_the_next_run() {
    const SIGHUP: i32 = 1;
    const SIGKILL: i32 = 9;
    let folder = Folder::new();
    for signal in [SIGHUP, SIGKILL] {
        interrupt_a_write(&folder, signal);
        folder.silent("png2dds in/a.bmp -f -o out");
        assert!(!has_temporary_file(&folder));
    }
}
