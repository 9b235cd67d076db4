//! The functions and constants to mutate, nested ones too, each with a name fit for a file.

use std::collections::HashSet;

use syn::visit::{self, Visit};
use syn::{Item, Type};

use super::skipped_ranges::SkippedRanges;
use crate::languages::rust::parsing::{
    FnOrConst, FnOrConstBody, constants_in_types, editable_bodies, fns_and_consts, type_name,
};
use crate::mutation::generation::item_name;

/// A function or a constant to mutate.
pub(super) struct FnOrConstToMutate<'a> {
    /// With the modules, types and functions around it: `Lift-enter`.
    pub name: String,
    /// What `Self` means.
    pub owner: Option<&'a Type>,
    pub code: FnOrConstBody<'a>,
}

pub(super) fn find<'a>(file: &'a syn::File, skipped: &SkippedRanges) -> Vec<FnOrConstToMutate<'a>> {
    let shaping_types = constants_in_types(file, &editable_bodies(&file.items));
    let mut finder =
        TargetFinder { skipped, shaping_types, path: Vec::new(), owner: None, found: Vec::new() };
    finder.visit_file(file);
    finder.found
}

struct TargetFinder<'a, 's> {
    skipped: &'s SkippedRanges,
    /// An edit of one of these would change a type.
    shaping_types: HashSet<String>,
    path: Vec<String>,
    owner: Option<&'a Type>,
    found: Vec<FnOrConstToMutate<'a>>,
}

impl<'a> TargetFinder<'a, '_> {
    fn add(&mut self, FnOrConst { name, code, .. }: FnOrConst<'a>) {
        // `const _` holds checks for the compiler, which no test can see.
        if name == "_"
            || self.skipped.touches(&name.span().byte_range())
            || self.shaping_types.contains(&name.to_string())
        {
            return;
        }
        self.within(name.to_string(), |finder| {
            let name = item_name(&finder.path.join("-").replace("r#", ""));
            finder.found.push(FnOrConstToMutate { name, owner: finder.owner, code });
            code.accept(finder);
        });
    }

    fn within(&mut self, name: String, visit: impl FnOnce(&mut Self)) {
        self.path.push(name);
        visit(self);
        self.path.pop();
    }
}

impl<'a> Visit<'a> for TargetFinder<'a, '_> {
    fn visit_item(&mut self, item: &'a Item) {
        let add_all =
            |finder: &mut Self| fns_and_consts(item).into_iter().for_each(|it| finder.add(it));
        match item {
            Item::Fn(_) | Item::Const(_) | Item::Static(_) => add_all(self),
            Item::Mod(it) => {
                self.within(it.ident.to_string(), |this| visit::visit_item(this, item))
            }
            Item::Trait(it) => self.within(it.ident.to_string(), add_all),
            Item::Impl(it) => {
                let outer = self.owner.replace(&it.self_ty);
                self.within(type_name(&it.self_ty).unwrap_or_else(|| "impl".to_owned()), add_all);
                self.owner = outer;
            }
            _ => visit::visit_item(self, item),
        }
    }
}
