//! Helpers that run the tools in a temporary folder, and make pictures for them.

use std::path::{Path, PathBuf};
use std::process::Command;

use gamelib::{Dds, Image, Random};
use image::{ImageFormat, Rgba, RgbaImage};
use tempfile::TempDir;

/// An empty folder to run the tools in.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Creates a folder that holds one file.
    pub fn with_file(name: &str, bytes: &[u8]) -> Self {
        let folder = Self::new();
        folder.write(name, bytes);
        folder
    }

    /// Creates a folder that holds `picture` as `a.png`.
    pub fn with(picture: &RgbaImage) -> Self {
        Self::with_file("a.png", &png(picture))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: &[u8]) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// Changes the bytes of a file, and returns the new bytes.
    pub fn patch(&self, name: &str, change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
        let mut file = self.read(name);
        change(&mut file);
        self.write(name, &file);
        file
    }

    pub fn files(&self) -> Vec<String> {
        let entries =
            walkdir::WalkDir::new(self.0.path()).sort_by_file_name().into_iter().flatten();
        let name = |path: &Path| {
            path.strip_prefix(self.0.path()).unwrap().to_str().unwrap().replace('\\', "/")
        };
        entries.filter(|entry| entry.path().is_file()).map(|entry| name(entry.path())).collect()
    }

    pub fn save(&self, name: &str, picture: &RgbaImage) {
        self.write(name, &png(picture));
    }

    pub fn picture(&self, name: &str) -> RgbaImage {
        image::open(self.path(name)).unwrap().into_rgba8()
    }

    /// Decodes one picture of a DDS file with our loader.
    pub fn decode(&self, name: &str, index: usize, level: usize) -> RgbaImage {
        let image = Dds::parse(&self.read(name)).unwrap().decode_picture(index, level).unwrap();
        RgbaImage::from_raw(image.width() as u32, image.height() as u32, rgba(&image)).unwrap()
    }

    /// Writes a DDS file of 37×21 in which each mip level is separate noise, and returns its bytes.
    /// `options` must begin with the name of a format.
    pub fn noisy_dds(&self, name: &str, options: &str) -> Vec<u8> {
        self.save("black.png", &RgbaImage::from_pixel(37, 21, Rgba([0, 0, 0, 255])));
        self.warnings(&format!("png2dds black.png -f --mipmaps -o {name} --format {options}"));
        let mut random = Random::new(2);
        self.patch(name, |file| {
            let start = Dds::parse(file).unwrap().picture_bytes(0, 0).unwrap().start as usize;
            file[start..].fill_with(|| random.bits() as u8);
        })
    }

    /// Returns the output of `ddsinfo` without the file's name.
    pub fn info(&self, name: &str) -> String {
        self.run(0, &["ddsinfo", name]).split_once('\n').unwrap().1.into()
    }

    /// Runs a command line, checks its exit status, and returns everything that it printed. The line
    /// has no quotes. In a word that begins with `@`, the `@` stands for the folder of public files.
    #[track_caller]
    pub fn printed(&self, status: i32, line: &str) -> String {
        let expand = |word: &str| {
            word.strip_prefix('@').map_or(word.into(), |it| testdata(it).display().to_string())
        };
        let words = Vec::from_iter(line.split_whitespace().map(expand));
        self.run(status, &Vec::from_iter(words.iter().map(String::as_str)))
    }

    /// The command must succeed. Returns its warnings.
    #[track_caller]
    pub fn warnings(&self, line: &str) -> Vec<String> {
        let printed = self.printed(0, line);
        printed.lines().filter_map(|it| it.strip_prefix("warning: ")).map(String::from).collect()
    }

    #[track_caller]
    pub fn silent(&self, line: &str) {
        assert_eq!(self.warnings(line), [""; 0]);
    }

    /// The command must give one warning, with all these `words`.
    #[track_caller]
    pub fn warns(&self, line: &str, words: &[&str]) {
        let warnings = self.warnings(line);
        assert_eq!(warnings.len(), 1, "{warnings:?}");
        assert_mentions(&warnings[0], words);
    }

    #[track_caller]
    pub fn fails(&self, status: i32, line: &str, words: &[&str]) {
        assert_mentions(&self.printed(status, line), words);
    }

    /// Works like `printed`, but takes the words of the command. A shell finds our programs by name.
    #[track_caller]
    pub fn run(&self, status: i32, command: &[&str]) -> String {
        let ours = Path::new(env!("CARGO_BIN_EXE_png2dds")).with_file_name("");
        let path = std::env::var_os("PATH").unwrap_or_default();
        let path = std::env::join_paths(std::iter::once(ours).chain(std::env::split_paths(&path)));
        let mut program = Command::new(command[0]);
        program.args(&command[1..]).env("PATH", path.unwrap()).current_dir(self.0.path());
        let output = program.output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(status), "{printed}");
        printed
    }
}

#[track_caller]
pub fn assert_mentions(text: &str, words: &[&str]) {
    assert!(words.iter().all(|it| text.contains(it)), "{words:?} are not all in {text}");
}

pub fn encoded(picture: impl Into<image::DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    picture.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

pub fn png(picture: &RgbaImage) -> Vec<u8> {
    encoded(picture.clone(), ImageFormat::Png)
}

pub fn solid(width: u32, height: u32, texel: [u8; 4]) -> RgbaImage {
    RgbaImage::from_pixel(width, height, Rgba(texel))
}

pub fn noise() -> RgbaImage {
    let mut random = Random::new(1);
    RgbaImage::from_fn(37, 21, |x, _| {
        Rgba((random.bits() as u32 & if x < 9 { 0xFF_FFFF } else { !0 }).to_le_bytes())
    })
}

pub fn gradient() -> RgbaImage {
    RgbaImage::from_fn(62, 30, |x, y| Rgba([4 * x as u8, 100 + y as u8, 200 - 2 * x as u8, 255]))
}

pub fn rgba(image: &Image) -> Vec<u8> {
    image.pixels().iter().flat_map(|pixel| pixel.rotate_left(8).to_be_bytes()).collect()
}

/// Returns the greatest difference and the mean difference.
pub fn difference(first: &[u8], second: &[u8]) -> (f64, f64) {
    assert_eq!(first.len(), second.len());
    let each = || first.iter().zip(second).map(|(a, b)| f64::from(a.abs_diff(*b)));
    (each().fold(0.0, f64::max), each().sum::<f64>() / first.len() as f64)
}

pub fn testdata(folder: &str) -> PathBuf {
    let testdata = std::env::var_os("GAMELIB_TESTDATA").expect("GAMELIB_TESTDATA is not set");
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(testdata).join(folder)
}
