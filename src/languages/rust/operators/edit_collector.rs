//! Collects the edits of one body, and writes each so that the text around it reads as before.

use std::ops::Range;

use syn::{Expr, ExprBinary};

use super::precedence::{Precedence, ends_with_cast, extent, leftmost};
use super::skipped_ranges::SkippedRanges;
use super::type_inference::{ExprRole, TypedExpr};
use crate::languages::rust::parsing::{is_block_like, range};
use crate::mutation::generation::{MAX_TEXT, ProposedEdit, bracketed, would_join};
use crate::mutation::{EnabledOperators, Operator};

/// The edits that the operators propose for one body.
pub(super) struct EditCollector<'a> {
    text: &'a str,
    operators: &'a EnabledOperators,
    skipped: &'a SkippedRanges,
    pub found: Vec<ProposedEdit>,
}

impl<'a> EditCollector<'a> {
    pub fn new(text: &'a str, operators: &'a EnabledOperators, skipped: &'a SkippedRanges) -> Self {
        Self { text, operators, skipped, found: Vec::new() }
    }

    pub fn text(&self, bytes: Range<usize>) -> &'a str {
        &self.text[bytes]
    }

    /// As written, in brackets if it binds less tightly than its new place `needs`.
    pub fn operand(&self, expr: &Expr, needs: Precedence) -> String {
        bracketed(self.text(extent(expr)), Precedence::for_expr(expr) < needs)
    }

    pub fn splice(&mut self, operator: Operator, range: Range<usize>, new: &str) {
        if self.wants(operator, &range) {
            self.found.extend(ProposedEdit::replacing(operator, self.text, range, new));
        }
    }

    /// Puts a statement in front of another, on its line.
    pub fn prepend(&mut self, operator: Operator, statement: Range<usize>, new: &str) {
        if self.wants(operator, &(statement.start..statement.start)) {
            self.found.push(ProposedEdit::prepending(operator, self.text, statement, new));
        }
    }

    /// Replaces a whole expression by a text that binds as tightly as `binds`.
    pub fn replace(&mut self, operator: Operator, site: &TypedExpr, new: &str, binds: Precedence) {
        let bytes = site.bytes.clone();
        let new = match site.role {
            ExprRole::Shorthand => format!("{}: {new}", self.text(bytes.clone())),
            _ => bracketed(new, binds < site.needs),
        };
        self.splice(operator, bytes, &new);
    }

    /// Replaces an expression by a literal, a path or a call, with or without a minus sign.
    pub fn replace_by_value(&mut self, operator: Operator, site: &TypedExpr, value: &str) {
        let has_prefix = value.starts_with(['-', '&']);
        let binds = if has_prefix { Precedence::Prefix } else { Precedence::Postfix };
        self.replace(operator, site, value, binds);
    }

    /// Replaces an expression by a part of it.
    pub fn replace_by_part(&mut self, operator: Operator, site: &TypedExpr, part: &Expr) {
        let text = self.text(extent(part));
        if is_block_like(leftmost(part)) {
            self.replace(operator, site, &bracketed(text, true), Precedence::Postfix);
        } else {
            self.replace(operator, site, text, Precedence::for_expr(part));
        }
    }

    /// Replaces only the symbol, unless the new one needs brackets to take the same operands.
    pub fn replace_symbol(
        &mut self,
        operator: Operator,
        site: &TypedExpr,
        it: &ExprBinary,
        new: &str,
    ) {
        let binds = Precedence::for_operator(new);
        let (left_needs, right_needs) = binds.needed_by_operands();
        let wraps_left = Precedence::for_expr(&it.left) < left_needs
            || matches!(new, "<" | "<<") && ends_with_cast(&it.left);
        let wraps_right = Precedence::for_expr(&it.right) < right_needs;
        let old = range(&it.op);
        if !wraps_left && !wraps_right && binds >= site.needs {
            return self.splice(operator, old, new);
        }
        if site.bytes.len() > MAX_TEXT {
            return;
        }
        let (left, right) = (extent(&it.left), extent(&it.right));
        let gap_before = self.text(left.end..old.start);
        let gap_after = self.text(old.end..right.start);
        let right = [gap_after, &bracketed(self.text(right), wraps_right)].concat();
        let space = if would_join(new, &right) { " " } else { "" };
        let left = bracketed(self.text(left), wraps_left);
        self.replace(operator, site, &[&left, gap_before, new, space, &right].concat(), binds);
    }

    fn wants(&self, operator: Operator, bytes: &Range<usize>) -> bool {
        self.operators.contains(operator) && !self.skipped.touches(bytes)
    }
}
