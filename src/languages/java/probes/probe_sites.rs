//! Finds the expressions and statements that hold a mutant's whole change, to put a probe around.

use std::ops::Range;

use tree_sitter::Node;

use crate::languages::java::operators::type_inference::{
    Declarations, ExprRole, TypedBody, TypedExpr,
};
use crate::languages::java::parsing::{
    JavaFile, children, descendants, editable_bodies, is_literal, is_type_declaration,
    pattern_binding,
};
use crate::mutation::tokens::{indices_within, overlapping_ends};
use crate::mutation::{ProbeEdits, Splice};

/// The body that a mutant edits, in the subject and in the mutant.
pub(super) struct EditedBody<'t> {
    pub before: TypedBody<'t>,
    pub after: TypedBody<'t>,
    /// How many tokens the two files share at their start, and at their end.
    shared: (usize, usize),
}

/// Gives what `read` makes of the edited body, or nothing if the edit is not within one body.
pub(super) fn with_edited_body<T>(
    subject: &JavaFile,
    declared: &Declarations,
    edit: &Splice,
    read: impl FnOnce(&EditedBody) -> Option<T>,
) -> Option<T> {
    let mutant = subject.parse_other(&edit.apply(&subject.text)).ok()?;
    let shared = overlapping_ends(&subject.tokens, &mutant.tokens);
    let [old, new] = [subject, &mutant].map(editable_bodies);
    let (old, new) = old.iter().zip(&new).find(|(old, new)| {
        let around = outside(subject, old.body);
        around.0 <= shared.0 && around.1 <= shared.1 && around == outside(&mutant, new.body)
    })?;
    let before = TypedBody::infer(subject, old, declared);
    read(&EditedBody { before, after: TypedBody::infer(&mutant, new, declared), shared })
}

/// How many of the file's tokens come before the node, and how many after.
fn outside(file: &JavaFile, node: Node) -> (usize, usize) {
    let inside = indices_within(&file.tokens, &node.byte_range());
    (inside.start, file.tokens.len() - inside.end)
}

impl<'t> EditedBody<'t> {
    /// Pairs of an expression and what the mutant has in its place, the innermost first.
    pub fn expressions(&self) -> Vec<[&TypedExpr<'t>; 2]> {
        let [old, new] = [&self.before, &self.after].map(|body| {
            let holding = body.sites.iter().filter(|site| self.holds_change(body, site.node));
            let fitting = holding.filter(|site| can_be_wrapped(site));
            Vec::from_iter(fitting.map(|site| (outside(body.file, site.node), site)))
        });
        let pairs = old.iter().filter_map(|&(around, old)| {
            Some([old, new.iter().find(|(other, _)| *other == around)?.1])
        });
        // A changed literal always differs. What counts is whether the operation on it does.
        let is_operand = |site: &TypedExpr| {
            let operand = site.node.child_by_field_name("operand").unwrap_or(site.node);
            is_literal(operand) && site.parent.kind() == "binary_expression"
        };
        let mut pairs = Vec::from_iter(pairs.filter(|&[old, _]| !is_operand(old)));
        pairs.sort_by_key(|[old, _]| old.node.byte_range().len());
        pairs
    }

    /// The same for statements. The mutant has none where it only lacks the subject's.
    pub fn statements(&self) -> Vec<(Node<'t>, Option<Node<'t>>)> {
        let [old, new] = [&self.before, &self.after].map(|body| {
            let all = body.statements.iter().filter(|one| one.parent.kind() != "labeled_statement");
            let fitting = all.map(|statement| statement.node).filter(|&node| can_be_enclosed(node));
            Vec::from_iter(fitting.filter(|&node| self.holds_change(body, node)))
        });
        let pairs = old.into_iter().filter_map(|old| {
            let around = outside(self.before.file, old);
            let matching = new.iter().copied().find(|&new| outside(self.after.file, new) == around);
            let is_deleted = around.0 + around.1 == self.after.file.tokens.len();
            (matching.is_some() || is_deleted).then_some((old, matching))
        });
        let mut pairs = Vec::from_iter(pairs);
        pairs.sort_by_key(|(old, _)| old.byte_range().len());
        pairs
    }

    /// Where in the mutant a statement of the subject's stood before it was deleted.
    pub fn gap_of(&self, deleted: Node) -> Range<usize> {
        let (before, _) = outside(self.before.file, deleted);
        let start = self.after.file.tokens[before].range.start;
        start..start
    }

    /// Takes an edit of the subject and one of the mutant.
    pub fn probed(&self, [old, new]: [Splice; 2]) -> ProbeEdits {
        let mutant = Splice::between(&self.before.file.text, &new.apply(&self.after.file.text));
        ProbeEdits { subject: old, mutant }
    }

    fn holds_change(&self, body: &TypedBody, node: Node) -> bool {
        let (before, after) = outside(body.file, node);
        before <= self.shared.0 && after <= self.shared.1
    }
}

/// Whether a call around the expression would leave the code's meaning alone.
fn can_be_wrapped(site: &TypedExpr) -> bool {
    let is_before_dot = matches!(site.parent.kind(), "field_access" | "method_invocation");
    let fits = match site.node.kind() {
        "lambda_expression" | "method_reference" | "array_initializer" => false,
        // It may be the name of a class or a package.
        "identifier" | "field_access" => site.ty.is_known() || !is_before_dot,
        // It may give no value.
        "method_invocation" => site.role != ExprRole::Statement,
        _ => true,
    };
    fits && !matches!(site.role, ExprRole::Target | ExprRole::Label)
        && (site.role == ExprRole::Returned
            || descendants(site.node).all(|inner| pattern_binding(inner).is_none()))
}

/// The same for braces around a statement.
fn can_be_enclosed(node: Node) -> bool {
    let stands_alone = !matches!(
        node.kind(),
        "local_variable_declaration" | "explicit_constructor_invocation" | "constructor_body"
    );
    stands_alone && !is_type_declaration(node)
}

/// Passes the expression through a call such as `trace().of`, with an array of places or `null`.
pub(super) fn wrapped(body: &TypedBody, site: &TypedExpr, call: &str, places: &str) -> Splice {
    let mut value = body.text(site.node).to_owned();
    // `i++` gives the value from before, which says nothing of a step that stands by itself.
    if site.node.kind() == "update_expression" && site.role == ExprRole::Statement {
        let step = if value.starts_with("++") || value.ends_with("++") { "++" } else { "--" };
        value = format!("{step}{}", body.text(children(site.node)[0]));
    }
    let mut text = format!("__md.Probe.{call}({value}, {places})");
    // A constant is narrowed by itself, and the result of a call is not.
    if site.expected.is_narrow() && !site.ty.is_narrow() && site.ty.is_primitive() {
        text = format!("({}) {text}", site.expected.unboxed());
    }
    Splice { range: site.node.byte_range(), text: format!(" {text}") }
}
