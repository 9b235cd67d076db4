//! Lists the expressions and statements of a function that a switch can be put around.

use std::collections::HashSet;
use std::ops::Range;

use syn::visit::{self, Visit};
use syn::{BinOp, Block, Expr, Pat, Stmt, UnOp};

use super::inferred_types::{SchemataVariables, branches, tail};
use super::{SwitchSite, SwitchSiteKind};
use crate::languages::rust::parsing::{has_let, last_name, macros, range, without_type};

pub(super) struct CandidateSite<'a> {
    pub site: SwitchSite,
    /// None for the gap before a statement, and for a macro call that is a statement.
    pub expr: Option<&'a Expr>,
    /// Whether a variable or field here is moved or copied, as a switch would do to it.
    pub takes_value: bool,
    /// Whether something besides the expression itself decides its type.
    pub is_typed: bool,
}

pub(super) struct SwitchSiteFinder<'a, 'v> {
    variables: &'v SchemataVariables,
    /// Shortest first.
    pub found: Vec<CandidateSite<'a>>,
    /// The arms that a later `_` would stand in for, with the ends of their patterns.
    pub arms: Vec<(Range<usize>, usize)>,
    typed: HashSet<*const Expr>,
}

impl<'a, 'v> SwitchSiteFinder<'a, 'v> {
    pub fn find(body: &'a Block, result_is_typed: bool, variables: &'v SchemataVariables) -> Self {
        let typed = tail(body).filter(|_| result_is_typed).map(std::ptr::from_ref);
        let typed = HashSet::from_iter(typed);
        let mut candidates = Self { variables, found: Vec::new(), arms: Vec::new(), typed };
        candidates.visit_block(body);
        candidates.found.sort_by_key(|it| it.site.bytes.len());
        candidates
    }

    fn add(&mut self, expr: &'a Expr, shape: SwitchSiteKind, takes_value: bool) {
        if !has_let(expr) {
            let is_typed = self.typed.contains(&std::ptr::from_ref(expr));
            let site = SwitchSite { bytes: range(expr), shape };
            self.found.push(CandidateSite { site, expr: Some(expr), takes_value, is_typed });
        }
    }

    fn values(&mut self, exprs: impl IntoIterator<Item = &'a Expr>) {
        exprs.into_iter().for_each(|expr| self.add(expr, SwitchSiteKind::Value, true));
    }

    fn condition(&mut self, expr: &'a Expr) {
        self.add(expr, SwitchSiteKind::Condition, true);
    }

    fn is_open(&self, expr: &Expr) -> bool {
        self.variables.inference_root(expr, range(expr).start).is_some()
    }

    /// One branch may lose its type where another still gives it.
    fn share_type(&mut self, expr: &'a Expr) {
        let branches = branches(expr);
        let closed = branches.iter().filter(|it| !self.is_open(it)).take(2).count();
        if closed == 2 || self.typed.contains(&std::ptr::from_ref(expr)) {
            self.typed.extend(branches.into_iter().map(std::ptr::from_ref));
        }
    }

    fn arms(&mut self, whole: &'a Expr, arms: &'a [syn::Arm]) {
        // An arm that is only turned off still gives the `match` its type.
        let closed =
            Vec::from_iter(branches(whole).into_iter().filter(|it| !self.is_open(it)).take(2));
        let is_typed = self.typed.contains(&std::ptr::from_ref(whole));
        let gives_type = |arm: &syn::Arm| {
            !is_typed && matches!(closed[..], [only] if std::ptr::eq(only, &*arm.body))
        };
        let has_rest = arms.last().is_some_and(|last| matches!(last.pat, Pat::Wild(_)));
        for arm in arms {
            match &arm.pat {
                Pat::Guard(guarded) => self.condition(&guarded.guard),
                Pat::Wild(_) => {}
                pattern if has_rest && !gives_type(arm) => {
                    self.arms.push((range(arm), range(pattern).end))
                }
                _ => {}
            }
            self.values([&*arm.body]);
        }
    }
}

