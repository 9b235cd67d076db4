//! Whether a call can leave something behind in a static field for the next.
//!
//! The answer tells the search to give each case classes of its own, which is slow. So a table that
//! is only read does not count. Proofs read the compiled code, and do not rest on this.

use tree_sitter::Node;

use crate::languages::java::parsing::{JavaFile, ancestors, children, descendants};
use crate::mutation::tokens::has_word;

const UNCHANGING_TYPES: &str = "boolean char byte short int long float double String Boolean \
    Character Byte Short Integer Long Float Double BigInteger BigDecimal Pattern Comparator";
const READING_METHODS: &str = "get getOrDefault contains containsKey containsValue indexOf size \
    isEmpty length charAt stream clone equals toString floorKey floorEntry keySet entrySet values";

pub fn has_static_state(file: &JavaFile) -> bool {
    let is_field =
        |node: &Node| matches!(node.kind(), "field_declaration" | "constant_declaration");
    descendants(file.root()).filter(is_field).any(|field| is_state(file, field))
}

fn is_state(file: &JavaFile, field: Node) -> bool {
    let is_constant = field.kind() == "constant_declaration";
    let has = |modifier| is_constant || file.has_modifier(field, modifier);
    // An enum's constants are static, and so is all that they hold.
    let is_in_enum = field.parent().is_some_and(|body| body.kind() == "enum_body_declarations");
    if !has("static") && !is_in_enum {
        return false;
    }
    let ty = field.child_by_field_name("type").map_or("", |ty| file.text_of(ty));
    let variables = children(field).into_iter().filter(|n| n.kind() == "variable_declarator");
    variables.into_iter().any(|variable| {
        let dimensions = variable.child_by_field_name("dimensions");
        let dimensions = [ty, dimensions.map_or("", |node| file.text_of(node))].concat();
        let dimensions = dimensions.matches('[').count();
        let base = ty.split(['<', '[']).next().unwrap_or_default().trim();
        let is_unchanging = dimensions == 0 && has_word(UNCHANGING_TYPES, base);
        let name = variable.child_by_field_name("name");
        let is_use = |node: &Node| {
            node.kind() == "identifier"
                && Some(*node) != name
                && file.text_of(*node) == file.name_of(variable)
        };
        let mut uses = descendants(file.root()).filter(is_use);
        !(is_unchanging && has("final"))
            && uses.any(|used| !only_reads(file, used, dimensions, is_unchanging))
    })
}

fn only_reads(file: &JavaFile, name: Node, dimensions: usize, is_unchanging: bool) -> bool {
    let is_initialising = |around: Node| around.kind() == "static_initializer";
    let (mut value, mut indexed) = (name, 0);
    for parent in ancestors(name) {
        let is = |field| parent.child_by_field_name(field) == Some(value);
        match parent.kind() {
            "field_access" if is("field") => {}
            "array_access" if is("array") => indexed += 1,
            _ if ancestors(value).any(is_initialising) => return true,
            "assignment_expression" if is("left") => return false,
            "update_expression" => return false,
            _ if is_unchanging || (dimensions > 0 && indexed >= dimensions) => return true,
            "field_access" => return dimensions > 0,
            "method_invocation" if is("object") => {
                return has_word(READING_METHODS, file.name_of(parent));
            }
            kind => return kind == "enhanced_for_statement",
        }
        value = parent;
    }
    true
}
