//! Joins JavaScript modules into one script.
//!
//! Each page contains its whole script, so it cannot load a part of another version. The joined
//! modules share one scope. So their top-level names must differ, and each `import` must be on one
//! line.

macro_rules! from_page {
    ($($name:literal),* $(,)?) => { [$(($name, include_str!(concat!("../page/", $name)))),*] };
}

const MODULES: &[(&str, &str)] = &from_page![
    "control-layout.js",
    "controls.js",
    "download.js",
    "events.js",
    "files.js",
    "gamepads.js",
    "glyphs.js",
    "host.js",
    "index.js",
    "kept-file.js",
    "keyboard.js",
    "offline-copy.js",
    "old-site.js",
    "page.js",
    "pointer-lock.js",
    "pointer.js",
    "saves.js",
    "screen.js",
    "sound.js",
    "thumb-stick.js",
    "typing.js",
    "updates.js",
    "versions.js",
    "worker.js",
];

/// Returns the module `name`, preceded by all the modules that it imports.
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
