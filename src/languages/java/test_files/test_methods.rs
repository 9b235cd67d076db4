//! Finds the test methods of a file.

use tree_sitter::Node;

use crate::languages::java::parsing::{
    JavaFile, ancestors, children, descendants, is_type_declaration,
};
use crate::mutation::tokens::has_word;

pub const TEST_ANNOTATIONS: &str =
    "Test ParameterizedTest RepeatedTest TestFactory TestTemplate Theory";

/// In the order of the text, also those that JUnit would not find.
pub fn test_methods(file: &JavaFile) -> Vec<Node<'_>> {
    descendants(file.root()).filter(|&node| is_test_method(file, node)).collect()
}

pub fn is_test_method(file: &JavaFile, node: Node) -> bool {
    node.kind() == "method_declaration"
        && (has_annotation(file, node, TEST_ANNOTATIONS) || is_junit3_test(file, node))
}

/// `names` has spaces between them.
pub fn has_annotation(file: &JavaFile, declaration: Node, names: &str) -> bool {
    file.annotations(declaration).iter().any(|(name, _)| has_word(names, name))
}

fn is_junit3_test(file: &JavaFile, method: Node) -> bool {
    let superclass = || ancestors(method).nth(1)?.child_by_field_name("superclass");
    file.name_of(method).starts_with("test")
        && file.has_modifier(method, "public")
        && method.child_by_field_name("parameters").is_some_and(|list| children(list).is_empty())
        && superclass().is_some_and(|extends| file.text_of(extends).ends_with("TestCase"))
}

/// `method`, or `Nested.method`.
pub fn test_name(file: &JavaFile, method: Node) -> String {
    let is_inner = |class: &Node| {
        class.parent() != Some(file.root()) || has_annotation(file, *class, "Nested")
    };
    let classes = ancestors(method).filter(|outer| is_type_declaration(*outer)).filter(is_inner);
    let mut names =
        Vec::from_iter([method].into_iter().chain(classes).map(|node| file.name_of(node)));
    names.reverse();
    names.join(".")
}
