//! Which item a path names, and by which path a test can name an item.

use std::collections::{HashMap, HashSet, VecDeque};

use syn::{Item, Visibility};

use crate::languages::rust::parsing::{ImportedName, inner_items, is_test_code, name_of};
use ResolvedPath::{Library, Root};

/// An index into `NameResolver::items`. A module is known by its item, and the file itself by `None`.
pub(super) type AstItemId = usize;
pub(super) type SubjectModuleId = Option<AstItemId>;

#[derive(Default)]
pub(super) struct NameResolver<'a> {
    /// Every item outside bodies and test code, with the module that it is in.
    pub items: Vec<(SubjectModuleId, &'a Item)>,
    declared: HashMap<(SubjectModuleId, String), Vec<AstItemId>>,
    /// Each with whether it is a `pub use`.
    imports: HashMap<SubjectModuleId, Vec<(ImportedName, bool)>>,
    public_paths: HashMap<AstItemId, String>,
}

#[derive(Clone)]
pub(super) enum ResolvedPath {
    Root,
    Item(AstItemId),
    /// A path into `std`, or a name of the prelude.
    Library(String),
}

/// The lookups under way, since imports can form cycles.
type PendingNameLookups = HashSet<(SubjectModuleId, String)>;

impl<'a> NameResolver<'a> {
    pub fn new(file: &'a syn::File) -> Self {
        let mut names = Self::default();
        names.declare(None, &file.items);
        names.publish();
        names
    }

    pub fn public_path(&self, item: AstItemId) -> Option<&String> {
        self.public_paths.get(&item)
    }

    /// Several targets share a path where, say, a module and a function have one name.
    pub fn resolve(&self, module: SubjectModuleId, path: &[String]) -> Vec<ResolvedPath> {
        self.follow(module, path, &mut PendingNameLookups::new())
    }

    fn declare(&mut self, module: SubjectModuleId, items: &'a [Item]) {
        for item in items.iter().filter(|item| !is_test_code(item)) {
            let id = self.items.len();
            self.items.push((module, item));
            if let Some(name) = name_of(item) {
                self.declared.entry((module, name.to_string())).or_default().push(id);
            }
            if let Item::Use(line) = item {
                let imports =
                    ImportedName::list(&line.tree).into_iter().map(|it| (it, is_public(item)));
                self.imports.entry(module).or_default().extend(imports);
            }
            self.declare(Some(id), inner_items(item));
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
            for (import, _) in self.imports.get(&module).into_iter().flatten().filter(|it| it.1) {
                for target in self.resolve(module, &import.path) {
                    match (&import.name, target) {
                        (Some(name), ResolvedPath::Item(id)) => exported.push((name.clone(), id)),
                        (None, ResolvedPath::Item(id)) => {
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
    fn is_hidden(&self, item: AstItemId, path: &str) -> bool {
        let namespace = |id: AstItemId| match self.items[id].1 {
            Item::Fn(_) | Item::Const(_) | Item::Static(_) => "values",
            Item::Macro(_) => "macros",
            _ => "types",
        };
        let hides = |other: AstItemId| other != item && namespace(other) == namespace(item);
        let segments: Vec<_> = path.split("::").map(str::to_owned).collect();
        let targets = self.resolve(None, &segments);
        targets.iter().any(|target| matches!(*target, ResolvedPath::Item(other) if hides(other)))
    }

    fn follow(
        &self,
        module: SubjectModuleId,
        path: &[String],
        seen: &mut PendingNameLookups,
    ) -> Vec<ResolvedPath> {
        let Some((first, rest)) = path.split_first() else { return Vec::new() };
        let mut targets = self.lookup(module, first, seen);
        if targets.is_empty() {
            let is_root = matches!(first.as_str(), "core" | "alloc");
            targets.push(Library(if is_root { "std".into() } else { first.clone() }));
        }
        for segment in rest {
            let step = |target| match target {
                Root => self.lookup(None, segment, seen),
                ResolvedPath::Item(id) => self.lookup(Some(id), segment, seen),
                Library(path) => {
                    vec![Library(format!("{path}::{segment}"))]
                }
            };
            targets = targets.into_iter().flat_map(step).collect();
        }
        targets
    }

    fn lookup(
        &self,
        module: SubjectModuleId,
        name: &str,
        seen: &mut PendingNameLookups,
    ) -> Vec<ResolvedPath> {
        let target = |module: SubjectModuleId| vec![module.map_or(Root, ResolvedPath::Item)];
        match name {
            "crate" => return target(None),
            "self" => return target(module),
            "super" => return target(module.and_then(|id| self.items[id].0)),
            _ => {}
        }
        let key = (module, name.to_owned());
        let declared = self.declared.get(&key).into_iter().flatten();
        let mut found: Vec<_> = declared.map(|&id| ResolvedPath::Item(id)).collect();
        if !seen.insert(key) {
            return found;
        }
        let imports = self.imports.get(&module).into_iter().flatten().map(|(import, _)| import);
        for import in imports.clone().filter(|import| import.name.as_deref() == Some(name)) {
            found.extend(self.follow(module, &import.path, seen));
        }
        for glob in imports.filter(|import| import.name.is_none()) {
            if !found.is_empty() {
                break;
            }
            for source in self.follow(module, &glob.path, seen) {
                found.extend(match source {
                    Root => self.lookup(None, name, seen),
                    ResolvedPath::Item(id) => self.lookup(Some(id), name, seen),
                    Library(_) => Vec::new(),
                });
            }
        }
        found
    }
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
