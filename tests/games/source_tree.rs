//! The docs match the code.

use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let found = |path: PathBuf| match path.file_name().unwrap().to_str().unwrap() {
        "target" | "node_modules" => Vec::new(),
        _ if path.is_dir() => files(&path, extension),
        name => Vec::from_iter(name.ends_with(extension).then(|| path.clone())),
    };
    entries.flat_map(found).collect()
}

fn read(path: &Path) -> String {
    std::fs::read_to_string(path).unwrap()
}

fn docs() -> impl Iterator<Item = (PathBuf, String)> {
    let pages = files(&root().join("docs"), ".md").into_iter().chain([root().join("README.md")]);
    pages.map(|path| (path.clone(), read(&path)))
}

#[test]
fn every_rust_block_in_the_docs_is_a_doctest_or_an_excerpt_of_a_compiled_file() {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let sources = Vec::from_iter(
        ["gamelib", "tools/new"]
            .iter()
            .flat_map(|it| files(&root().join(it), ".rs"))
            .map(|path| squeezed(&read(&path))),
    );
    let doctests = read(&root().join("tools/doctests/pages.rs"));
    let mut excerpts = 0;
    for (path, text) in docs() {
        let name = path.strip_prefix(root()).unwrap().to_str().unwrap().replace('\\', "/");
        let is_doctested = doctests.contains(&format!("\"../../{name}\""));
        for block in text.split("```rust").skip(1).map(|rest| rest.split("```").next().unwrap()) {
            let (attributes, code) = block.split_once('\n').unwrap();
            if is_doctested && !attributes.contains("ignore") {
                continue;
            }
            assert!(
                sources.iter().any(|source| source.contains(&squeezed(code))),
                "no compiled file contains this block of {name}:\n{code}"
            );
            excerpts += 1;
        }
    }
    assert!(excerpts >= 12);
}

#[test]
fn every_link_in_the_docs_leads_to_a_file() {
    for (path, text) in docs() {
        for link in text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap()) {
            assert!(
                link.starts_with("http") || path.with_file_name(link).exists(),
                "{path:?}: {link}"
            );
        }
    }
}

#[test]
fn every_chapters_example_is_under_120_lines() {
    let examples = files(&root().join("gamelib/examples"), ".rs");
    let chapters = Vec::from_iter(
        examples
            .iter()
            .filter(|path| path.file_name().unwrap().as_encoded_bytes()[0].is_ascii_digit()),
    );
    assert_eq!(chapters.len(), 23);
    for path in chapters {
        assert!(read(path).lines().count() < 120, "{path:?}");
    }
}

#[test]
fn the_benchmark_makes_every_drawing_call() {
    let benchmark = read(&root().join("tools/bench/src/ours.rs"));
    // These methods return nothing, but they are not 2D drawing calls.
    let others = ["in_parallel", "draw_scene"];
    let mut calls = Vec::new();
    for path in files(&root().join("gamelib/src"), ".rs") {
        for item in syn::parse_file(&read(&path)).unwrap().items {
            if let syn::Item::Impl(block) = item
                && let syn::Type::Path(name) = &*block.self_ty
                && name.path.segments.iter().any(|it| it.ident == "Canvas")
            {
                for item in block.items {
                    if let syn::ImplItem::Fn(method) = item
                        && matches!(method.vis, syn::Visibility::Public(_))
                        && matches!(method.sig.output, syn::ReturnType::Default)
                    {
                        calls.push(method.sig.ident.to_string());
                    }
                }
            }
        }
    }
    assert!(calls.iter().any(|call| call == "blit"));
    calls.retain(|call| {
        !others.contains(&&call[..]) && !benchmark.contains(&format!("canvas.{call}("))
    });
    assert!(calls.is_empty(), "tools/bench/src/ours.rs never calls {calls:?}");
}

#[test]
fn the_two_model_games_are_short_and_use_nothing_of_the_other_games() {
    for (game, limit) in [("bomber", 1500), ("duel", 2000)] {
        let mut paths = files(&root().join("games/src").join(game), ".rs");
        paths.retain(|path| !path.ends_with("tests.rs"));
        paths.push(root().join(format!("games/src/bin/{game}.rs")));
        let code = String::from_iter(paths.iter().map(|path| read(path)));
        assert!((1000..limit).contains(&code.lines().count()), "{game}: {}", code.lines().count());
        assert_eq!(
            code.matches("crate::").count(),
            code.matches(&format!("crate::{game}::")).count()
        );
    }
}
