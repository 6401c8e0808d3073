//! The folder of pages: an index, the licences' notices, and for each game a folder with its page
//! and its module.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;

use gamelib::{Error, Image, Result};
use html_escape::encode_double_quoted_attribute as escaped;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::app;
use crate::build::Game;

macro_rules! from_page {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../page/", $name)))),*] };
}

const SHARED: [(&str, &str); 13] = from_page![
    "controls.js",
    "events.js",
    "files.js",
    "gamepads.js",
    "host.js",
    "keyboard.js",
    "offline.js",
    "page.js",
    "pointer.js",
    "screen.js",
    "sound.js",
    "style.css",
    "typing.js"
];
/// What an address cannot hold as it is.
const SPECIAL: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'/');
/// Every index page of ours has this, so that one of the user's own is never replaced.
const MARK: &str = r#"<meta name="generator" content="gamelib-web">"#;

pub fn write(games: &[Game], notices: &str, folder: &Path) -> Result<()> {
    let index = folder.join("index.html");
    if index.exists() && !String::from_utf8_lossy(&read(&index)?).contains(MARK) {
        return Err(Error::in_file(
            &index,
            "this page is not ours to replace: name another folder with -o",
        ));
    }
    let mut files = BTreeMap::from(SHARED.map(|(name, text)| (name.to_string(), text.into())));
    // The mark tells a browser that it is UTF-8, whatever the server says.
    files.insert("NOTICES.txt".into(), format!("\u{FEFF}{notices}").into_bytes());
    for game in games {
        let in_folder = |(name, bytes)| (format!("{}/{name}", game.name), bytes);
        files.extend(files_of(game)?.into_iter().map(in_folder));
    }
    let cards: String = games.iter().map(card).collect();
    let page = include_str!("../page/index.html").replace("{cards}", &cards);
    files.insert("index.html".into(), page.into());
    files.extend(app::files("Games", &app::monogram("Games"), ".")?);
    files.insert("worker.js".into(), worker(&files).into());
    files.iter().try_for_each(|(name, bytes)| put(&folder.join(name), bytes))?;
    let folder = folder.display();
    gamelib::text::print(&format!(
        "Wrote {folder}. To try it: python3 -m http.server -d {folder}\n"
    ))
}

fn files_of(Game { title, about, module, picture, .. }: &Game) -> Result<Vec<(String, Vec<u8>)>> {
    let picture = picture.as_ref().map_or_else(|| Ok(app::monogram(title)), Image::load)?;
    let module = read(module)?;
    // Braces are escaped too, so that a title cannot name another gap in the page.
    let text = |text: &str| escaped(text).replace('{', "&#123;");
    let page = include_str!("../page/game.html").replace("{bytes}", &module.len().to_string());
    let page = page.replace("{title}", &text(title)).replace("{about}", &text(about));
    let mut files = app::files(title, &picture, "..")?;
    files.push(("index.html".into(), page.into()));
    files.push(("picture.png".into(), picture.to_png()?));
    files.push(("game.wasm".into(), module));
    Ok(files)
}

fn card(Game { name, title, about, .. }: &Game) -> String {
    let (link, title, about) = (utf8_percent_encode(name, SPECIAL), escaped(title), escaped(about));
    format!(
        "<a href=\"{link}/index.html\"><img src=\"{link}/picture.png\" alt=\"\">\
         <h2>{title}</h2><p>{about}</p></a>\n"
    )
}

/// The service worker, with the files that it may keep and a version that changes when any does.
fn worker(files: &BTreeMap<String, Vec<u8>>) -> String {
    let version = BuildHasherDefault::<DefaultHasher>::default().hash_one(files).to_string();
    let links = files.keys().map(|name| utf8_percent_encode(name, SPECIAL).to_string());
    let site = serde_json::json!({ "version": version, "files": Vec::from_iter(links) });
    include_str!("../page/worker.js").replace(r#"{ version: "", files: [] }"#, &site.to_string())
}

fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).map_err(|cause| Error::in_file(path, cause))
}

fn put(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    std::fs::create_dir_all(folder).map_err(|cause| Error::in_file(folder, cause))?;
    gamelib::write_file(path, bytes)
}