impl<'a> Visit<'a> for SwitchSiteFinder<'a, '_> {
    fn visit_block(&mut self, block: &'a Block) {
        for (index, statement) in block.stmts.iter().enumerate() {
            let is_last = index + 1 == block.stmts.len();
            let bytes = range(statement);
            let mut add = |bytes, shape, expr: Option<&'a Expr>| {
                let is_typed = expr.is_none_or(|it| self.typed.contains(&std::ptr::from_ref(it)));
                let site = SwitchSite { bytes, shape };
                self.found.push(CandidateSite { site, expr, takes_value: true, is_typed });
            };
            add(bytes.start..bytes.start, SwitchSiteKind::Statement, None);
            match statement {
                Stmt::Expr(expr, None) if is_last => add(bytes, SwitchSiteKind::Tail, Some(expr)),
                Stmt::Expr(expr, _) => add(bytes, SwitchSiteKind::Statement, Some(expr)),
                // Any other macro may declare something that must last to the end of the block.
                Stmt::Macro(it) if !macros::arguments(&it.mac).is_empty() => {
                    add(bytes, SwitchSiteKind::Statement, None);
                }
                _ => {}
            }
            self.visit_stmt(statement);
        }
    }

    fn visit_local(&mut self, local: &'a syn::Local) {
        let Some(init) = &local.init else { return };
        if let Pat::Type(_) = local.pat {
            self.typed.insert(&*init.expr);
        }
        let takes_value = matches!(without_type(&local.pat), Pat::Ident(it) if it.by_ref.is_none());
        self.add(&init.expr, SwitchSiteKind::Value, takes_value);
        visit::visit_local_init(self, init);
    }

    fn visit_expr(&mut self, expr: &'a Expr) {
        self.share_type(expr);
        match expr {
            // A switch inside would keep the constant from being promoted to a static.
            Expr::Reference(it) if is_constant(&it.expr) => return,
            Expr::MethodCall(it) if is_constant(&it.receiver) => {
                self.values(&it.args);
                return it.args.iter().for_each(|argument| self.visit_expr(argument));
            }
            // A literal takes its type from the cast, but not through a switch.
            Expr::Cast(it) if self.is_open(&it.expr) => return,
            Expr::Const(_) => return,
            Expr::Repeat(it) => return self.visit_expr(&it.expr),
            Expr::Assign(it) => {
                self.add(&it.right, SwitchSiteKind::Value, !matches!(*it.left, Expr::Infer(_)));
                // The left side may be a pattern in all but name.
                if !is_place(&it.left) {
                    return self.visit_expr(&it.right);
                }
            }
            Expr::Binary(it) if matches!(it.op, BinOp::And(_) | BinOp::Or(_)) => {
                self.condition(&it.left);
                self.condition(&it.right);
            }
            Expr::If(it) => self.condition(&it.cond),
            Expr::While(it) => self.condition(&it.cond),
            Expr::Match(it) => {
                self.add(&it.expr, SwitchSiteKind::Value, false);
                self.arms(expr, &it.arms);
            }
            Expr::Let(it) => self.add(&it.expr, SwitchSiteKind::Value, false),
            Expr::Paren(it) => self.add(&it.expr, SwitchSiteKind::Value, false),
            Expr::Struct(it) => {
                let named = it.fields.iter().filter(|field| field.colon_token.is_some());
                self.values(named.map(|field| &field.expr));
            }
            Expr::Closure(it) if !matches!(*it.body, Expr::Block(_)) => self.values([&*it.body]),
            Expr::Array(it) => self.values(&it.elems),
            Expr::Call(it) => self.values(&it.args),
            Expr::ForLoop(it) => self.values([&*it.expr]),
            Expr::Index(it) => self.values([&*it.index]),
            Expr::MethodCall(it) => self.values(&it.args),
            Expr::Tuple(it) => self.values(&it.elems),
            _ => {}
        }
        visit::visit_expr(self, expr);
    }

    fn visit_pat(&mut self, pattern: &'a Pat) {
        if let Pat::Guard(guarded) = pattern {
            self.visit_expr(&guarded.guard);
        }
    }

    // These run while compiling, or are functions of their own.
    fn visit_item(&mut self, _: &'a syn::Item) {}
    fn visit_type(&mut self, _: &'a syn::Type) {}
    fn visit_generic_argument(&mut self, _: &'a syn::GenericArgument) {}
}

/// Whether it may name a location, which a switch would turn into a value.
pub(super) fn is_place(expr: &Expr) -> bool {
    match expr {
        Expr::Path(_) | Expr::Field(_) | Expr::Index(_) | Expr::Macro(_) => true,
        Expr::Unary(it) => matches!(it.op, UnOp::Deref(_)),
        Expr::Paren(it) => is_place(&it.expr),
        _ => false,
    }
}

/// Whether its type is that of a range, or of an iterator over one.
pub(super) fn starts_with_range(expr: &Expr) -> bool {
    match expr {
        Expr::Range(_) => true,
        Expr::Paren(it) => starts_with_range(&it.expr),
        Expr::MethodCall(it) => starts_with_range(&it.receiver),
        _ => false,
    }
}

fn is_constant(expr: &Expr) -> bool {
    match expr {
        Expr::Lit(_) => true,
        Expr::Path(it) => last_name(&it.path).starts_with(char::is_uppercase),
        Expr::Array(it) => it.elems.iter().all(is_constant),
        Expr::Tuple(it) => it.elems.iter().all(is_constant),
        Expr::Call(it) => is_constant(&it.func) && it.args.iter().all(is_constant),
        Expr::Struct(it) => it.fields.iter().all(|field| is_constant(&field.expr)),
        Expr::Binary(it) => is_constant(&it.left) && is_constant(&it.right),
        Expr::Cast(it) => is_constant(&it.expr),
        Expr::Paren(it) => is_constant(&it.expr),
        Expr::Reference(it) => is_constant(&it.expr),
        Expr::Repeat(it) => is_constant(&it.expr),
        Expr::Unary(it) => is_constant(&it.expr),
        _ => false,
    }
}
