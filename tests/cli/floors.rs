//! The code keeps to the floors that docs/architecture.md lists, and has no circles.

use crate::support::in_repo;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// The parts of a path from the crate's root, such as `["script", "link", "Compiled"]`.
type Name = Vec<String>;
/// Which of a folder's files and folders use which.
type Graph = BTreeMap<String, BTreeSet<String>>;

#[test]
fn each_floor_uses_only_those_listed_before_it() {
    let graphs = graphs(&read_crate());
    for (folder, heading) in [("", "## The floors"), ("script", "## Inside `script`")] {
        let floors = listed_floors(heading);
        let graph = &graphs[folder];
        assert!(floors.keys().eq(graph.keys()), "{heading} should list {:?}", graph.keys());
        for (user, used) in graph {
            for used in used {
                assert!(floors[used] < floors[user], "`{user}` may not use `{used}`");
            }
        }
    }
}

#[test]
fn no_files_or_folders_use_each_other_in_a_circle() {
    assert_eq!(circles(&read_crate()), [""; 0]);
}

#[test]
fn a_circle_is_found_through_groups_and_names_that_are_passed_on() {
    let sources = [
        ("", "mod a; mod b; mod c; pub use a::First; pub use c::*;"),
        ("a", "use crate::{b::{self, Second}}; pub struct First;"),
        ("b", "pub struct Second(super::Third); // crate::a"),
        ("c", "use super::First as Other; pub struct Third;"),
    ];
    let modules = sources.map(|(name, text)| (split(name), Module::read(&split(name), text)));
    assert_eq!(circles(&modules.into()), ["src/: a b c"]);
}

/// The row of each name in the first column of the table under a heading.
fn listed_floors(heading: &str) -> BTreeMap<String, usize> {
    let page = std::fs::read_to_string(in_repo("docs/architecture.md")).unwrap();
    let lines = page.lines().skip_while(|line| *line != heading);
    let rows = lines.skip_while(|line| !line.starts_with('|')).take_while(|line| !line.is_empty());
    let mut floors = BTreeMap::new();
    for (floor, row) in rows.enumerate() {
        let names = row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2);
        floors.extend(names.map(|name| (name.to_string(), floor)));
    }
    floors
}

fn circles(modules: &BTreeMap<Name, Module>) -> Vec<String> {
    let mut found = Vec::new();
    for (folder, mut graph) in graphs(modules) {
        // What nothing uses, or what uses nothing, is in no circle.
        loop {
            let before = graph.clone();
            graph.retain(|name, used| {
                used.iter().any(|used| before.contains_key(used))
                    && before.values().any(|used| used.contains(name))
            });
            if graph.len() == before.len() {
                break;
            }
        }
        if !graph.is_empty() {
            found.push(format!("src/{folder}: {}", Vec::from_iter(graph.into_keys()).join(" ")));
        }
    }
    found
}

/// A graph for each folder. What a folder's own `mod.rs` defines is common to all that is in it.
fn graphs(modules: &BTreeMap<Name, Module>) -> BTreeMap<String, Graph> {
    let mut graphs = BTreeMap::<String, Graph>::new();
    for (name, module) in modules {
        if let Some((last, folder)) = name.split_last() {
            graphs.entry(folder.join("/")).or_default().entry(last.clone()).or_default();
        }
        for home in module.paths.iter().map(|path| home_of(path, modules)) {
            if let Some(depth) = name.iter().zip(&home).position(|(ours, theirs)| ours != theirs) {
                let graph = graphs.entry(name[..depth].join("/")).or_default();
                graph.entry(name[depth].clone()).or_default().insert(home[depth].clone());
            }
        }
    }
    graphs
}

