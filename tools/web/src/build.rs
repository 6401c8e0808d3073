//! Having Cargo compile a package's binaries to WebAssembly.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use gamelib::{Error, Result};
use serde_json::Value;

const TARGET: &str = "wasm32-unknown-unknown";
/// Small and fast, whatever the package's own release profile says.
const SETTINGS: [&str; 5] = [
    "target.wasm32-unknown-unknown.rustflags=['-Ctarget-feature=+simd128']",
    "profile.release.lto=true",
    "profile.release.codegen-units=1",
    "profile.release.panic='abort'",
    "profile.release.strip=true",
];

pub struct Game {
    pub name: String,
    pub module: PathBuf,
    /// A PNG for the index page.
    pub picture: Option<PathBuf>,
}

/// Builds every binary of the package with its default features, or if its manifest has a
/// `[package.metadata.gamelib-web]` table, the binaries and features listed there.
pub fn games(folder: &Path) -> Result<Vec<Game>> {
    let manifest = folder.join("Cargo.toml");
    let manifest = manifest.canonicalize().map_err(|cause| Error::in_file(&manifest, cause))?;
    let metadata = cargo(&manifest, &["metadata", "--no-deps", "--format-version", "1"])?;
    let is_ours = |package: &&Value| {
        Path::new(text(&package["manifest_path"])).canonicalize().is_ok_and(|it| it == manifest)
    };
    let package = metadata.iter().flat_map(|it| items(&it["packages"])).find(is_ours);
    let package = package
        .ok_or_else(|| Error::in_file(&manifest, "it has no [package]: name a member's folder"))?;

    let listed = package["metadata"]["gamelib-web"].as_object();
    let binaries = items(&package["targets"]).filter(|target| target["kind"][0] == "bin");
    let mut games = Vec::new();
    for name in binaries.map(|target| text(&target["name"])) {
        let settings = match listed.map(|listed| listed.get(name)) {
            Some(None) => continue,
            settings => settings.flatten().unwrap_or(&Value::Null),
        };
        let features = Vec::from_iter(items(&settings["features"]).map(text)).join(",");
        let mut arguments = vec![
            "build",
            "--release",
            "--target",
            TARGET,
            "--package",
            text(&package["name"]),
            "--bin",
            name,
        ];
        arguments.extend(SETTINGS.into_iter().flat_map(|setting| ["--config", setting]));
        if settings["features"].is_array() {
            arguments.extend(["--no-default-features", "--features", &features]);
        }
        arguments.push("--message-format=json-render-diagnostics");
        let messages = cargo(&manifest, &arguments)?;
        let module = messages.iter().find_map(|message| message["executable"].as_str());
        let module =
            module.ok_or_else(|| Error::new(format!("cargo built no module for {name}")))?;
        let picture = settings["picture"].as_str().map(|path| folder.join(path));
        games.push(Game { name: name.into(), module: module.into(), picture });
    }
    if games.is_empty() {
        Err(Error::in_file(&manifest, "it has no binary to build"))
    } else {
        Ok(games)
    }
}

/// The JSON messages that a Cargo command prints.
fn cargo(manifest: &Path, arguments: &[&str]) -> Result<Vec<Value>> {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    let output = command
        .args(arguments)
        .arg("--manifest-path")
        .arg(manifest)
        .stderr(Stdio::inherit())
        .output();
    let output = output.map_err(|cause| Error::new(format!("cannot run cargo: {cause}")))?;
    if !output.status.success() {
        return Err(Error::new(format!(
            "cargo failed. If the target is missing, run: rustup target add {TARGET}"
        )));
    }
    Ok(serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter()
        .map_while(Result::ok)
        .collect())
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
