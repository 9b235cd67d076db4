//! Collects the edits of one body, and writes each so that the text around it reads as before.

use std::ops::Range;

use tree_sitter::Node;

use super::precedence::Precedence;
use super::skipped_code::SkippedCode;
use super::type_inference::TypedExpr;
use crate::languages::java::parsing::{JavaFile, part};
use crate::mutation::generation::{MAX_TEXT, ProposedEdit, bracketed, would_join};
use crate::mutation::{EnabledOperators, Operator};

/// The edits that the operators propose for one body.
pub(super) struct EditCollector<'a> {
    file: &'a JavaFile,
    operators: &'a EnabledOperators,
    skipped: &'a SkippedCode,
    pub found: Vec<ProposedEdit>,
}

impl<'a> EditCollector<'a> {
    pub fn new(
        file: &'a JavaFile,
        operators: &'a EnabledOperators,
        skipped: &'a SkippedCode,
    ) -> Self {
        Self { file, operators, skipped, found: Vec::new() }
    }

    /// As written, in brackets if it binds less tightly than its new place `needs`.
    pub fn operand(&self, node: Node, needs: Precedence) -> String {
        bracketed(self.file.text_of(node), Precedence::for_expr(node) < needs)
    }

    pub fn splice(&mut self, operator: Operator, range: Range<usize>, new: &str) {
        if self.wants(operator, &range) {
            self.found.extend(ProposedEdit::replacing(operator, &self.file.text, range, new));
        }
    }

    /// Puts a statement in front of another, on its line.
    pub fn prepend(&mut self, operator: Operator, statement: Node, new: &str) {
        let bytes = statement.byte_range();
        if self.wants(operator, &(bytes.start..bytes.start)) {
            self.found.push(ProposedEdit::prepending(operator, &self.file.text, bytes, new));
        }
    }

    /// Replaces a whole expression by a text that binds as tightly as `binds`.
    pub fn replace(&mut self, operator: Operator, site: &TypedExpr, new: &str, binds: Precedence) {
        let wraps = binds < Precedence::needed_at(site.node, site.parent);
        self.splice(operator, site.node.byte_range(), &bracketed(new, wraps));
    }

    /// Replaces an expression by a literal, a name or a call, with or without a minus sign.
    pub fn replace_by_value(&mut self, operator: Operator, site: &TypedExpr, value: &str) {
        let binds = if value.starts_with('-') { Precedence::Prefix } else { Precedence::Postfix };
        self.replace(operator, site, value, binds);
    }

    /// Replaces an expression by a part of it.
    pub fn replace_by_part(&mut self, operator: Operator, site: &TypedExpr, inner: Node) {
        if inner.byte_range().len() <= MAX_TEXT {
            self.replace(operator, site, self.file.text_of(inner), Precedence::for_expr(inner));
        }
    }

    /// Replaces an expression by an operation on two of its parts.
    pub fn replace_by_operation(
        &mut self,
        operator: Operator,
        site: &TypedExpr,
        [left, right]: [Node; 2],
        symbol: &str,
    ) {
        let binds = Precedence::for_operator(symbol);
        let left = self.operand(left, binds);
        let right = self.operand(right, binds.needed_on_right());
        self.replace(operator, site, &format!("{left} {symbol} {right}"), binds);
    }

    /// Replaces only the symbol, unless the new one needs brackets to take the same operands.
    pub fn replace_symbol(&mut self, operator: Operator, site: &TypedExpr, new: &str) {
        let [left, old, right] = ["left", "operator", "right"].map(|name| part(site.node, name));
        let binds = Precedence::for_operator(new);
        if Precedence::for_expr(left) >= binds
            && Precedence::for_expr(right) >= binds.needed_on_right()
            && (binds == Precedence::for_expr(site.node)
                || binds >= Precedence::needed_at(site.node, site.parent))
        {
            return self.splice(operator, old.byte_range(), new);
        }
        if site.node.byte_range().len() > MAX_TEXT {
            return;
        }
        let gap_before = &self.file.text[left.end_byte()..old.start_byte()];
        let gap_after = &self.file.text[old.end_byte()..right.start_byte()];
        let right = [gap_after, &self.operand(right, binds.needed_on_right())].concat();
        let space = if would_join(new, &right) { " " } else { "" };
        let left = self.operand(left, binds);
        self.replace(operator, site, &[&left, gap_before, new, space, &right].concat(), binds);
    }

    fn wants(&self, operator: Operator, bytes: &Range<usize>) -> bool {
        self.operators.contains(operator) && !self.skipped.holds(bytes)
    }
}
