//! The names that a `use` line brings into scope, each with its whole path.

use syn::UseTree;

/// One name or glob that a `use` line brings into scope.
pub struct ImportedName {
    /// Without a final `self` or `*`.
    pub path: Vec<String>,
    /// The name in scope. A glob has none.
    pub name: Option<String>,
}

impl ImportedName {
    pub fn list(tree: &UseTree) -> Vec<Self> {
        let mut imports = Vec::new();
        collect(tree, Vec::new(), &mut imports);
        imports
    }

    /// A `use` line for this import alone.
    pub fn line(&self) -> String {
        let path = self.path.join("::");
        match &self.name {
            None => format!("use {path}::*;"),
            Some(name) if self.path.last() == Some(name) => format!("use {path};"),
            Some(name) => format!("use {path} as {name};"),
        }
    }
}

fn collect(tree: &UseTree, mut path: Vec<String>, imports: &mut Vec<ImportedName>) {
    let (last, rename) = match tree {
        UseTree::Path(step) => {
            path.push(step.ident.to_string());
            return collect(&step.tree, path, imports);
        }
        UseTree::Group(group) => {
            return group.items.iter().for_each(|branch| collect(branch, path.clone(), imports));
        }
        UseTree::Glob(_) => return imports.push(ImportedName { path, name: None }),
        UseTree::Name(leaf) => (&leaf.ident, None),
        UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
    };
    if last != "self" {
        path.push(last.to_string());
    }
    let name = rename.or(path.last().cloned());
    imports.push(ImportedName { path, name });
}
