//! Writes the site: an index page, the licence notices, and one folder for each game with its page
//! and its WebAssembly module.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;

use gamelib::{Error, Image, Result};
use html_escape::encode_double_quoted_attribute;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;

use crate::build::Game;
use crate::{app, script};

const STYLE: &str = include_str!("../page/style.css");
/// The scripts that the pages of an old site load, if a visitor's browser still has those pages.
const OLD_SCRIPTS: [&str; 2] = ["host.js", "offline.js"];
/// The characters that must be percent-encoded in a URL.
const URL_ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'/');
/// Every page that we write contains this text. We never overwrite a page without it, because the
/// user wrote that page.
const GENERATOR_TAG: &str = r#"<meta name="generator" content="gamelib-web">"#;

/// A page, and the files that it uses.
#[derive(Hash)]
struct Page {
    /// The page's folder. It is empty for the index page, and otherwise ends with a slash.
    folder: String,
    /// The HTML, which still has placeholders for the contents, the style and the script.
    html: String,
    script: String,
    files: Vec<(String, Vec<u8>)>,
    module: Option<Vec<u8>>,
}

/// The description of a page's version. `page/versions.js` reads it and explains the fields.
#[derive(Serialize)]
struct Contents<'a> {
    version: &'a str,
    root: &'a str,
    folders: &'a [String],
    files: Vec<String>,
    module: Option<(usize, u32)>,
}

pub fn write(games: &[Game], notices: &str, folder: &Path) -> Result<()> {
    let index = folder.join("index.html");
    if index.exists() && !String::from_utf8_lossy(&read(&index)?).contains(GENERATOR_TAG) {
        return Err(Error::in_file(
            &index,
            "this page is not ours to replace: name another folder with -o",
        ));
    }
    let pictures = games.iter().map(picture_of).collect::<Result<Vec<_>>>()?;
    let mut pages = Vec::new();
    for (game, picture) in games.iter().zip(&pictures) {
        pages.push(game_page(game, picture)?);
    }
    let folders = Vec::from_iter(pages.iter().map(|page| link(&page.folder)));
    pages.push(index_page(games, &pictures, notices)?);
    let version = BuildHasherDefault::<DefaultHasher>::default().hash_one((&pages, STYLE));

    write_with_folders(&folder.join("worker.js"), script::joined("worker.js").as_bytes())?;
    for page in &pages {
        page.write(&format!("{version:016x}"), &folders, &folder.join(&page.folder))?;
    }
    for name in OLD_SCRIPTS {
        write_with_folders(&folder.join(name), include_bytes!("../page/old-page.js"))?;
    }
    let folder = folder.display();
    gamelib::text::print(&format!(
        "Wrote {folder}. To try it: python3 -m http.server -d {folder}\n"
    ))
}

impl Page {
    /// Writes the page's files. The HTML is written last, because a server may be serving the
    /// folder at the same time.
    fn write(&self, version: &str, folders: &[String], folder: &Path) -> Result<()> {
        self.files
            .iter()
            .try_for_each(|(name, bytes)| write_with_folders(&folder.join(name), bytes))?;
        if let Some(module) = &self.module {
            write_with_folders(&folder.join("game.wasm"), module)?;
        }
        let contents = Contents {
            version,
            root: if self.folder.is_empty() { "." } else { ".." },
            folders,
            files: self.files.iter().map(|(name, bytes)| file_link(name, bytes)).collect(),
            module: self.module.as_ref().map(|module| (module.len(), crc32fast::hash(module))),
        };
        let contents = serde_json::to_string(&contents).expect("it has only text and numbers");
        let html = self.html.replace("{contents}", &contents).replace("{style}", STYLE);
        write_with_folders(
            &folder.join("index.html"),
            html.replace("{script}", &self.script).as_bytes(),
        )
    }
}

fn picture_of(Game { title, picture, .. }: &Game) -> Result<Image> {
    picture.as_ref().map_or_else(|| Ok(app::monogram(title)), Image::load)
}

