//! Which file of `src/` uses which, with every name followed to the file that defines it. Tests are left out.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{Attribute, Item, UseTree, Visibility, visit::Visit};

/// A path such as `["app", "study"]`, from the crate's root.
type Name = Vec<String>;

#[derive(Default)]
pub struct Module {
    /// The names that `use` brings in, each with the path as it is written.
    aliases: BTreeMap<String, Name>,
    /// Every path that the file uses, as it is written. A re-export is no use.
    pub paths: Vec<Name>,
    children: Vec<String>,
}

pub struct Sources(pub BTreeMap<Name, Module>);

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let is_cfg_test = |list: &syn::MetaList| list.path.is_ident("cfg") && list.tokens.to_string().contains("test");
    attributes.iter().any(|attribute| attribute.meta.require_list().is_ok_and(is_cfg_test))
}

/// Each path of a `use`, with the name that it brings in.
fn flatten(tree: &UseTree, prefix: &[String]) -> Vec<(String, Name)> {
    let joined = |last: &syn::Ident| [prefix, &[last.to_string()]].concat();
    match tree {
        UseTree::Path(path) => flatten(&path.tree, &joined(&path.ident)),
        UseTree::Name(name) if name.ident == "self" => vec![(prefix.last().unwrap().clone(), prefix.to_vec())],
        UseTree::Name(name) => vec![(name.ident.to_string(), joined(&name.ident))],
        UseTree::Rename(rename) => vec![(rename.rename.to_string(), joined(&rename.ident))],
        UseTree::Glob(_) => vec![("*".into(), prefix.to_vec())],
        UseTree::Group(group) => group.items.iter().flat_map(|item| flatten(item, prefix)).collect(),
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(module) if is_for_tests(&module.attrs) => {}
            Item::Mod(module) if module.content.is_none() => self.children.push(module.ident.to_string()),
            Item::Mod(_) => {
                // Inside a module that is written inline, `super` is this file.
                let mut inner = Self::default();
                syn::visit::visit_item(&mut inner, item);
                self.paths.extend(inner.paths.into_iter().filter(|path| path[0] == "crate"));
            }
            Item::Use(import) => {
                for (alias, path) in flatten(&import.tree, &[]) {
                    if matches!(import.vis, Visibility::Inherited) {
                        self.paths.push(path.clone());
                    }
                    self.aliases.insert(alias, path);
                }
            }
            _ => syn::visit::visit_item(self, item),
        }
    }

    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let name: Name = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
        // A lone lower-case word is a variable, even where a module has the same name.
        if name.len() > 1 || name[0].starts_with(char::is_uppercase) {
            self.paths.push(name);
        }
        syn::visit::visit_path(self, path);
    }
}

impl Sources {
    pub fn read(folder: &Path) -> Self {
        let mut modules = BTreeMap::new();
        let mut pending = vec![Name::new()];
        while let Some(name) = pending.pop() {
            let stem = folder.join(name.join("/"));
            let candidates = [stem.join("lib.rs"), stem.join("mod.rs"), stem.with_extension("rs")];
            let source = candidates.iter().find_map(|path| fs::read_to_string(path).ok()).unwrap();
            let mut module = Module::default();
            module.visit_file(&syn::parse_file(&source).unwrap());
            for child in &module.children {
                pending.push([&name[..], std::slice::from_ref(child)].concat());
            }
            modules.insert(name, module);
        }
        Self(modules)
    }

    /// The module that defines what `path` means in the module `from`. It is `from` for another crate's names.
    fn definer(&self, from: &Name, path: &[String]) -> Name {
        let mut at = from.clone();
        for (index, word) in path.iter().enumerate() {
            let module = &self.0[&at];
            if word == "crate" {
                at.clear();
            } else if word == "super" {
                at.pop();
            } else if module.children.contains(word) {
                at.push(word.clone());
            } else if let Some(target) = module.aliases.get(word).filter(|target| target[0] != *word) {
                return self.definer(&at, &[target, &path[index + 1..]].concat());
            } else if word != "self" {
                break;
            }
        }
        at
    }

    /// The other modules that a module uses.
    pub fn used_by(&self, name: &Name) -> BTreeSet<Name> {
        let definers = self.0[name].paths.iter().map(|path| self.definer(name, path));
        definers.filter(|definer| definer != name).collect()
    }

    /// For each module that is on an import cycle, a shortest such cycle.
    pub fn cycles(&self) -> Vec<String> {
        let graph: BTreeMap<&Name, BTreeSet<Name>> = self.0.keys().map(|name| (name, self.used_by(name))).collect();
        let cycle_through = |start: &Name| {
            let mut seen = BTreeSet::new();
            let mut trails = std::collections::VecDeque::from([vec![start]]);
            while let Some(trail) = trails.pop_front() {
                for next in &graph[trail.last().unwrap()] {
                    let longer = [&trail[..], &[next]].concat();
                    if next == start {
                        return Some(longer.iter().map(|name| name.join("::")).collect::<Vec<_>>().join(" -> "));
                    }
                    if seen.insert(next) {
                        trails.push_back(longer);
                    }
                }
            }
            None
        };
        self.0.keys().filter_map(cycle_through).collect()
    }
}
