//! Imports run one way: no folder of `src` may name one that stands above it. And outside `board`,
//! only a position is asked which links are legal.

use std::{fs, path::Path};

use syn::visit::{self, Visit};

/// From the top to the bottom, as in `docs/develop/architecture.md`.
const LAYERS: [&str; 28] = [
    "cli",
    "game/desktop",
    "game",
    "game/screens",
    "game/hud",
    "game/play",
    "game/view",
    "game/ui",
    "game/network",
    "game/input",
    "game/art",
    "game/shell",
    "client",
    "server",
    "store",
    "formats",
    "protocol",
    "editor",
    "review",
    "records",
    "seat",
    "music",
    "modes",
    "round",
    "deal",
    "solver",
    "board",
    "language",
];

/// Returns the layer's index, or `None` for the crate's root.
fn layer_of(module: &[String]) -> Option<usize> {
    let find = |depth| {
        LAYERS.iter().position(|layer| {
            Some(*layer) == module.get(..depth).map(|names| names.join("/")).as_deref()
        })
    };
    find(2).or(find(1))
}

/// Gathers every path that a file names from `crate` or `super`, outside its tests.
struct Imports {
    module: Vec<String>,
    prefix: Vec<String>,
    found: Vec<Vec<String>>,
    /// The calls of `Grid`'s methods that take a rule.
    grid_calls: Vec<String>,
}

impl Imports {
    fn note(&mut self, path: Vec<String>) {
        let ups = path.iter().take_while(|name| *name == "super").count();
        match path[0].as_str() {
            "crate" => self.found.push(path[1..].to_vec()),
            "super" => {
                self.found.push([&self.module[..self.module.len() - ups], &path[ups..]].concat())
            }
            _ => {}
        }
    }
}

impl Visit<'_> for Imports {
    fn visit_item_mod(&mut self, inner: &syn::ItemMod) {
        if inner.ident != "tests" {
            self.module.push(inner.ident.to_string());
            visit::visit_item_mod(self, inner);
            self.module.pop();
        }
    }

    fn visit_use_tree(&mut self, tree: &syn::UseTree) {
        use syn::UseTree::{Glob, Group, Name, Path, Rename};
        match tree {
            Path(path) => {
                self.prefix.push(path.ident.to_string());
                self.visit_use_tree(&path.tree);
                self.prefix.pop();
            }
            Name(syn::UseName { ident }) | Rename(syn::UseRename { ident, .. }) => {
                self.note([&self.prefix[..], &[ident.to_string()]].concat())
            }
            Glob(_) => self.note(self.prefix.clone()),
            Group(group) => group.items.iter().for_each(|item| self.visit_use_tree(item)),
        }
    }

    /// `Position`'s methods of these names have fewer arguments.
    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        let name = call.method.to_string();
        if let ("links" | "count_links", 1) | ("route", 3) = (name.as_str(), call.args.len()) {
            self.grid_calls.push(name);
        }
        visit::visit_expr_method_call(self, call);
    }

    /// `pub(crate)` and `pub(super)` import nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }
}

fn faults_in(module: &[String], source: &str) -> Vec<String> {
    let own = layer_of(module).unwrap_or_else(|| panic!("{module:?} needs a place in LAYERS"));
    let (prefix, found, grid_calls) = Default::default();
    let mut imports = Imports { module: module.to_vec(), prefix, found, grid_calls };
    imports.visit_file(&syn::parse_file(source).unwrap());
    let upward = imports.found.iter().filter(|path| layer_of(path).is_none_or(|layer| layer < own));
    let upward = upward.map(|path| format!("imports {}", path.join("::")));
    let calls = imports.grid_calls.iter().filter(|_| module[0] != "board");
    let calls = calls.map(|name| format!("calls Grid::{name}"));
    upward.chain(calls).map(|fault| format!("{} {fault}", module.join("::"))).collect()
}

fn check(path: &Path, mut module: Vec<String>) -> Vec<String> {
    match path.file_stem().unwrap().to_str().unwrap() {
        "tests" | "lib" | "main" | "build" | "desktop_files" => return Vec::new(),
        "src" | "mod" => {}
        name => module.push(name.to_owned()),
    }
    match path.extension() {
        Some(ending) if ending == "rs" => {
            return faults_in(&module, &fs::read_to_string(path).unwrap());
        }
        Some(_) => return Vec::new(),
        None => {}
    }
    fs::read_dir(path)
        .unwrap()
        .flat_map(|entry| check(&entry.unwrap().path(), module.clone()))
        .collect()
}

#[test]
fn no_folder_imports_from_one_above_it_or_asks_a_grid_what_is_legal() {
    assert_eq!(check(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Vec::new()), [""; 0]);
}

#[test]
fn an_upward_import_or_a_question_to_a_grid_is_found_however_it_is_written() {
    let module = ["game", "view", "line"].map(str::to_owned);
    let count = |source| faults_in(&module, source).len();
    assert_eq!(count("use crate::{board::Cell, game::{art::Hue, play::Board}};"), 1);
    assert_eq!(count("fn show(board: super::super::play::Board) {}"), 1);
    assert_eq!(count("fn open() { grid.links(rule).count() + position.links().count() }"), 1);
    assert_eq!(count("use super::Layout; use crate::game::ui::*;"), 0);
}
