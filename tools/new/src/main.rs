//! Starts a GameLib project: a small game that runs, with a picture, a tune and a test.

#![forbid(unsafe_code)]

mod origin;

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;

use origin::Origin;

const EXAMPLES: &str = "\
Examples:
  gamelib-new pong                     then: cd pong && cargo run
  gamelib-new maze --3d                a 3D game
  gamelib-new pong --path ../gamelib   on a checkout that you can change";
/// Cargo reserves these names, or a new project already depends on a package of that name.
const TAKEN_NAMES: [&str; 7] =
    ["build", "deps", "examples", "incremental", "test", "gamelib", "gamelib-raster"];

/// Make a folder with a small GameLib game in it, to turn into your own
#[derive(Parser)]
#[command(name = "gamelib-new", version, after_help = EXAMPLES)]
struct Arguments {
    /// A new or empty folder. Its name is the game's
    folder: PathBuf,
    /// GameLib's git repository [default: where this program was installed from]
    #[arg(long, value_name = "URL")]
    git: Option<String>,
    /// A checkout of GameLib
    #[arg(long, value_name = "DIR", conflicts_with = "git")]
    path: Option<PathBuf>,
    /// Start with a 3D game
    #[arg(long = "3d")]
    is_3d: bool,
}

/// The parts in which the two starting games differ.
struct Template {
    /// The game's name in `source`, in lower case.
    name: &'static str,
    source: &'static str,
    features: &'static str,
    keys: &'static str,
}

const CATCH: Template = Template {
    name: "catch",
    source: include_str!("../template/src/main.rs"),
    features: r#""codecs""#,
    keys: "Press Left and Right to move the basket.",
};
const COLLECT: Template = Template {
    name: "collect",
    source: include_str!("../template/src/main_3d.rs"),
    features: r#""3d", "codecs""#,
    keys: "Press the arrow keys to walk and to turn, and Space to jump.",
};

fn main() -> ExitCode {
    match create(Arguments::parse()) {
        Ok(advice) => {
            writeln!(std::io::stdout(), "{advice}").ok();
            ExitCode::SUCCESS
        }
        Err(problem) => {
            writeln!(std::io::stderr(), "error: {problem}").ok();
            ExitCode::FAILURE
        }
    }
}

fn create(Arguments { folder, git, path, is_3d }: Arguments) -> Result<String, String> {
    let failed = |cause: std::io::Error| format!("{}: {cause}", folder.display());
    let name = name_of(&std::path::absolute(&folder).map_err(failed)?)?;
    if folder
        .read_dir()
        .is_ok_and(|mut entries| entries.any(|it| it.is_ok_and(|it| it.file_name() != ".git")))
    {
        return Err(format!("{} is not empty: name a new folder", folder.display()));
    }
    let origin = match (git, path) {
        (Some(url), _) => Origin::Git { url, reference: None },
        (_, Some(path)) => Origin::checkout(&path)?,
        _ => Origin::of_this_program()?,
    };
    let template = if is_3d { COLLECT } else { CATCH };
    let manifest = include_str!("../template/manifest.toml")
        .replace("{name}", &name)
        .replace("{features}", template.features)
        .replace("{library}", &origin.dependency());
    let read_me = include_str!("../template/README.md")
        .replace("{name}", &name)
        .replace("{keys}", template.keys)
        .replace("{web}", &origin.install_arguments("web"))
        .replace("{package}", &origin.install_arguments("package"));
    // Two people who both make a `pong` must not share their players' saves.
    let save_name = format!("{name}-{:06x}", RandomState::new().hash_one(0) >> 40);
    let game = template.source.replace(&format!("{}-000000", template.name), &save_name);
    let game = game.replace(&format!("{:?}", template.name), &format!("{name:?}"));
    for (file, contents) in [
        ("Cargo.toml", manifest.as_bytes()),
        ("README.md", read_me.as_bytes()),
        (".gitignore", b"/target/\n/site/\n/dist/\n"),
        ("src/main.rs", game.as_bytes()),
        ("assets/star.png", include_bytes!("../template/assets/star.png")),
        ("assets/tune.mml", include_bytes!("../template/assets/tune.mml")),
    ] {
        let path = folder.join(file);
        std::fs::create_dir_all(path.with_file_name("")).map_err(failed)?;
        std::fs::write(path, contents).map_err(failed)?;
    }
    Ok(format!(
        "Made {}. In that folder, `cargo run` plays it, and README.md says more.",
        folder.display()
    ))
}

/// The folder's name as Cargo wants a package's: `My Game` becomes `my-game`.
fn name_of(folder: &Path) -> Result<String, String> {
    let name =
        folder.file_name().unwrap_or_default().to_string_lossy().to_lowercase().replace(' ', "-");
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    if !name.starts_with(|c: char| c.is_ascii_alphabetic()) || !name.chars().all(is_allowed) {
        Err(format!("{name:?} cannot name a game: begin with a letter, and use a-z, 0-9, - and _"))
    } else if TAKEN_NAMES.contains(&&*name) {
        Err(format!("Cargo cannot build a game called {name:?}: choose another name"))
    } else {
        Ok(name)
    }
}
