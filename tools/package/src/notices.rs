//! Collects the licence notices that must be distributed with a program.

use std::collections::{BTreeMap, BTreeSet};

use cargo_metadata::{DependencyKind, Package, PackageId};
use gamelib::{Error, Result};

use crate::project::Project;

const MIT: &str = include_str!("../licenses/mit.txt");
/// The `unifont` crate has the glyphs, but only the licence of its own code.
const UNIFONT: &str = include_str!("../licenses/unifont.txt");
/// The licence of the table of gamepads that GameLib contains.
const GAMEPADS: &str = "assets/gamepads/LICENSE";
const FILE_NAMES: [&str; 6] = ["LICENSE", "LICENCE", "UNLICENSE", "COPYING", "COPYRIGHT", "NOTICE"];
/// This is the file that we generate, so it must not be read as a licence.
const OUR_FILE: &str = "NOTICES.TXT";

/// The licence texts of all that is compiled into the project's package, or into any package of its
/// whole `workspace`. Crates with the same text share it.
pub fn notices(project: &Project, workspace: bool) -> Result<String> {
    let metadata = &project.metadata;
    let roots = if workspace {
        metadata.workspace_members.clone()
    } else {
        vec![project.package.id.clone()]
    };
    let mut users = BTreeMap::<String, BTreeSet<String>>::new();
    let mut add = |name: &str, text: &str| {
        users.entry(normalize_whitespace(text)).or_default().insert(name.into());
    };
    add(
        "Rust's standard library",
        &format!("Copyright (c) The Rust Project Contributors\n\n{MIT}"),
    );
    for package in linked(project, roots) {
        let is_own = metadata.workspace_members.contains(&package.id);
        for text in texts(package, is_own)? {
            add(&heading(package), &text);
        }
        let gamepads = package.manifest_path.with_file_name(GAMEPADS);
        if package.name == "gamelib-raster"
            && let Ok(text) = std::fs::read_to_string(gamepads)
        {
            add("SDL_GameControllerDB", &text);
        }
        if package.name == "unifont" {
            add("GNU Unifont", UNIFONT);
        }
    }
    let section = |(text, names): (String, BTreeSet<String>)| {
        format!("\n==== {} ====\n\n{text}\n", Vec::from_iter(names).join(", "))
    };
    let sections = String::from_iter(BTreeSet::from_iter(users.into_iter().map(section)));
    Ok(format!("This software may contain the following works, under these licences.\n{sections}"))
}

/// The packages in `waiting` and their dependencies, without build and test dependencies.
fn linked(project: &Project, mut waiting: Vec<PackageId>) -> Vec<&Package> {
    let (metadata, mut seen, mut linked) = (&project.metadata, BTreeSet::new(), Vec::new());
    while let Some(id) = waiting.pop() {
        let package = &metadata[&id];
        if !package.targets.iter().any(|target| target.is_proc_macro()) && seen.insert(id) {
            let dependencies = metadata.resolve.iter().flat_map(|graph| &graph[&package.id].deps);
            let normal = dependencies
                .filter(|it| it.dep_kinds.iter().any(|it| it.kind == DependencyKind::Normal));
            waiting.extend(normal.map(|dependency| dependency.pkg.clone()));
            linked.push(package);
        }
    }
    linked
}

/// The Mozilla licence asks that users are told where the source is.
fn heading(package: &Package) -> String {
    let Package { name, version, repository, .. } = package;
    match repository {
        _ if !license(package).contains("MPL") => name.to_string(),
        Some(repository) => format!("{name} (source: {repository})"),
        None => format!("{name} (source: version {version} of the crate `{name}`)"),
    }
}

fn license(package: &Package) -> &str {
    package.license.as_deref().unwrap_or_default()
}

