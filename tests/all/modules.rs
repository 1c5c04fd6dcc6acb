//! No two modules of the world crate import each other in a circle.
//!
//! Any two that lie side by side count, at any depth and with all that is inside them. A name counts
//! for the module that defines it, however it is re-exported. A folder's files may use its `mod.rs`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

type ModulePath = Vec<String>;
type Graph = BTreeMap<ModulePath, BTreeSet<ModulePath>>;

/// Each path that a file spells, with `a::{b, c}` as `a::b` and `a::c`.
fn paths_in(tokens: TokenStream, prefix: &[String], paths: &mut Vec<ModulePath>) {
    let (mut path, mut colons, mut is_in_macro) = (ModulePath::new(), 0, false);
    for token in tokens.into_iter().map(Some).chain([None]) {
        let goes_on = std::mem::take(&mut colons);
        match token {
            Some(TokenTree::Punct(mark)) if mark.as_char() == ':' => colons = goes_on + 1,
            Some(TokenTree::Ident(name)) if goes_on == 2 => path.push(name.to_string()),
            Some(TokenTree::Group(list))
                if goes_on == 2 && list.delimiter() == Delimiter::Brace =>
            {
                paths_in(list.stream(), &std::mem::take(&mut path), paths);
            }
            other => {
                paths.extend((path.len() > 1).then(|| std::mem::take(&mut path)));
                path.clear();
                match &other {
                    // `$crate` is for the code that a macro writes in another crate.
                    Some(TokenTree::Ident(name)) if !is_in_macro => {
                        path = [prefix, &[name.to_string()]].concat()
                    }
                    Some(TokenTree::Group(inner)) => paths_in(inner.stream(), &[], paths),
                    _ => {}
                }
                is_in_macro =
                    matches!(other, Some(TokenTree::Punct(mark)) if mark.as_char() == '$');
            }
        }
    }
}

#[derive(Default)]
struct Crate(BTreeMap<ModulePath, Vec<ModulePath>>);

impl Crate {
    fn add(&mut self, module: &[&str], source: &str) {
        let paths = self.0.entry(module.iter().map(|&name| name.into()).collect()).or_default();
        let without_tests = source.split("#[cfg(test)]").next().unwrap();
        paths_in(without_tests.parse().unwrap(), &[], paths);
    }

    fn add_folder(&mut self, folder: &Path, module: &[&str]) {
        for entry in folder.read_dir().unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_stem().unwrap().to_str().unwrap();
            let inner = [module, &[name]].concat();
            if path.is_dir() {
                self.add_folder(&path, &inner);
            } else {
                let module = if ["mod", "lib"].contains(&name) { module } else { &inner };
                self.add(module, &std::fs::read_to_string(&path).unwrap());
            }
        }
    }

    /// The module that defines what `path` means in `module`.
    fn resolve(&self, module: &[String], path: &[String], hops_left: u32) -> ModulePath {
        let Some((name, rest)) = path.split_first() else { return module.into() };
        let child = [module, &path[..1]].concat();
        let is_import = |known: &&ModulePath| known.last() == Some(name) && hops_left > 0;
        match name.as_str() {
            "crate" => self.resolve(&[], rest, hops_left),
            "super" => self.resolve(&module[..module.len() - 1], rest, hops_left),
            _ if self.0.contains_key(&child) => self.resolve(&child, rest, hops_left),
            _ => {
                let sources = self.0[module].iter().filter(is_import);
                let mut homes = sources.map(|source| self.resolve(module, source, hops_left - 1));
                homes.find(|home| home != module).unwrap_or(module.into())
            }
        }
    }

    fn imports(&self) -> Graph {
        let mut graph = Graph::new();
        for (module, paths) in &self.0 {
            for path in paths.iter().filter(|path| ["crate", "super"].contains(&path[0].as_str())) {
                let home = self.resolve(module, path, 4);
                if let Some(depth) = module.iter().zip(&home).position(|(a, b)| a != b) {
                    graph.entry(module[..=depth].into()).or_default().insert(home[..=depth].into());
                }
            }
        }
        graph
    }

    /// The modules that lead back to themselves.
    fn in_circles(&self) -> Vec<String> {
        let graph = self.imports();
        let leads_back = |start: &&ModulePath| {
            let (mut seen, mut next) = (BTreeSet::new(), vec![*start]);
            while let Some(module) = next.pop() {
                next.extend(
                    graph.get(module).into_iter().flatten().filter(|&import| seen.insert(import)),
                );
            }
            seen.contains(start)
        };
        graph.keys().filter(leads_back).map(|module| module.join("::")).collect()
    }
}

#[test]
fn no_two_modules_of_the_world_import_each_other() {
    let mut world = Crate::default();
    world.add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/world/src"), &[]);
    assert!(world.imports()[&vec!["ctx".to_owned()]].contains(&vec!["world".to_owned()]));
    assert_eq!(world.in_circles(), [""; 0]);
}

#[test]
fn a_circle_is_found_through_a_re_export_and_inside_a_folder() {
    let mut example = Crate::default();
    example.add(&[], "pub use a::{A, x::X}; pub use c::C;");
    example.add(&["a"], "use crate::{b::B, C};");
    example.add(&["a", "x"], "use super::{A, y::Y};");
    example.add(&["a", "y"], "fn f() { crate::X::new() }");
    example.add(&["b"], "use crate::A;");
    example.add(&["c"], "macro_rules! m { () => { $crate::A } }");
    assert_eq!(example.in_circles(), ["a", "a::x", "a::y", "b"]);
}
