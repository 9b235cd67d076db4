//! Walks a pattern: declares its variables, and notes its parts where they may be changed.

use syn::{Pat, PatIdent};

use super::expressions::member_name;
use super::{ExprRole, TypeVar, TypedBody};
use crate::languages::rust::parsing::BoundNames;

impl<'a> TypedBody<'a> {
    pub(super) fn bind(&mut self, pattern: &'a Pat, ty: TypeVar, may_miss: bool) {
        if may_miss {
            self.patterns.push((pattern, ty));
        }
        let whole = self.types.peeled(ty);
        // Taking a reference apart gives references.
        let borrow = self.types.is_reference(ty).then(|| self.types.name(ty).to_owned());
        let part = |this: &mut Self, pattern: &'a Pat, ty: TypeVar| {
            let ty = borrow.as_ref().map_or(ty, |kind| this.types.make(kind, &[ty]));
            this.bind(pattern, ty, may_miss);
        };
        match pattern {
            Pat::Ident(it) if is_variable(it) => {
                let held = if it.by_ref.is_some() { self.types.make("&", &[ty]) } else { ty };
                self.scope.declare(it.ident.to_string(), held, it.mutability.is_some());
                it.subpat.iter().for_each(|(_, inner)| self.bind(inner, ty, may_miss));
            }
            Pat::Guard(it) => {
                self.bind(&it.pat, ty, may_miss);
                self.walk(&it.guard, ExprRole::Guard);
            }
            Pat::Type(it) => {
                let written = self.read(&it.ty);
                self.types.unify(ty, written);
                self.bind(&it.pat, written, may_miss);
            }
            Pat::Reference(it) => {
                let inner = self.types.argument(ty, 0);
                self.bind(&it.pat, inner, may_miss);
            }
            Pat::Paren(it) => self.bind(&it.pat, ty, may_miss),
            Pat::Or(it) => it.cases.iter().for_each(|case| self.bind(case, ty, may_miss)),
            Pat::Tuple(it) => {
                let is_whole = it.elems.len() == self.types.arguments(whole).len();
                for (index, element) in it.elems.iter().enumerate() {
                    let ty = self.types.argument(whole, if is_whole { index } else { usize::MAX });
                    part(self, element, ty);
                }
            }
            Pat::Slice(it) => {
                for element in &it.elems {
                    let is_rest = matches!(element, Pat::Ident(PatIdent { subpat: Some(_), .. }));
                    let ty = self.types.argument(whole, if is_rest { usize::MAX } else { 0 });
                    part(self, element, ty);
                }
            }
            Pat::TupleStruct(it) => {
                let (_, name) = self.owner_and_name(&it.path);
                for (index, element) in it.elems.iter().enumerate() {
                    let ty = match name.as_str() {
                        "Some" | "Ok" => self.types.argument(whole, 0),
                        "Err" => self.types.argument(whole, 1),
                        _ => self.field(&name, &index.to_string(), whole),
                    };
                    part(self, element, ty);
                }
            }
            Pat::Struct(it) => {
                let (_, name) = self.owner_and_name(&it.path);
                for field in &it.fields {
                    let ty = self.field(&name, &member_name(&field.member), whole);
                    part(self, &field.pat, ty);
                }
            }
            _ => {}
        }
    }
}

/// A bare `None` or `LIMIT` parses as a variable too.
fn is_variable(pattern: &PatIdent) -> bool {
    !pattern.ident.to_string().starts_with(char::is_uppercase)
}

pub(in super::super) fn is_catch_all(pattern: &Pat) -> bool {
    match pattern {
        Pat::Wild(_) | Pat::Rest(_) => true,
        Pat::Ident(it) => is_variable(it) && it.subpat.is_none(),
        Pat::Tuple(it) => it.elems.iter().all(is_catch_all),
        _ => false,
    }
}

pub(in super::super) fn binds_nothing(pattern: &Pat) -> bool {
    BoundNames::in_pattern(pattern).names.iter().all(|name| name.starts_with(char::is_uppercase))
}
