//! Joins JavaScript modules into one script.
//!
//! A page that holds its whole script cannot run with a part of another version. The modules then
//! share one scope, so their top-level names must differ, and each `import` must be one line.

macro_rules! from_page {
    ($($name:literal),* $(,)?) => { [$(($name, include_str!(concat!("../page/", $name)))),*] };
}

const MODULES: &[(&str, &str)] = &from_page![
    "controls.js",
    "download.js",
    "events.js",
    "files.js",
    "gamepads.js",
    "host.js",
    "index.js",
    "kept.js",
    "keyboard.js",
    "old-site.js",
    "page.js",
    "pointer.js",
    "saves.js",
    "screen.js",
    "sound.js",
    "typing.js",
    "versions.js",
    "visit.js",
    "worker.js",
];

/// The module `name`, after all the modules that it imports.
pub fn joined(name: &'static str) -> String {
    let mut script = String::new();
    append(name, &mut Vec::new(), &mut script);
    script
}

fn append(name: &'static str, seen: &mut Vec<&str>, script: &mut String) {
    if seen.contains(&name) {
        return;
    }
    seen.push(name);
    let (_, text) = MODULES.iter().find(|(it, _)| *it == name).expect("every module is listed");
    for import in text.lines().filter_map(imported_module) {
        append(import, seen, script);
    }
    for line in text.lines().filter(|line| imported_module(line).is_none()) {
        script.extend([line.strip_prefix("export ").unwrap_or(line), "\n"]);
    }
}

fn imported_module(line: &str) -> Option<&str> {
    line.strip_prefix("import ")?.split_once("\"./")?.1.strip_suffix("\";")
}
