//! Whether a text is one legal test.

use std::collections::HashSet;
use std::ops::Range;

use tree_sitter::Node;

use super::forbidden_code;
use crate::languages::java::JavaSourceError;
use crate::languages::java::instrumenting::test_class::is_lone;
use crate::languages::java::parsing::{
    JavaFile, ancestors, children, descendants, is_type_declaration,
};
use crate::languages::java::test_files::{
    TEST_ANNOTATIONS, has_annotation, test_methods, test_name,
};
use crate::mutation::tokens::{self, has_word};
use crate::mutation::{CheckedTest, Position, SourceErrorKind, SourceResult, Splice};
use crate::rules::Fingerprint;

const SKIPPING: &str = "Disabled Ignore";

pub fn check_test(subject: &JavaFile, test: &JavaFile) -> SourceResult<CheckedTest> {
    let method = only_test(test)?;
    forbidden_code::check(test)?;
    check_class_names(subject, test)?;
    // Without them, Maven runs the test as the judge does.
    let removals =
        annotations_named(test, SKIPPING).map(|bytes| Splice::blank_out(&test.text, bytes));
    Ok(CheckedTest {
        name: test_name(test, method),
        fingerprint: fingerprint(test, method),
        source: Splice::apply_all(&test.text, &Vec::from_iter(removals)),
        uses_without_call: reads_static_field(subject, test),
    })
}

fn only_test(test: &JavaFile) -> SourceResult<Node<'_>> {
    let refuse = |node, error: SourceErrorKind| Err(error.at(test.position(node)));
    let methods = test_methods(test);
    // An annotation that is marked `@Test` would make tests of further methods.
    let is_marked = |node: &Node| has_annotation(test, *node, TEST_ANNOTATIONS);
    let misplaced = descendants(test.root()).filter(is_marked).find(|node| !methods.contains(node));
    if let Some(node) = misplaced.or(methods.iter().copied().find(|&one| !is_found(test, one))) {
        return refuse(node, JavaSourceError::TestNeverRuns.into());
    }
    let method = match methods[..] {
        [method] => method,
        [_, second, ..] => return refuse(second, SourceErrorKind::SeveralTests),
        [] => {
            let first = descendants(test.root()).find(|node| node.kind() == "method_declaration");
            let start = Position { line: 1, column: 1 };
            return Err(
                JavaSourceError::NoTestMethod.at(first.map_or(start, |node| test.position(node)))
            );
        }
    };
    let is_void =
        method.child_by_field_name("type").is_some_and(|output| output.kind() == "void_type");
    if !is_void && !has_annotation(test, method, "TestFactory")
        || ["private", "static", "abstract"]
            .iter()
            .any(|modifier| test.has_modifier(method, modifier))
    {
        let name = test.name_of(method).to_owned();
        let place = method.child_by_field_name("name").unwrap_or(method);
        return refuse(place, JavaSourceError::TestMethodSignature { name }.into());
    }
    Ok(method)
}

/// Whether only classes that JUnit can make are around the method.
fn is_found(test: &JavaFile, method: Node) -> bool {
    ancestors(method).all(|outer| match outer.kind() {
        "program" | "class_body" => true,
        "class_declaration" => {
            let has = |modifier| test.has_modifier(outer, modifier);
            let is_outermost = outer.parent() == Some(test.root()) && !is_lone(test);
            !has("abstract")
                && !has("private")
                && (is_outermost || has("static") || has_annotation(test, outer, "Nested"))
        }
        _ => false,
    })
}

fn check_class_names(subject: &JavaFile, test: &JavaFile) -> SourceResult {
    let files = || std::iter::once(subject).chain(&subject.helpers);
    for class in children(test.root()).into_iter().filter(|item| is_type_declaration(*item)) {
        let name = test.name_of(class);
        if files().any(|file| file.top_level_names().any(|taken| taken == name)) {
            let place = class.child_by_field_name("name").unwrap_or(class);
            let error = JavaSourceError::ClassNameTaken { name: name.to_owned() };
            return Err(error.at(test.position(place)));
        }
    }
    Ok(())
}

/// The bytes of the annotations with these names, and of the lines that import them from JUnit.
fn annotations_named<'a>(test: &'a JavaFile, names: &'a str) -> impl Iterator<Item = Range<usize>> {
    let named = descendants(test.root()).filter(move |&node| {
        let path = match node.kind() {
            "annotation" | "marker_annotation" => test.name_of(node),
            "import_declaration" if test.text_of(node).contains("org.junit") => {
                children(node).pop().map_or("", |path| test.text_of(path))
            }
            _ => return false,
        };
        // An annotation inside another one goes with it.
        has_word(names, path.rsplit('.').next().unwrap_or_default().trim())
            && !ancestors(node).any(|outer| outer.kind() == "annotation")
    });
    named.map(|node| node.byte_range())
}

/// Leaves out the names of the test and its classes, also those to display, and what skips it.
fn fingerprint(test: &JavaFile, method: Node) -> Fingerprint {
    let mut left_out = Vec::from_iter(annotations_named(test, SKIPPING));
    left_out.extend(annotations_named(test, "DisplayName"));
    left_out.extend(method.child_by_field_name("name").map(|name| name.byte_range()));
    let classes = ancestors(method).filter(|outer| is_type_declaration(*outer));
    let class_names = Vec::from_iter(classes.map(|class| test.name_of(class)));
    let kept = test.tokens.iter().filter(|token| {
        !left_out.iter().any(|bytes| bytes.contains(&token.range.start))
            && !class_names.contains(&token.text.as_str())
    });
    tokens::fingerprint(["java", ""].into_iter().chain(kept.map(|token| token.text.as_str())))
}

/// javac copies a constant into the test, so reading one runs none of the subject's code.
fn reads_static_field(subject: &JavaFile, test: &JavaFile) -> bool {
    let mut fields = HashSet::new();
    for node in descendants(subject.root()) {
        let is_static = match node.kind() {
            "enum_constant" | "constant_declaration" => true,
            "field_declaration" => subject.has_modifier(node, "static"),
            _ => false,
        };
        if is_static && !subject.has_modifier(node, "private") {
            fields
                .extend(children(node).into_iter().chain([node]).map(|part| subject.name_of(part)));
        }
    }
    test.tokens.iter().any(|token| fields.contains(token.text.as_str()))
}
