//! The variables and fields that an expression may change, judged from syntax alone.

use std::collections::BTreeSet;

use syn::visit::{self, Visit};
use syn::{Expr, UnOp};

use super::purity::ProbePurityCheck;
use crate::languages::rust::parsing::{BoundNames, is_update, macros, token_text};

#[derive(Default)]
pub(super) struct InfectablePlaces {
    /// Those assigned to, then receivers, then arguments: each likelier to have been moved away.
    places: [BTreeSet<String>; 3],
    bound: BoundNames,
}

impl InfectablePlaces {
    pub fn add(&mut self, expr: &Expr, purity: &ProbePurityCheck) {
        if !purity.is_pure(expr) {
            self.visit_expr(expr);
            self.bound.visit_expr(expr);
        }
    }

    /// All places, then ever fewer, and last none.
    pub fn choices(&self) -> Vec<Vec<String>> {
        let is_outer = |place: &&String| {
            !self.bound.names.iter().any(|name| place.split('.').next() == Some(name.as_str()))
        };
        let first = |count| {
            let places = BTreeSet::from_iter(self.places[..count].iter().flatten());
            places.into_iter().filter(is_outer).take(10).cloned().collect()
        };
        let mut choices: Vec<_> = (0..=self.places.len()).rev().map(first).collect();
        choices.dedup();
        choices
    }
}

/// The variable and fields that lead to this place, up to the first index or call. With them,
/// whether they are the whole place.
fn stem(expr: &Expr) -> Option<(String, bool)> {
    match expr {
        Expr::Path(it) => Some((it.path.get_ident()?.to_string(), true)),
        Expr::Field(it) => match stem(&it.base)? {
            (base, true) => Some((format!("{base}.{}", token_text(&it.member)), true)),
            cut => Some(cut),
        },
        Expr::Index(syn::ExprIndex { expr: base, .. })
        | Expr::MethodCall(syn::ExprMethodCall { receiver: base, .. }) => {
            Some((stem(base)?.0, false))
        }
        Expr::Paren(it) => stem(&it.expr),
        Expr::Unary(it) if matches!(it.op, UnOp::Deref(_)) => stem(&it.expr),
        _ => None,
    }
}

impl Visit<'_> for InfectablePlaces {
    fn visit_expr(&mut self, expr: &Expr) {
        let (rank, places): (usize, Vec<&Expr>) = match expr {
            Expr::Assign(it) => (0, vec![&it.left]),
            Expr::Binary(it) if is_update(&it.op) => (0, vec![&it.left]),
            Expr::Reference(it) if it.mutability.is_some() => (0, vec![&it.expr]),
            Expr::MethodCall(it) => (1, vec![&it.receiver]),
            Expr::Call(it) => (2, it.args.iter().collect()),
            _ => (0, Vec::new()),
        };
        self.places[rank].extend(places.into_iter().filter_map(stem).map(|it| it.0));
        visit::visit_expr(self, expr);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let arguments = macros::arguments(call);
        if call.path.is_ident("write") || call.path.is_ident("writeln") {
            self.places[1].extend(arguments.first().and_then(stem).map(|it| it.0));
        }
        arguments.iter().for_each(|argument| self.visit_expr(argument));
    }
}
