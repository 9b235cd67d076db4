//! Which expressions surely have no side effects, judged from syntax alone.

use std::collections::HashMap;

use syn::visit::Visit;
use syn::{Expr, Signature, Stmt, UnOp};

use crate::languages::rust::parsing::{ParsedFile, is_update, token_text};
use crate::mutation::tokens::has_word;

/// Methods of `std` that only read, and the beginnings of more.
const READING: &str = "abs abs_diff clamp contains contains_key div_euclid ends_with first get len \
    pow rem_euclid signum sqrt starts_with to_digit unsigned_abs unwrap unwrap_or";
const READING_PREFIXES: [&str; 5] = ["checked_", "is_", "saturating_", "to_ascii_", "wrapping_"];

/// With any of these in a subject, state can change behind a shared reference.
const HIDDEN_STATE: [&str; 8] =
    ["Atomic", "Cell", "Lock", "Mutex", "Once", "Sender", "thread_local", "unsafe"];

pub(super) struct ProbePurityCheck {
    /// By name, whether all of the subject's functions of that name can change nothing.
    functions: HashMap<String, bool>,
    hidden_state: bool,
}

impl ProbePurityCheck {
    pub fn new(subject: &ParsedFile) -> Self {
        let tokens = &subject.tokens;
        let named =
            tokens.iter().any(|token| HIDDEN_STATE.iter().any(|word| token.text.contains(word)));
        // `&'a mut` may be a field, which a signature does not show.
        let stored = tokens.windows(3).any(|three| three[0].text == "'" && three[2].text == "mut");
        let mut purity = Self { functions: HashMap::new(), hidden_state: named || stored };
        purity.visit_file(&subject.file);
        purity
    }

    pub fn is_pure(&self, expr: &Expr) -> bool {
        let block = |block: &syn::Block| matches!(&block.stmts[..], [Stmt::Expr(it, None)] if self.is_pure(it));
        match expr {
            Expr::Lit(_) | Expr::Path(_) => true,
            Expr::Binary(it) => {
                !is_update(&it.op) && self.is_pure(&it.left) && self.is_pure(&it.right)
            }
            Expr::Block(it) => block(&it.block),
            Expr::Cast(it) => self.is_pure(&it.expr),
            Expr::Field(it) => self.is_pure(&it.base),
            Expr::Index(it) => self.is_pure(&it.expr) && self.is_pure(&it.index),
            Expr::Paren(it) => self.is_pure(&it.expr),
            Expr::Range(it) => self.all_hold(it.start.iter().chain(&it.end).map(|end| &**end)),
            Expr::Reference(it) => it.mutability.is_none() && self.is_pure(&it.expr),
            Expr::Unary(it) => self.is_pure(&it.expr),
            Expr::If(it) => {
                let otherwise = it.else_branch.as_ref().is_some_and(|(_, it)| self.is_pure(it));
                self.is_pure(&it.cond) && block(&it.then_branch) && otherwise
            }
            Expr::Match(it) => {
                let guards = it.arms.iter().filter_map(|arm| match &arm.pat {
                    syn::Pat::Guard(guarded) => Some(&*guarded.guard),
                    _ => None,
                });
                self.is_pure(&it.expr)
                    && self.all_hold(it.arms.iter().map(|arm| &*arm.body).chain(guards))
            }
            Expr::Call(it) => {
                let Expr::Path(callee) = &*it.func else { return false };
                let name = callee.path.get_ident().map(ToString::to_string).unwrap_or_default();
                let pure = self.functions.get(&name).copied().unwrap_or(name == "Some");
                pure && self.all_hold(it.args.iter())
            }
            Expr::MethodCall(it) => {
                let name = it.method.to_string();
                // Without an argument, `min` and `max` use up an iterator.
                let reads = has_word(READING, &name)
                    || READING_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
                    || (name == "min" || name == "max") && it.args.len() == 1;
                // The name of one of the subject's own may also be that of a method of `std`.
                let on_self =
                    matches!(&*it.receiver, Expr::Path(path) if path.path.is_ident("self"));
                let pure =
                    self.functions.get(&name).map_or(reads, |&pure| pure && (reads || on_self));
                pure && self.is_pure(&it.receiver) && self.all_hold(it.args.iter())
            }
            _ => false,
        }
    }

    fn all_hold<'a>(&self, mut exprs: impl Iterator<Item = &'a Expr>) -> bool {
        exprs.all(|expr| self.is_pure(expr))
    }

    /// A place that is still the same place after a number in it has changed.
    pub fn is_steady_place(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Path(_) => true,
            Expr::Field(it) => self.is_steady_place(&it.base),
            Expr::Index(it) => {
                self.is_steady_place(&it.expr) && matches!(*it.index, Expr::Path(_) | Expr::Lit(_))
            }
            Expr::Unary(it) => matches!(it.op, UnOp::Deref(_)) && self.is_steady_place(&it.expr),
            _ => false,
        }
    }
}

impl Visit<'_> for ProbePurityCheck {
    fn visit_signature(&mut self, signature: &Signature) {
        let inputs = token_text(&signature.inputs);
        let can_change = ["& mut", "impl", "dyn", "Mut"].iter().any(|word| inputs.contains(word));
        let generic = signature.generics.type_params().next().is_some();
        let pure = self.functions.entry(signature.ident.to_string()).or_insert(true);
        *pure &= !(can_change || generic || self.hidden_state);
    }
}