/// The module that defines what `path` names, through any `use` that passes it on.
fn home_of(path: &[String], modules: &BTreeMap<Name, Module>) -> Name {
    let depth = (0..=path.len()).rfind(|&depth| modules.contains_key(&path[..depth])).unwrap();
    let (name, rest) = path.split_at(depth);
    let Some((item, rest)) = rest.split_first() else { return name.to_vec() };
    let module = &modules[name];
    // A name from another crate reads as if it were under this module.
    let is_ours = |source: &&Name| {
        !source.starts_with(name) || source.get(..=depth).is_some_and(|it| modules.contains_key(it))
    };
    if let Some(source) = module.imports.get(item).filter(is_ours) {
        return home_of(&[source, rest].concat(), modules);
    }
    let defines_it = |glob: &&Name| modules.get(*glob).is_some_and(|it| it.items.contains(item));
    module.globs.iter().find(defines_it).map_or(name, Vec::as_slice).to_vec()
}

#[derive(Default)]
struct Module {
    /// Every path that it names.
    paths: Vec<Name>,
    /// What each `use` brings in, by the name that it has here.
    imports: BTreeMap<String, Name>,
    /// The modules that it uses with `*`.
    globs: Vec<Name>,
    /// The names that it defines.
    items: BTreeSet<String>,
}

impl Module {
    fn read(name: &[String], text: &str) -> Self {
        let mut module = Self::default();
        module.scan(name, text.parse().unwrap());
        module
    }

    fn scan(&mut self, name: &[String], tokens: TokenStream) {
        let tokens = Vec::from_iter(tokens);
        let mut rest = tokens.as_slice();
        while let [first, after @ ..] = rest {
            rest = match (first, first.to_string().as_str()) {
                (TokenTree::Group(group), _) => {
                    self.scan(name, group.stream());
                    after
                }
                (_, "use") => self.read_path(name.to_vec(), after, true),
                (_, "crate" | "super") => self.read_path(name.to_vec(), rest, false),
                (_, "fn" | "struct" | "enum" | "trait" | "type" | "const" | "static") => {
                    self.items.extend(after.first().map(ToString::to_string));
                    after
                }
                _ => after,
            };
        }
    }

    /// Reads a path, or the tree of a `use`, that goes on from `path`. Gives what follows it.
    fn read_path<'a>(
        &mut self,
        mut path: Name,
        mut tokens: &'a [TokenTree],
        is_use: bool,
    ) -> &'a [TokenTree] {
        while let [first, after @ ..] = tokens {
            match (first, first.to_string().as_str()) {
                (TokenTree::Group(group), _) if group.delimiter() == Delimiter::Brace => {
                    let trees = Vec::from_iter(group.stream());
                    for tree in trees.split(|token| token.to_string() == ",") {
                        if !tree.is_empty() {
                            self.read_path(path.clone(), tree, is_use);
                        }
                    }
                    return after;
                }
                (_, "*") => {
                    self.globs.push(path.clone());
                    self.paths.push(path);
                    return after;
                }
                (_, "crate") => path.clear(),
                (_, "super") => drop(path.pop()),
                (_, "self") => {}
                (_, part) => path.push(part.into()),
            }
            tokens = after;
            match after {
                [colon, _, after @ ..] if colon.to_string() == ":" => tokens = after,
                _ => break,
            }
        }
        if is_use {
            let alias = match tokens {
                [word, alias, ..] if word.to_string() == "as" => Some(alias.to_string()),
                _ => path.last().cloned(),
            };
            self.imports.extend(alias.map(|alias| (alias, path.clone())));
        }
        self.paths.push(path);
        tokens
    }
}

fn read_crate() -> BTreeMap<Name, Module> {
    let mut modules = BTreeMap::new();
    read_folder(&in_repo("src"), &[], &mut modules);
    modules
}

/// Tests may use any floor, so they are left out.
fn read_folder(folder: &Path, name: &[String], modules: &mut BTreeMap<Name, Module>) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let inner = [name, &[stem.to_string()]].concat();
        if path.is_dir() && stem != "tests" {
            read_folder(&path, &inner, modules);
        } else if path.extension().is_some_and(|it| it == "rs") && inner != ["main"] {
            let name = if matches!(stem, "mod" | "lib") { name.to_vec() } else { inner };
            let module = Module::read(&name, &std::fs::read_to_string(&path).unwrap());
            modules.insert(name, module);
        }
    }
}

fn split(name: &str) -> Name {
    name.split_terminator('/').map(String::from).collect()
}
