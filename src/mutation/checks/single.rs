//! The strictest level: one operator, literal or variable replaced, or one statement deleted.

use std::collections::HashSet;
use std::ops::Range;

use syn::visit::{self, Visit};
use syn::{Expr, Stmt};

use super::constructs::expressions;
use super::edit::{Edit, Side};
use crate::mutation::code::Code;
use crate::mutation::source::range;
use crate::mutation::tokens::lists;
use crate::mutation::{Flaw, Rejection};

const OPERATORS: &str = "+ - * / % ! & | ^ << >> && || == != < <= > >= = += -= *= /= %= &= |= ^= \
    <<= >>= .. ..=";

pub(super) fn check(edit: &Edit) -> Result<(), Rejection> {
    let Edit { before, after } = edit;
    let is_operator = |side: &Side| {
        side.changed.len() == 1 && lists(OPERATORS, side.code.word(side.changed.start))
    };
    if is_operator(before) && is_operator(after) {
        return Ok(());
    }
    let (old, new) = (Parts::of(before), Parts::of(after));
    let (old_words, new_words) =
        (old.code.words(old.code.indices()), new.code.words(new.code.indices()));
    let same = |(a, b): &(&&str, &&str)| a == b;
    let shared_start = old_words.iter().zip(new_words).take_while(same).count();
    let shared_end = old_words.iter().rev().zip(new_words.iter().rev()).take_while(same).count();
    // What stands in the mutant in the place of these tokens, if all the rest is the same.
    let successor = |part: &Range<usize>| {
        let rest = old_words.len() - part.end;
        let end = new_words.len().checked_sub(rest)?;
        (part.start <= shared_start && rest <= shared_end).then_some(part.start..end)
    };
    let replaces = old.operands.iter().filter_map(successor).any(|it| new.operands.contains(&it));
    let deletes = old.statements.iter().filter_map(successor).any(|it| it.start == it.end);
    if replaces || deletes { Ok(()) } else { edit.refuse(Flaw::NotOneOperator) }
}

struct Parts<'a> {
    code: &'a Code<'a>,
    /// Literals with their sign, variables, constants, and fields such as `self.size`.
    operands: HashSet<Range<usize>>,
    statements: Vec<Range<usize>>,
}

impl<'a> Parts<'a> {
    fn of(side: &'a Side) -> Self {
        let code = &side.code;
        // From tokens, to find those in patterns and macros too.
        let literals = code.indices().filter(|&index| code.literal(index).is_some());
        let mut parts = Self { code, operands: HashSet::new(), statements: Vec::new() };
        parts.operands.extend(literals.map(|index| index..index + 1));
        side.node.accept(&mut parts);
        parts
    }
}

fn is_operand(expr: &Expr) -> bool {
    match expr {
        Expr::Lit(_) | Expr::Path(_) => true,
        Expr::Field(field) => is_operand(&field.base),
        Expr::Unary(syn::ExprUnary { op: syn::UnOp::Neg(_), expr, .. }) => {
            matches!(**expr, Expr::Lit(_))
        }
        Expr::Unary(syn::ExprUnary { op: syn::UnOp::Deref(_), expr, .. }) => is_operand(expr),
        _ => false,
    }
}

impl Visit<'_> for Parts<'_> {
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
