//! The strictest level: one operator, literal or variable replaced, or one statement deleted.

use std::collections::HashSet;
use std::ops::Range;

use syn::visit::{self, Visit};
use syn::{Expr, Stmt, UnOp};

use super::body_edit::{CheckedBodyEdit, CheckedBodyVersion};
use super::construct_counts::expressions;
use crate::languages::rust::operator_tables::TABLES;
use crate::languages::rust::parsing::{TokenList, range};
use crate::mutation::tokens::overlapping_ends;
use crate::mutation::{SourceErrorKind, SourceResult};

pub(super) fn check(edit: &CheckedBodyEdit) -> SourceResult {
    let CheckedBodyEdit { before, after } = edit;
    let is_operator = |side: &CheckedBodyVersion| {
        let word = side.code.word(side.changed.start);
        let is_symbol = !word.starts_with(char::is_alphabetic);
        let has_family = TABLES.replacements(word).next().is_some();
        side.changed.len() == 1 && (word == "!" || is_symbol && has_family)
    };
    if is_operator(before) && is_operator(after) {
        return Ok(());
    }
    let (old, new) = (ReplaceableParts::find(before), ReplaceableParts::find(after));
    let [old_words, new_words] = [before, after].map(|side| side.code.all_words());
    let (shared_start, shared_end) = overlapping_ends(old_words, new_words);

    // What stands in the mutant in the place of these tokens, if all the rest is the same.
    let successor = |part: &Range<usize>| {
        let rest = old_words.len() - part.end;
        let end = new_words.len().checked_sub(rest)?;
        (part.start <= shared_start && rest <= shared_end).then_some(part.start..end)
    };
    let replaces = old.operands.iter().filter_map(successor).any(|it| new.operands.contains(&it));
    let deletes = old.statements.iter().filter_map(successor).any(|it| it.start == it.end);
    if replaces || deletes { Ok(()) } else { edit.refuse(SourceErrorKind::NotOneOperator) }
}

struct ReplaceableParts<'a> {
    code: &'a TokenList<'a>,
    /// Literals with their sign, variables, constants, and fields such as `self.size`.
    operands: HashSet<Range<usize>>,
    statements: Vec<Range<usize>>,
}

impl<'a> ReplaceableParts<'a> {
    fn find(side: &'a CheckedBodyVersion) -> Self {
        let code = &side.code;
        // From tokens, to find those in patterns and macros too.
        let literals = code.indices().filter(|&index| code.literal(index).is_some());
        let operands = literals.map(|index| index..index + 1).collect();
        let mut parts = Self { code, operands, statements: Vec::new() };
        side.node.accept(&mut parts);
        parts
    }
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

impl Visit<'_> for ReplaceableParts<'_> {
    fn visit_stmt(&mut self, statement: &Stmt) {
        self.statements.push(self.code.within(range(statement)));
        visit::visit_stmt(self, statement);
    }

    fn visit_expr(&mut self, expr: &Expr) {
        if is_operand(expr) {
            self.operands.insert(self.code.within(range(expr)));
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
        self.operands.insert(self.code.within(range(literal)));
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        expressions(call).iter().for_each(|argument| self.visit_expr(argument));
    }
}
