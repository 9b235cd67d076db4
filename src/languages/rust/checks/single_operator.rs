//! What a mutant of the strictest level can replace or delete in Rust.

use syn::visit::{self, Visit};
use syn::{Expr, Stmt, UnOp};

use super::body_edit::{CheckedBodyEdit, CheckedBodyVersion};
use super::construct_counts::expressions;
use crate::languages::rust::operator_tables::TABLES;
use crate::languages::rust::parsing::{TokenList, range};
use crate::mutation::SourceResult;
use crate::mutation::edit_checks::{ReplaceableParts, check_single_operator};

pub(super) fn check(edit: &CheckedBodyEdit) -> SourceResult {
    check_single_operator(edit, &TABLES, replaceable_parts)
}

/// The operands are literals with their sign, variables, constants, and fields such as `self.size`.
fn replaceable_parts(side: &CheckedBodyVersion) -> ReplaceableParts {
    let code = &side.code;
    // From tokens, to find those in patterns and macros too.
    let literals = code.indices().filter(|&index| code.literal(index).is_some());
    let operands = literals.map(|index| index..index + 1).collect();
    let mut finder =
        PartFinder { code, parts: ReplaceableParts { operands, ..Default::default() } };
    side.node.accept(&mut finder);
    finder.parts
}

struct PartFinder<'a> {
    code: &'a TokenList<'a>,
    parts: ReplaceableParts,
}

fn is_operand(expr: &Expr) -> bool {
    match expr {
        Expr::Lit(_) | Expr::Path(_) => true,
        Expr::Field(field) => is_operand(&field.base),
        Expr::Unary(it) if matches!(it.op, UnOp::Neg(_)) => matches!(*it.expr, Expr::Lit(_)),
        Expr::Unary(it) if matches!(it.op, UnOp::Deref(_)) => is_operand(&it.expr),
        _ => false,
    }
}

impl Visit<'_> for PartFinder<'_> {
    fn visit_stmt(&mut self, statement: &Stmt) {
        self.parts.statements.push(self.code.within(range(statement)));
        visit::visit_stmt(self, statement);
    }

    fn visit_expr(&mut self, expr: &Expr) {
        if is_operand(expr) {
            self.parts.operands.insert(self.code.within(range(expr)));
        }
        match expr {
            // The name of a function is no variable.
            Expr::Call(call) if matches!(*call.func, Expr::Path(_)) => {
                call.args.iter().for_each(|argument| self.visit_expr(argument));
            }
            _ => visit::visit_expr(self, expr),
        }
    }

    /// In a pattern, with its sign.
    fn visit_lit(&mut self, literal: &syn::Lit) {
        self.parts.operands.insert(self.code.within(range(literal)));
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        expressions(call).iter().for_each(|argument| self.visit_expr(argument));
    }
}
