//! Foresees the errors that javac finds in the flow of a body, so that such an edit costs no
//! compilation.

mod checked_catches;
mod expression_flow;
mod statement_flow;

use std::collections::BTreeSet;
use std::ops::Range;

use tree_sitter::{Node, Parser};

use super::type_inference::Declarations;
use crate::languages::java::parsing::{
    BodyKind, EditableBody, JavaFile, assigned_place, children, descendants, part, pattern_binding,
};
use crate::mutation::{Operator, Splice};
pub(super) use checked_catches::CheckedCatches;
use statement_flow::FlowWalker;

/// Each check parses its whole member again, so the checks of one file stop at this many bytes.
const MAX_BYTES: usize = 2 << 20;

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
    /// Whether some variable gets its value only after its declaration.
    has_late_values: bool,
    /// After these, the edits are left to javac.
    checks_left: usize,
}

impl<'a> FlowCheck<'a> {
    pub fn new(file: &'a JavaFile, target: &EditableBody, declared: &'a Declarations) -> Self {
        let mut parser = Parser::new();
        parser.set_language(&tree_sitter_java::LANGUAGE.into()).expect("the versions match");
        let blank_fields = blank_fields(file, target, declared);
        let bindings = bindings(&file.text, target.body);
        let has_no_value = |node: Node| {
            node.kind() == "variable_declarator" && node.child_by_field_name("value").is_none()
        };
        let mut check = Self {
            text: &file.text,
            member: target.declaration.byte_range(),
            parser,
            has_late_values: !blank_fields.is_empty()
                || !bindings.is_empty()
                || descendants(target.body).any(has_no_value),
            blank_fields,
            bindings,
            checks_left: MAX_BYTES / file.text.len(),
        };
        // A member that fails as it is shows that the check is wrong here.
        if !check.is_sound(file.text_of(target.declaration)) {
            check.checks_left = 0;
        }
        check
    }

    pub fn allows(&mut self, operator: Operator, edit: &Splice) -> bool {
        let may_matter = match operator {
            Operator::Arm | Operator::Body | Operator::Jump | Operator::Std => true,
            Operator::Lvr => matches!(edit.text.trim(), "true" | "false"),
            Operator::Cor | Operator::Evr | Operator::Guard | Operator::Oru => self.has_late_values,
            Operator::Ror | Operator::Var => self.has_late_values,
            // The others change no jump, no variable and no condition's outcomes.
            _ => false,
        };
        if !may_matter || self.checks_left == 0 {
            return true;
        }
        self.checks_left -= 1;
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

/// The final fields to which a constructor or an initialiser gives their values.
fn blank_fields<'a>(
    file: &JavaFile,
    target: &EditableBody,
    declared: &'a Declarations,
) -> BTreeSet<&'a str> {
    let must_assign = target.kind == BodyKind::Initialiser
        || target.declaration.kind() == "constructor_declaration";
    let class = target.owners.last().and_then(|name| declared.class(name));
    let Some(class) = class.filter(|_| must_assign) else { return BTreeSet::new() };
    let places = descendants(target.body).filter_map(assigned_place);
    let assigned: BTreeSet<_> =
        places.map(|place| file.text_of(place).trim_start_matches("this.")).collect();
    let finals = class.fields.iter().filter(|field| field.is_final);
    finals.map(|field| field.name.as_str()).filter(|name| assigned.contains(name)).collect()
}
