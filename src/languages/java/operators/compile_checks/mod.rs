//! Foresees the errors that javac finds in the flow of a body, so that such an edit costs no
//! compilation.

mod checked_catches;
mod expression_flow;
mod statement_flow;

use std::collections::BTreeSet;
use std::ops::Range;

use tree_sitter::{Node, Parser};

use super::type_inference::{Declarations, Field};
use crate::languages::java::parsing::{
    BodyKind, EditableBody, JavaFile, children, descendants, part, pattern_binding,
};
use crate::mutation::Splice;
pub(super) use checked_catches::CheckedCatches;
use statement_flow::FlowWalker;

/// Each edit is checked on a new parse of its whole member. Longer members are left to javac.
const MAX_BYTES: usize = 6 << 10;

/// Checks edits of one member for unreachable code, a missing result, a jump without a target, and
/// a variable that may have no value.
pub struct FlowCheck<'a> {
    text: &'a str,
    member: Range<usize>,
    parser: Parser,
    /// The final fields that the member must assign.
    blank_fields: BTreeSet<&'a str>,
    /// The variables that its patterns bind.
    bindings: BTreeSet<&'a str>,
    /// False where the member fails the check as it is, which shows that the check is wrong here.
    applies: bool,
}

impl<'a> FlowCheck<'a> {
    pub fn new(file: &'a JavaFile, target: &EditableBody, declared: &'a Declarations) -> Self {
        let mut parser = Parser::new();
        parser.set_language(&tree_sitter_java::LANGUAGE.into()).expect("the versions match");
        let member = target.declaration.byte_range();
        let mut check = Self {
            text: &file.text,
            parser,
            blank_fields: blank_fields(target, declared),
            bindings: bindings(&file.text, target.body),
            applies: member.len() <= MAX_BYTES,
            member,
        };
        check.applies = check.applies && check.is_sound(&file.text[check.member.clone()]);
        check
    }

    pub fn allows(&mut self, edit: &Splice) -> bool {
        if !self.applies {
            return true;
        }
        let before = &self.text[self.member.start..edit.range.start];
        let after = &self.text[edit.range.end..self.member.end];
        self.is_sound(&[before, &edit.text, after].concat())
    }

    fn is_sound(&mut self, member: &str) -> bool {
        let text = format!("class C {{ {member} }}");
        let tree = self.parser.parse(&text, None).expect("it has a language, and no time limit");
        if tree.root_node().has_error() {
            return false;
        }
        let member = children(part(children(tree.root_node())[0], "body"))[0];
        let bound = bindings(&text, member);
        let lost = self.bindings.iter().copied().filter(|name| !bound.contains(name)).collect();
        FlowWalker::is_sound(&text, member, self.blank_fields.clone(), lost)
    }
}

fn bindings<'t>(text: &'t str, code: Node) -> BTreeSet<&'t str> {
    if !text[code.byte_range()].contains("instanceof") {
        return BTreeSet::new();
    }
    descendants(code).filter_map(pattern_binding).map(|name| &text[name.byte_range()]).collect()
}

fn blank_fields<'a>(target: &EditableBody, declared: &'a Declarations) -> BTreeSet<&'a str> {
    let is_static = target.declaration.kind() == "static_initializer";
    let is_compact = target.declaration.kind() == "compact_constructor_declaration";
    let must_assign = is_static || target.kind == BodyKind::Constructor && !is_compact;
    let class = target.owners.last().and_then(|name| declared.class(name)).filter(|_| must_assign);
    let is_blank =
        |field: &&Field| field.is_final && !field.is_initialised && field.is_static == is_static;
    let fields = class.into_iter().flat_map(|class| &class.fields).filter(is_blank);
    fields.map(|field| field.name.as_str()).collect()
}