/// Reads a crate's licence files. If the crate offers a choice, we take MIT, which is the shortest.
fn texts(package: &Package, is_own: bool) -> Result<Vec<String>> {
    let folder = package.manifest_path.with_file_name("").into_std_path_buf();
    let entries = folder.read_dir().map_err(|cause| Error::in_file(&folder, cause))?.flatten();
    let named =
        entries.map(|entry| (entry.file_name().to_string_lossy().to_uppercase(), entry.path()));
    let mut files = Vec::from_iter(named.filter(|(name, path)| {
        FILE_NAMES.iter().any(|start| name.starts_with(start)) && name != OUR_FILE && path.is_file()
    }));
    files.extend(package.license_file().map(|path| (String::new(), path.into())));
    let offers_mit = !license(package).contains(" AND ")
        && license(package).split([' ', '/', '(', ')']).any(|word| word == "MIT");
    if offers_mit && files.iter().any(|(name, _)| name.contains("MIT")) {
        files.retain(|(name, _)| name.contains("MIT") || name.starts_with("NOTICE"));
    }
    let read = |(_, path): (String, std::path::PathBuf)| {
        let bytes = std::fs::read(&path).map_err(|cause| Error::in_file(&path, cause))?;
        gamelib::text::decode_or(&bytes, "windows-1252")
            .ok_or_else(|| Error::in_file(&path, "it is not text"))
    };
    match files.is_empty() {
        false => files.into_iter().map(read).collect(),
        true if is_own => Ok(Vec::new()),
        true if offers_mit => {
            Ok(vec![format!("Copyright (c) the authors of {}\n\n{MIT}", package.name)])
        }
        true => {
            let (name, license) =
                (&package.name, package.license.as_deref().unwrap_or("no licence"));
            gamelib::text::print_error(&format!(
                "warning: {name} has no licence file; it states {license}"
            ));
            Ok(vec![format!("It has no licence file, and states: {license}")])
        }
    }
}

fn normalize_whitespace(text: &str) -> String {
    Vec::from_iter(text.lines().map(str::trim_end)).join("\n").trim_matches('\n').into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_linked_is_listed_with_its_own_text_and_what_only_builds_is_not() {
        let root = tempfile::tempdir().unwrap();
        let write = |name: &str, rest: &str, files: &[&str]| {
            let folder = root.path().join(name);
            std::fs::create_dir_all(folder.join("src")).unwrap();
            let manifest = format!("[package]\nname = '{name}'\nversion = '1.0.0'\n{rest}");
            std::fs::write(folder.join("Cargo.toml"), manifest).unwrap();
            for file in files.iter().chain(&["src/lib.rs"]) {
                std::fs::write(folder.join(file), format!("{file} of {name}")).unwrap();
            }
        };
        let both = ["LICENSE-MIT", "LICENSE-APACHE"];
        let needs = |kind, name| format!("[{kind}dependencies]\n{name}.path = '../{name}'\n");
        write("game", &[needs("", "either"), needs("build-", "builder")].concat(), &[]);
        write("either", &format!("license = 'MIT OR Apache-2.0'\n{}", needs("", "both")), &both);
        write("both", &format!("license = 'MIT AND Apache-2.0'\n{}", needs("", "bare")), &both);
        write("bare", &format!("license = 'MIT'\n{}", needs("", "mozilla")), &[]);
        let mozilla = "license = 'MPL-2.0'\nrepository = 'https://example.org/code'\n";
        write("mozilla", &[mozilla, &needs("", "homeless")].concat(), &["LICENSE"]);
        write("homeless", "license = 'MPL-2.0'", &["LICENSE"]);
        write("builder", "license = 'MIT'", &["LICENSE"]);
        let text = notices(&Project::open(&root.path().join("game"), &[]).unwrap(), false).unwrap();
        for (line, is_there) in [
            ("LICENSE-MIT of either", true),
            ("LICENSE-APACHE of either", false),
            ("LICENSE-MIT of both", true),
            ("LICENSE-APACHE of both", true),
            ("the authors of bare\n\nPermission is hereby granted", true),
            ("mozilla (source: https://example.org/code) ====\n\nLICENSE of mozilla", true),
            ("homeless (source: version 1.0.0 of the crate `homeless`)", true),
            ("builder", false),
        ] {
            assert_eq!(text.contains(line), is_there, "{line}");
        }
    }
}
