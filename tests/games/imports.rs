//! Imports point one way. The source is parsed, so neither a comment nor a re-export can mislead.

use std::collections::{BTreeMap, BTreeSet};

use syn::visit::{self, Visit};

use crate::support::in_repository;

/// From the bottom up. A module may use only those in earlier layers.
const LAYERS: &[&[&str]] = &[
    &["error", "text", "color", "math", "random"],
    &["image", "json"],
    &["raster"],
    &["dds"],
    &["load"],
    &["font", "texture", "map"],
    &["three_d"],
    &["input", "clock", "audio"],
    &["replay"],
    &["actor"],
    &["inspect"],
    &["framework"],
    &["ui"],
    &["kit"],
    &["platform"],
    &["lib"],
];

const SHARED_BY_GAMES: [&str; 2] = ["text_file", "ui"];

/// A module's names from the crate's root down, such as `["raster", "canvas"]`.
type Name = Vec<String>;

/// What one file says, tests aside.
#[derive(Default)]
struct File {
    /// Each child module, and whether clippy forbids it pixels, keys and clocks.
    children: BTreeMap<String, bool>,
    /// The path behind each name that a `use` brings in.
    aliases: BTreeMap<String, Name>,
    /// Every path that it mentions, except in a re-export.
    paths: Vec<Name>,
}

fn has_attribute(attributes: &[syn::Attribute], name: &str, arguments: &str) -> bool {
    let mut lists = attributes.iter().filter_map(|it| it.meta.require_list().ok());
    lists.any(|it| it.path.is_ident(name) && it.tokens.to_string().replace(' ', "") == arguments)
}

fn flatten(tree: &syn::UseTree, above: &[String]) -> Vec<Name> {
    let then = |name: &syn::Ident| [above, &[name.to_string()]].concat();
    match tree {
        syn::UseTree::Path(path) => flatten(&path.tree, &then(&path.ident)),
        syn::UseTree::Name(syn::UseName { ident })
        | syn::UseTree::Rename(syn::UseRename { ident, .. }) => vec![then(ident)],
        syn::UseTree::Glob(_) => vec![above.to_vec()],
        syn::UseTree::Group(group) => {
            group.items.iter().flat_map(|it| flatten(it, above)).collect()
        }
    }
}

impl Visit<'_> for File {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if module.content.is_none() && !has_attribute(&module.attrs, "cfg", "test") {
            let is_guarded = has_attribute(&module.attrs, "deny", "clippy::disallowed_types");
            self.children.insert(module.ident.to_string(), is_guarded);
        }
    }

    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        for path in flatten(&import.tree, &[]) {
            self.aliases.insert(path[path.len() - 1].clone(), path.clone());
            if matches!(import.vis, syn::Visibility::Inherited) {
                self.paths.push(path);
            }
        }
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths
                .push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}

struct Crate(BTreeMap<Name, File>);

impl Crate {
    fn read(folder: &str) -> Self {
        let folder = in_repository(folder);
        let (mut files, mut waiting) = (BTreeMap::new(), vec![Name::new()]);
        while let Some(name) = waiting.pop() {
            let base = folder.join(name.join("/"));
            let places = [base.join("lib.rs"), base.join("mod.rs"), base.with_extension("rs")];
            let text = places.iter().find_map(|path| std::fs::read_to_string(path).ok());
            let mut file = File::default();
            file.visit_file(&syn::parse_file(&text.expect("a module's file")).unwrap());
            waiting.extend(
                file.children.keys().map(|child| [&name[..], std::slice::from_ref(child)].concat()),
            );
            files.insert(name, file);
        }
        Self(files)
    }

    /// The module that defines what `path` means in `from`; `None` if that is not in this crate.
    fn resolve(&self, from: &Name, path: &[String]) -> Option<Name> {
        let mut module = from.clone();
        for (step, segment) in path.iter().enumerate() {
            let file = &self.0[&module];
            match segment.as_str() {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                "self" => {}
                _ if file.children.contains_key(segment) => module.push(segment.clone()),
                _ if step == 0 => return None,
                // A macro is exported by a `use` of its bare name.
                _ => match file.aliases.get(segment).filter(|original| original.len() > 1) {
                    Some(original) => return self.resolve(&module, original),
                    None => break,
                },
            }
        }
        Some(module)
    }

    /// Each module, and another that it uses.
    fn imports(&self) -> BTreeSet<(Name, Name)> {
        let mut imports = BTreeSet::new();
        for (name, file) in &self.0 {
            let used = file.paths.iter().filter_map(|path| self.resolve(name, path));
            imports.extend(used.filter(|used| used != name).map(|used| (name.clone(), used)));
        }
        imports
    }
}

/// What is left after taking away, again and again, the imports that begin or end a chain.
fn cycles(mut imports: BTreeSet<(Name, Name)>) -> Vec<String> {
    loop {
        let (users, used): (BTreeSet<_>, BTreeSet<_>) = imports.iter().cloned().unzip();
        let count = imports.len();
        imports.retain(|(from, to)| used.contains(from) && users.contains(to));
        if imports.len() == count {
            let describe =
                |(from, to): (Name, Name)| format!("{} uses {}", from.join("/"), to.join("/"));
            return imports.into_iter().map(describe).collect();
        }
    }
}

fn name(path: &str) -> Name {
    path.split('/').map(String::from).collect()
}

#[test]
fn no_file_of_gamelib_imports_itself_by_way_of_others() {
    let mut imports = Crate::read("gamelib/src").imports();
    let found = cycles(imports.clone());
    assert!(found.is_empty(), "{found:#?}");

    // A planted circle is found, though the canvas reaches the kernel sets only by a re-export.
    imports.insert((name("raster/kernels/sets"), name("raster/canvas")));
    assert!(cycles(imports).contains(&"raster/canvas uses raster/kernels/sets".into()));
}

#[test]
fn no_import_in_gamelib_points_up_the_layers() {
    let layer = |module: &Name| {
        let top = module.first().map_or("lib", String::as_str);
        let layer = LAYERS.iter().position(|layer| layer.contains(&top));
        layer.unwrap_or_else(|| panic!("`{top}` has no layer"))
    };
    let imports = Crate::read("gamelib/src").imports();
    assert!(imports.contains(&(name("font"), name("raster/canvas"))));
    for (from, to) in imports.iter().filter(|(from, to)| from.first() != to.first()) {
        assert!(layer(to) < layer(from) || layer(to) == 0, "{from:?} uses {to:?}");
    }
}

#[test]
fn no_game_imports_another() {
    let imports = Crate::read("games/src").imports();
    assert!(imports.iter().any(|(from, to)| from[0] == "arcade" && to[0] == "tetris"));
    for (from, to) in imports.iter().filter(|(from, _)| from[0] != "arcade") {
        assert!(to[0] == from[0] || SHARED_BY_GAMES.contains(&&*to[0]), "{from:?} uses {to:?}");
    }
}

#[test]
fn clippy_keeps_pixels_keys_and_clocks_out_of_every_games_rules() {
    let games = Crate::read("games/src");
    let is_game = |name: &&String| *name != "arcade" && !SHARED_BY_GAMES.contains(&name.as_str());
    for game in games.0[&Name::new()].children.keys().filter(is_game) {
        assert_eq!(games.0[&name(game)].children.get("rules"), Some(&true), "{game}");
    }
}
