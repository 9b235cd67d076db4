//! Which item a path names, and by which path a test can name an item.

use std::collections::{HashMap, HashSet, VecDeque};

use syn::{Item, UseTree, Visibility};

use crate::mutation::items::{is_test_code, name_of};

/// An index into `Names::items`. A module is known by its item, and the file itself by `None`.
pub(super) type ItemId = usize;
pub(super) type Module = Option<ItemId>;

#[derive(Default)]
pub(super) struct Names<'a> {
    /// Every item outside bodies and test code, with the module that it is in.
    pub items: Vec<(Module, &'a Item)>,
    declared: HashMap<(Module, String), Vec<ItemId>>,
    imports: HashMap<Module, Vec<Import>>,
    public_paths: HashMap<ItemId, String>,
}

struct Import {
    /// `None` for a glob.
    name: Option<String>,
    path: Vec<String>,
    public: bool,
}

#[derive(Clone)]
pub(super) enum Target {
    Root,
    Item(ItemId),
    /// A path into `std`, or a name of the prelude.
    Library(String),
}

/// The lookups under way, since imports can form cycles.
type Seen = HashSet<(Module, String)>;

impl<'a> Names<'a> {
    pub fn of(file: &'a syn::File) -> Self {
        let mut names = Self::default();
        names.declare(None, &file.items);
        names.publish();
        names
    }

    pub fn public_path(&self, item: ItemId) -> Option<&String> {
        self.public_paths.get(&item)
    }

    /// Several targets share a path where, say, a module and a function have one name.
    pub fn resolve(&self, module: Module, path: &[String]) -> Vec<Target> {
        self.follow(module, path, &mut Seen::new())
    }

    fn declare(&mut self, module: Module, items: &'a [Item]) {
        for item in items.iter().filter(|item| !is_test_code(item)) {
            let id = self.items.len();
            self.items.push((module, item));
            if let Some(name) = name_of(item) {
                self.declared.entry((module, name.to_string())).or_default().push(id);
            }
            match item {
                Item::Mod(syn::ItemMod { content: Some((_, inner)), .. }) => {
                    self.declare(Some(id), inner);
                }
                Item::Use(line) => {
                    let imports = self.imports.entry(module).or_default();
                    flatten(&line.tree, Vec::new(), is_public(item), imports);
                }
                _ => {}
            }
        }
    }

    /// Walks the public modules breadth first, so that each item gets its shortest path. A module
    /// that a glob imports is also walked under its own name, for the items that the glob cannot show.
    fn publish(&mut self) {
        let mut queue = VecDeque::from([(None, String::new(), false)]);
        let mut visited = HashSet::new();
        while let Some((module, prefix, is_glob)) = queue.pop_front() {
            if !visited.insert((module, is_glob)) {
                continue;
            }
            let own = self.items.iter().enumerate().filter(|(_, (home, _))| *home == module);
            let mut exported: Vec<_> =
                own.filter_map(|(id, (_, item))| Some((name_of(item)?.to_string(), id))).collect();
            for import in self.imports.get(&module).into_iter().flatten().filter(|it| it.public) {
                for target in self.resolve(module, &import.path) {
                    match (&import.name, target) {
                        (Some(name), Target::Item(id)) => exported.push((name.clone(), id)),
                        (None, Target::Item(id)) => {
                            queue.push_front((Some(id), prefix.clone(), true))
                        }
                        _ => {}
                    }
                }
            }
            for (name, id) in exported.into_iter().filter(|(_, id)| is_public(self.items[*id].1)) {
                if self.is_hidden(id, &format!("{prefix}{name}")) {
                    continue;
                }
                self.public_paths.entry(id).or_insert_with(|| format!("{prefix}{name}"));
                if matches!(self.items[id].1, Item::Mod(_)) {
                    queue.push_back((Some(id), format!("{prefix}{name}::"), false));
                }
            }
        }
    }

