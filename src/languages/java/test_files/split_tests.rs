//! Takes a file of tests apart, since a move is one test.

use std::collections::HashSet;
use std::ops::Range;

use tree_sitter::Node;

use super::test_methods::{is_test_method, test_methods, test_name};
use crate::languages::java::parsing::{JavaFile, children, is_type_declaration};
use crate::mutation::tokens::{has_word, indices_within};
use crate::mutation::{RemovedCodeSpacing, SingleTest, Splice};
use NeededWhen::*;

/// Annotations that do not make JUnit call a method.
const PLAIN_ANNOTATIONS: &str = "Deprecated SafeVarargs SuppressWarnings";

/// For each test, the file with only that test, its classes with their fields and set-up, and the
/// methods, classes and imports that it uses. So one helper method that a game refuses does not
/// spoil the tests that do without it.
pub fn each_test(
    file: &JavaFile,
    layout: RemovedCodeSpacing,
) -> impl ExactSizeIterator<Item = SingleTest> {
    let mut splitter = Splitter { file, tests: test_methods(file), members: Vec::new() };
    splitter.add_members(file.root(), None);
    let is_test = |&index: &usize| matches!(splitter.members[index].condition, IsTheTest);
    let tests = Vec::from_iter((0..splitter.members.len()).filter(is_test));
    tests.into_iter().map(move |test| SingleTest {
        name: test_name(file, splitter.members[test].node),
        text: splitter.alone(test, layout),
    })
}

struct Splitter<'a> {
    file: &'a JavaFile,
    tests: Vec<Node<'a>>,
    /// In the order of the text, so that a class comes before its members.
    members: Vec<Member<'a>>,
}

/// A part of the file, or of a class that holds tests.
struct Member<'a> {
    node: Node<'a>,
    /// With the comments above it.
    bytes: Range<usize>,
    class: Option<usize>,
    condition: NeededWhen<'a>,
    /// Those in strings too, as in `@MethodSource("rows")`. A class has only those of its head.
    words: Vec<&'a str>,
}

/// When a test needs a member.
enum NeededWhen<'a> {
    IsTheTest,
    /// When code that it needs says this name.
    Named(&'a str),
    Always,
}

impl<'a> Splitter<'a> {
    fn add_members(&mut self, container: Node<'a>, class: Option<usize>) {
        let mut start = if class.is_some() { container.start_byte() + 1 } else { 0 };
        for node in children(container) {
            let holds_test = |body: &Node| {
                let has = |test: &Node| body.byte_range().contains(&test.start_byte());
                node.kind() == "class_declaration" && self.tests.iter().any(has)
            };
            let body = node.child_by_field_name("body").filter(holds_test);
            let own = node.start_byte()..body.map_or(node.end_byte(), |body| body.start_byte());
            let end = self.end_with_comment(node);
            self.members.push(Member {
                node,
                bytes: std::mem::replace(&mut start, end)..end,
                class,
                condition: self.condition(node, class),
                words: self.words(own),
            });
            if let Some(body) = body {
                self.add_members(body, Some(self.members.len() - 1));
            }
        }
    }

    /// A comment on a member's last line belongs to it.
    fn end_with_comment(&self, node: Node) -> usize {
        let is_on_line = |next: &Node| next.start_position().row == node.end_position().row;
        node.next_sibling().filter(Node::is_extra).filter(is_on_line).unwrap_or(node).end_byte()
    }

    fn words(&self, bytes: Range<usize>) -> Vec<&'a str> {
        let tokens = &self.file.tokens[indices_within(&self.file.tokens, &bytes)];
        let is_no_letter = |letter: char| !letter.is_alphanumeric() && !matches!(letter, '_' | '$');
        // `Outer$Inner` in a string names two classes.
        let words = tokens.iter().flat_map(|token| token.text.split(is_no_letter));
        words.flat_map(|word| word.split('$').chain([word])).collect()
    }

    fn condition(&self, node: Node, class: Option<usize>) -> NeededWhen<'a> {
        let file = self.file;
        match node.kind() {
            _ if is_test_method(file, node) => IsTheTest,
            "import_declaration" => match children(node).pop() {
                Some(path) if path.kind() == "scoped_identifier" => Named(file.name_of(path)),
                _ => Always,
            },
            "method_declaration" => {
                // It may override a method that JUnit calls.
                let inherits = class.is_some_and(|class| {
                    let has = |field| self.members[class].node.child_by_field_name(field).is_some();
                    has("superclass") || has("interfaces")
                });
                let is_plain = |(name, _): &(&str, Node)| has_word(PLAIN_ANNOTATIONS, name);
                let is_optional = !inherits && file.annotations(node).iter().all(is_plain);
                if is_optional { Named(file.name_of(node)) } else { Always }
            }
            _ if is_type_declaration(node) => Named(file.name_of(node)),
            // A field's value is computed for every test, and so can fail every test.
            _ => Always,
        }
    }

    fn alone(&self, test: usize, layout: RemovedCodeSpacing) -> String {
        let (text, kept) = (&self.file.text, self.needed_by(test));
        let removals = self.members.iter().zip(&kept).filter_map(|(member, &is_kept)| {
            let is_removed = !is_kept && member.class.is_none_or(|class| kept[class]);
            let range = member.bytes.clone();
            is_removed.then(|| Splice { text: layout.filler(text, range.clone()), range })
        });
        let alone = Splice::apply_all(text, &Vec::from_iter(removals));
        if layout == RemovedCodeSpacing::Compact { format!("{}\n", alone.trim()) } else { alone }
    }

    fn needed_by(&self, test: usize) -> Vec<bool> {
        let mut kept = vec![false; self.members.len()];
        let mut words: HashSet<&str> = HashSet::new();
        for index in std::iter::successors(Some(test), |&inner| self.members[inner].class) {
            kept[index] = true;
            words.extend(&self.members[index].words);
        }
        loop {
            let known = words.len();
            for (index, member) in self.members.iter().enumerate() {
                let is_needed = match member.condition {
                    _ if member.class.is_some_and(|class| !kept[class]) => false,
                    IsTheTest => false,
                    Named(name) => words.contains(name),
                    Always => true,
                };
                if is_needed && !std::mem::replace(&mut kept[index], true) {
                    words.extend(&member.words);
                }
            }
            if words.len() == known {
                return kept;
            }
        }
    }
}