fn game_page(game: &Game, picture: &Image) -> Result<Page> {
    let Game { name, title, about, module, several_files, .. } = game;
    let picker = if *several_files { r#"type="file" multiple"# } else { r#"type="file""# };
    let html = include_str!("../page/game.html").replace(r#"type="file""#, picker);
    Ok(Page {
        folder: format!("{name}/"),
        html: html.replace("{title}", &escaped(title)).replace("{about}", &escaped(about)),
        script: script::joined("host.js"),
        files: app::files(title, picture, "..")?,
        module: Some(read(module)?),
    })
}

fn index_page(games: &[Game], pictures: &[Image], notices: &str) -> Result<Page> {
    let mut files = app::files("Games", &app::monogram("Games"), ".")?;
    // The byte-order mark tells a browser that the file is UTF-8, even if the server does not say
    // so.
    files.push(("NOTICES.txt".into(), format!("\u{FEFF}{notices}").into_bytes()));
    let mut cards = String::new();
    for (Game { name, title, about, .. }, picture) in games.iter().zip(pictures) {
        let (picture_name, png) = (format!("{name}/picture.png"), picture.to_png()?);
        let (folder, image) = (link(name), file_link(&picture_name, &png));
        let (title, about) = (escaped(title), escaped(about));
        cards += &format!(
            "<a href=\"{folder}/index.html\"><img src=\"{image}\" alt=\"\">\
             <h2>{title}</h2><p>{about}</p><small></small></a>\n"
        );
        files.push((picture_name, png));
    }
    let html = include_str!("../page/index.html").replace("{cards}", &cards);
    let script = script::joined("index.js");
    Ok(Page { folder: String::new(), html, script, files, module: None })
}

fn link(name: &str) -> String {
    utf8_percent_encode(name, URL_ESCAPED).to_string()
}

/// Returns a URL that contains the file's checksum, so that a cache never returns another version
/// of the file.
fn file_link(name: &str, bytes: &[u8]) -> String {
    format!("{}?v={}", link(name), crc32fast::hash(bytes))
}

/// Escapes text for HTML. Braces are escaped too, so that a title cannot contain a placeholder.
fn escaped(text: &str) -> String {
    encode_double_quoted_attribute(text).replace('{', "&#123;")
}

fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).map_err(|cause| Error::in_file(path, cause))
}

fn write_with_folders(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    std::fs::create_dir_all(folder).map_err(|cause| Error::in_file(folder, cause))?;
    gamelib::write_file(path, bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contents of the index and of the game's page, in a site of one game.
    fn contents_for(title: &str, module: &str) -> [serde_json::Value; 2] {
        let folder = tempfile::tempdir().unwrap();
        let game = Game {
            name: "pong".into(),
            title: title.into(),
            about: String::new(),
            module: folder.path().join("built.wasm"),
            picture: None,
            several_files: false,
        };
        std::fs::write(&game.module, module).unwrap();
        write(&[game], "", folder.path()).unwrap();
        ["index.html", "pong/index.html"].map(|name| {
            let page = std::fs::read_to_string(folder.path().join(name)).unwrap();
            assert_eq!(page.matches("</script").count(), 2, "a script must not end early");
            let (_, json) = page.split_once(r#"type="application/json">"#).unwrap();
            serde_json::from_str(json.split_once("</script>").unwrap().0).unwrap()
        })
    }

    #[test]
    fn a_page_holds_the_size_and_the_crc_32_of_its_module() {
        let [_, page] = contents_for("{script} {contents}", "123456789");
        // The check value that defines CRC-32.
        assert_eq!(page["module"], serde_json::json!([9, 0xCBF4_3926_u32]));
    }

    #[test]
    fn every_page_has_a_new_version_exactly_when_something_changed() {
        let versions = |title, module| contents_for(title, module).map(|it| it["version"].clone());
        let [index, page] = versions("Pong", "one");
        assert_eq!(index, page);
        assert_eq!(versions("Pong", "one")[0], index);
        assert_ne!(versions("Pong", "two")[0], index);
        assert_ne!(versions("Ping", "one")[0], index);
    }
}
