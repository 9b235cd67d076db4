//! Walks blocks, branches and loops.

use syn::{Block, Expr, Label, Lifetime, Pat, Stmt};

use super::ExprRole::{Operand, Statement};
use super::{ExprRole, TypeVar, TypedBody, is_catch_all};
use crate::languages::rust::operators::precedence::Precedence;

pub(super) struct EnclosingLoop<'a> {
    label: Option<&'a Lifetime>,
    /// Whether `continue` and a `break` without a value both compile.
    allows_both: bool,
}

impl<'a> TypedBody<'a> {
    pub(super) fn block(&mut self, block: &'a Block, role: ExprRole) -> TypeVar {
        let is_unit = role == Statement;
        let mark = self.scope.mark();
        let mut result = self.types.unknown();
        for (index, statement) in block.stmts.iter().enumerate() {
            let must_yield = !is_unit && index + 1 == block.stmts.len();
            self.statements.push((statement, !must_yield));
            match statement {
                Stmt::Local(local) => self.local(local),
                Stmt::Expr(expr, None) if must_yield => result = self.walk(expr, ExprRole::Result),
                // It ends with a semicolon in a block with a value, so it has to diverge.
                Stmt::Expr(expr, _) if must_yield => _ = self.walk(expr, Operand),
                Stmt::Expr(expr, _) => _ = self.walk(expr, Statement),
                Stmt::Macro(it) => _ = self.macro_call(&it.mac),
                Stmt::Item(_) => {}
            }
        }
        self.scope.close(mark);
        result
    }

    fn local(&mut self, local: &'a syn::Local) {
        let mark = self.scope.mark();
        let Some(init) = &local.init else {
            let ty = self.types.unknown();
            self.bind(&local.pat, ty, false);
            return self.scope.defer_since(mark);
        };
        let role =
            if matches!(local.pat, Pat::Type(_)) { ExprRole::Result } else { ExprRole::Initial };
        let ty = self.walk(&init.expr, role);
        if let Some((_, otherwise)) = &init.diverge {
            self.walk(otherwise, Operand);
        }
        self.bind(&local.pat, ty, init.diverge.is_some());
    }

    /// The type of an expression that steers the flow. `None` for any other.
    pub(super) fn control(&mut self, expr: &'a Expr, role: ExprRole) -> Option<TypeVar> {
        let mark = self.scope.mark();
        let ty = match expr {
            Expr::If(it) => self.branch(it, role),
            Expr::Match(it) => self.arms(it, role),
            Expr::Block(it) if it.label.is_none() => self.block(&it.block, role),
            Expr::Block(it) => self.loop_body(&it.label, &it.block, role, false),
            Expr::Loop(it) => self.loop_body(&it.label, &it.body, Statement, role == Statement),
            Expr::While(it) => {
                self.walk(&it.cond, ExprRole::LoopCondition);
                self.loop_body(&it.label, &it.body, Statement, true)
            }
            Expr::ForLoop(it) => {
                let source = self.walk(&it.expr, Operand);
                let item = self.item_of(source);
                self.bind(&it.pat, item, false);
                self.loop_body(&it.label, &it.body, Statement, true)
            }
            Expr::Break(syn::ExprBreak { expr: Some(value), .. }) => {
                self.walk(value, Operand);
                self.types.unknown()
            }
            Expr::Break(syn::ExprBreak { label, .. })
            | Expr::Continue(syn::ExprContinue { label, .. }) => {
                let is_meant = |it: &&EnclosingLoop| label.is_none() || it.label == label.as_ref();
                let meant = self.loops.iter().rev().find(is_meant);
                self.jumps.extend(meant.is_some_and(|it| it.allows_both).then_some(expr));
                self.types.unknown()
            }
            Expr::Return(it) => {
                it.expr.iter().for_each(|value| self.expect(value, ExprRole::Result, self.result));
                self.types.unknown()
            }
            Expr::Async(it) => {
                self.walk_with_own_result(|this| this.block(&it.block, ExprRole::Result));
                self.types.unknown()
            }
            _ => return None,
        };
        self.scope.close(mark);
        Some(ty)
    }

    /// The variables of an `if let` stay open for the caller to close.
    pub(super) fn condition_let(&mut self, it: &'a syn::ExprLet) -> TypeVar {
        let ty = self.walk_within(&it.expr, Operand, Precedence::Compare);
        self.bind(&it.pat, ty, true);
        self.types.plain("bool")
    }

    /// Gives the type of the closure's result. `item` is that of its last parameter.
    pub(super) fn closure(&mut self, it: &'a syn::ExprClosure, item: Option<TypeVar>) -> TypeVar {
        self.walk_with_own_result(|this| {
            for (index, input) in it.inputs.iter().enumerate() {
                let known = item.filter(|_| index + 1 == it.inputs.len());
                let ty = known.unwrap_or_else(|| this.types.unknown());
                this.bind(input, ty, false);
            }
            if let syn::ReturnType::Type(_, ty) = &it.output {
                this.result = this.read(ty);
            }
            this.expect(&it.body, ExprRole::Result, this.result);
            this.result
        })
    }

    /// Walks code that has a result and variables of its own.
    fn walk_with_own_result(&mut self, walk: impl FnOnce(&mut Self) -> TypeVar) -> TypeVar {
        let (mark, outer) = (self.scope.mark(), self.result);
        self.result = self.types.unknown();
        let ty = walk(self);
        self.result = outer;
        self.scope.close(mark);
        ty
    }

    fn branch(&mut self, it: &'a syn::ExprIf, role: ExprRole) -> TypeVar {
        let role = if it.else_branch.is_none() { Statement } else { inherited(role) };
        let mark = self.scope.mark();
        self.walk(&it.cond, ExprRole::Condition);
        let ty = self.block(&it.then_branch, role);
        self.scope.close(mark);
        it.else_branch.iter().for_each(|(_, otherwise)| self.expect(otherwise, role, ty));
        ty
    }

    fn arms(&mut self, it: &'a syn::ExprMatch, role: ExprRole) -> TypeVar {
        let (matched, ty) = (self.walk(&it.expr, Operand), self.types.unknown());
        let has_fallback = it.arms.iter().any(|arm| is_catch_all(&arm.pat));
        for arm in &it.arms {
            let mark = self.scope.mark();
            self.bind(&arm.pat, matched, has_fallback || matches!(arm.pat, Pat::Guard(_)));
            self.expect(&arm.body, inherited(role), ty);
            self.scope.close(mark);
        }
        ty
    }

    fn loop_body(
        &mut self,
        label: &'a Option<Label>,
        body: &'a Block,
        role: ExprRole,
        allows_both: bool,
    ) -> TypeVar {
        self.loops.push(EnclosingLoop { label: label.as_ref().map(|it| &it.name), allows_both });
        let ty = self.block(body, role);
        self.loops.pop();
        ty
    }
}

/// The role of one branch among several.
fn inherited(role: ExprRole) -> ExprRole {
    if role == Statement { role } else { ExprRole::Result }
}