    /// Whether the path names another item of the same kind, which hides what a glob brings in.
    fn is_hidden(&self, item: ItemId, path: &str) -> bool {
        let namespace = |id: ItemId| match self.items[id].1 {
            Item::Fn(_) | Item::Const(_) | Item::Static(_) => "values",
            Item::Macro(_) => "macros",
            _ => "types",
        };
        let hides = |other: ItemId| other != item && namespace(other) == namespace(item);
        let segments: Vec<_> = path.split("::").map(str::to_owned).collect();
        let targets = self.resolve(None, &segments);
        targets.iter().any(|target| matches!(*target, Target::Item(other) if hides(other)))
    }

    fn follow(&self, module: Module, path: &[String], seen: &mut Seen) -> Vec<Target> {
        let Some((first, rest)) = path.split_first() else { return Vec::new() };
        let mut targets = self.lookup(module, first, seen);
        if targets.is_empty() {
            let is_root = matches!(first.as_str(), "core" | "alloc");
            targets.push(Target::Library(if is_root { "std".into() } else { first.clone() }));
        }
        for segment in rest {
            let step = |target| match target {
                Target::Root => self.lookup(None, segment, seen),
                Target::Item(id) => self.lookup(Some(id), segment, seen),
                Target::Library(path) => vec![Target::Library(format!("{path}::{segment}"))],
            };
            targets = targets.into_iter().flat_map(step).collect();
        }
        targets
    }

    fn lookup(&self, module: Module, name: &str, seen: &mut Seen) -> Vec<Target> {
        let target = |module: Module| vec![module.map_or(Target::Root, Target::Item)];
        match name {
            "crate" => return target(None),
            "self" => return target(module),
            "super" => return target(module.and_then(|id| self.items[id].0)),
            _ => {}
        }
        let key = (module, name.to_owned());
        let declared = self.declared.get(&key).into_iter().flatten();
        let mut found: Vec<_> = declared.map(|&id| Target::Item(id)).collect();
        if !seen.insert(key) {
            return found;
        }
        let imports = self.imports.get(&module).map_or(&[][..], Vec::as_slice);
        for import in imports.iter().filter(|import| import.name.as_deref() == Some(name)) {
            found.extend(self.follow(module, &import.path, seen));
        }
        for glob in imports.iter().filter(|import| import.name.is_none()) {
            if !found.is_empty() {
                break;
            }
            for source in self.follow(module, &glob.path, seen) {
                found.extend(match source {
                    Target::Root => self.lookup(None, name, seen),
                    Target::Item(id) => self.lookup(Some(id), name, seen),
                    Target::Library(_) => Vec::new(),
                });
            }
        }
        found
    }
}

fn flatten(tree: &UseTree, mut path: Vec<String>, public: bool, imports: &mut Vec<Import>) {
    let (last, name) = match tree {
        UseTree::Path(step) => {
            path.push(step.ident.to_string());
            return flatten(&step.tree, path, public, imports);
        }
        UseTree::Group(group) => {
            return group.items.iter().for_each(|it| flatten(it, path.clone(), public, imports));
        }
        UseTree::Glob(_) => return imports.push(Import { name: None, path, public }),
        UseTree::Name(leaf) => (&leaf.ident, None),
        UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
    };
    if last != "self" {
        path.push(last.to_string());
    }
    imports.push(Import { name: name.or_else(|| path.last().cloned()), path, public });
}

fn is_public(item: &Item) -> bool {
    let visibility = match item {
        Item::Const(item) => &item.vis,
        Item::Enum(item) => &item.vis,
        Item::Fn(item) => &item.vis,
        Item::Mod(item) => &item.vis,
        Item::Static(item) => &item.vis,
        Item::Struct(item) => &item.vis,
        Item::Trait(item) => &item.vis,
        Item::Type(item) => &item.vis,
        Item::Use(item) => &item.vis,
        _ => return false,
    };
    matches!(visibility, Visibility::Public(_))
}
