//! Divides a subject into regions: members, statements, and operands that are not always evaluated.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::{Deserialize, Serialize};
use tree_sitter::Node;

use crate::languages::java::parsing::{
    BodyKind, EditableBody, JavaFile, children, descendants, editable_bodies,
};
use crate::mutation::tokens::{has_word, indices_within};

/// Bytes of the subject that start to run together. Regions nest, and an outer one comes first.
#[derive(Clone, Serialize, Deserialize)]
pub struct Region {
    pub bytes: Range<usize>,
    pub parent: Option<usize>,
    /// The `&&` or `||` whose right operand it is.
    pub connective: Option<String>,
}

/// The regions of one subject.
pub struct SubjectRegions<'t> {
    subject: &'t JavaFile,
    pub all: Vec<Region>,
    /// Each with the region of its whole member.
    pub bodies: Vec<(EditableBody<'t>, usize)>,
}

/// A line with only these is no line of code.
const STRUCTURE: &str = "{ } ( ) ; , else try finally do default ? : ->";

impl<'t> SubjectRegions<'t> {
    pub fn find(subject: &'t JavaFile) -> Self {
        let mut regions = Self { subject, all: Vec::new(), bodies: Vec::new() };
        for body in editable_bodies(subject) {
            // javac notes the line of an instance field's type. So the first field of a declaration
            // stands for all of it, and any further one lies within.
            let earlier = regions.bodies.iter().rev();
            let siblings = earlier.take_while(|(other, _)| other.declaration == body.declaration);
            let first = siblings.map(|&(_, region)| region).reduce(usize::min);
            let member = match body.declaration.kind() {
                // The constant's own methods are members too.
                "enum_constant" => body.declaration.start_byte()..body.body.end_byte(),
                _ if first.is_some() => body.body.parent().unwrap_or(body.body).byte_range(),
                _ => body.declaration.byte_range(),
            };
            let region = regions.all.len();
            let parts = descendants(body.body).flat_map(|node| parts_run_apart(subject, node));
            let mut parts: Vec<_> = parts.collect();
            parts.sort_by_key(|part| (part.start_byte(), std::cmp::Reverse(part.end_byte())));
            regions.all.push(Region { bytes: member, parent: first, connective: None });
            for bytes in parts.iter().map(Node::byte_range) {
                let parent = regions.around_from(regions.all.len() - 1, &bytes);
                let before =
                    &subject.tokens[indices_within(&subject.tokens, &bytes).start - 1].text;
                // A field's value may be a constant, which must stay one.
                let is_operand = has_word("&& ||", before) && body.kind != BodyKind::FieldValue;
                let connective = is_operand.then(|| before.clone());
                regions.all.push(Region { bytes, parent, connective });
            }
            regions.bodies.push((body, region));
        }
        regions
    }

    /// The innermost region that holds all these bytes.
    pub fn around(&self, bytes: &Range<usize>) -> Option<usize> {
        let started = self.all.partition_point(|region| region.bytes.start <= bytes.start);
        self.around_from(started.checked_sub(1)?, bytes)
    }

    fn around_from(&self, inner: usize, bytes: &Range<usize>) -> Option<usize> {
        let mut outward = std::iter::successors(Some(inner), |&region| self.all[region].parent);
        outward.find(|&region| bytes.end <= self.all[region].bytes.end)
    }

    /// For each line of code, the regions that have a token on it.
    pub fn by_line(&self) -> BTreeMap<u32, BTreeSet<usize>> {
        let mut lines = BTreeMap::<u32, BTreeSet<usize>>::new();
        let (mut line, mut passed) = (1, 0);
        // javac works out most such values itself, so no test could cover them.
        let running = self.bodies.iter().filter(|(body, _)| !self.is_static_final(body));
        for (body, _) in running {
            let tokens = &self.subject.tokens;
            for token in &tokens[indices_within(tokens, &body.body.byte_range())] {
                line += self.subject.text[passed..token.range.start].matches('\n').count() as u32;
                passed = token.range.start;
                if !has_word(STRUCTURE, &token.text) {
                    lines.entry(line).or_default().extend(self.around(&token.range));
                }
            }
        }
        lines
    }

    fn is_static_final(&self, body: &EditableBody) -> bool {
        let has = |modifier| self.subject.has_modifier(body.declaration, modifier);
        match body.declaration.kind() {
            "field_declaration" => has("static") && has("final"),
            kind => kind == "constant_declaration",
        }
    }
}

/// The children of a node that can stay unrun while the node runs.
fn parts_run_apart<'t>(subject: &JavaFile, node: Node<'t>) -> Vec<Node<'t>> {
    let fields: &[&str] = match node.kind() {
        "block" | "constructor_body" | "switch_block_statement_group" | "switch_rule" => {
            let mut statements = children(node);
            statements.retain(|child| child.kind() != "switch_label");
            return statements;
        }
        "if_statement" | "ternary_expression" => &["consequence", "alternative"],
        "for_statement" => &["update", "body"],
        "do_statement" => &["condition"],
        "while_statement" | "enhanced_for_statement" | "catch_clause" => &["body"],
        "lambda_expression" | "method_declaration" | "constructor_declaration" => &["body"],
        "binary_expression" => match node.child_by_field_name("operator") {
            Some(operator) if has_word("&& ||", subject.text_of(operator)) => &["right"],
            _ => &[],
        },
        _ => &[],
    };
    fields.iter().filter_map(|field| node.child_by_field_name(field)).collect()
}
