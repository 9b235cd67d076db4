//! A mutant that an instructor wrote. It may edit anything that leaves the tests compiling.

use itertools::Itertools;
use tree_sitter::Node;

use super::{check_class_file, check_mutant};
use crate::languages::java::JavaSourceError;
use crate::languages::java::parsing::{JavaFile, children, descendants, is_type_declaration};
use crate::mutation::tokens::{common_ends, mutant_fingerprint};
use crate::mutation::{CheckedMutant, Position, SourceErrorKind, SourceResult};
use crate::rules::EditStrictness;

pub fn check_authored_mutant(subject: &JavaFile, mutant: &JavaFile) -> SourceResult<CheckedMutant> {
    let as_move = check_mutant(subject, mutant, EditStrictness::Free);
    if as_move.is_ok() || subject.tokens == mutant.tokens {
        return as_move;
    }
    check_class_file(mutant)?;
    let kept = visible_declarations(mutant);
    let mut needed = visible_declarations(subject).into_iter();
    if let Some(declaration) = needed.find(|declaration| !kept.contains(declaration)) {
        return Err(SourceErrorKind::from(JavaSourceError::LosesDeclaration { declaration }).into());
    }
    let (same_start, same_end) = common_ends(&subject.tokens, &mutant.tokens);
    let line = |index: usize| {
        let token = subject.tokens.get(index).or(subject.tokens.last());
        Position::at_offset(&subject.text, token.map_or(0, |token| token.range.start)).line
    };
    let last = (subject.tokens.len() - same_end).saturating_sub(1).max(same_start);
    let fingerprint = mutant_fingerprint(subject, mutant);
    Ok(CheckedMutant { fingerprint, line: line(same_start), last_line: line(last) })
}

/// All that a test in the same package can name, each as a text such as `static int Lift.top(int)`.
fn visible_declarations(file: &JavaFile) -> Vec<String> {
    let package = file.package();
    let prefix = if package.is_empty() { package } else { format!("{package}.") };
    let mut waiting =
        Vec::from_iter(children(file.root()).into_iter().map(|node| (node, prefix.clone())));
    let mut found = Vec::new();
    while let Some((node, owner)) = waiting.pop() {
        if file.has_modifier(node, "private") {
            continue;
        }
        let part = |field| node.child_by_field_name(field).map(|part| tokens_of(file, part));
        let modifier = if file.has_modifier(node, "static") { "static " } else { "" };
        let head = format!("{modifier}{} {owner}", part("type").unwrap_or_default());
        let head = head.trim_start();
        let name = file.name_of(node);
        match node.kind() {
            "method_declaration" | "constructor_declaration" => {
                found.push(format!("{head}{name}({})", parameter_types(file, node)));
            }
            "field_declaration" | "constant_declaration" => {
                let fields =
                    children(node).into_iter().filter(|part| part.kind() == "variable_declarator");
                found.extend(fields.map(|field| format!("{head}{}", file.name_of(field))));
            }
            "enum_constant" => found.push(format!("{owner}{name}")),
            "enum_body_declarations" => {
                waiting.extend(children(node).into_iter().map(|member| (member, owner.clone())));
            }
            kind if is_type_declaration(node) => {
                let keyword = kind.trim_end_matches("_declaration");
                let components = part("parameters").unwrap_or_default();
                found.push(format!("{modifier}{keyword} {owner}{name}{components}"));
                let supertypes = ["superclass", "interfaces"].into_iter().filter_map(part);
                found.extend(supertypes.map(|supertypes| format!("{owner}{name} {supertypes}")));
                let members = node.child_by_field_name("body").map(children).unwrap_or_default();
                let is_constructor = |member: &Node| member.kind() == "constructor_declaration";
                if kind == "class_declaration" && !members.iter().any(is_constructor) {
                    found.push(format!("{owner}{name}.{name}()"));
                }
                waiting
                    .extend(members.into_iter().map(|member| (member, format!("{owner}{name}."))));
            }
            _ => {}
        }
    }
    found
}

/// Without the parameters' names and modifiers, which a test cannot see.
fn parameter_types(file: &JavaFile, callable: Node) -> String {
    let parameters = callable.child_by_field_name("parameters").map(children).unwrap_or_default();
    let written_type = |parameter: Node| {
        let is_type = |part: &Node| {
            !matches!(part.kind(), "modifiers" | "identifier" | "variable_declarator")
        };
        let parts = children(parameter).into_iter().filter(is_type);
        let dots = if parameter.kind() == "spread_parameter" { "..." } else { "" };
        parts.map(|part| tokens_of(file, part)).join("") + dots
    };
    parameters.into_iter().map(written_type).join(", ")
}

/// With a space only between two words.
fn tokens_of(file: &JavaFile, node: Node) -> String {
    let mut text = String::new();
    for leaf in descendants(node).filter(|leaf| leaf.child_count() == 0 && !leaf.is_extra()) {
        let token = file.text_of(leaf);
        if text.ends_with(char::is_alphanumeric) && token.starts_with(char::is_alphanumeric) {
            text.push(' ');
        }
        text.push_str(token);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    const SUBJECT: &str = "package p;
class A {
    static final int MAX = 1, MIN = 0;
    enum Way { UP, DOWN; int sign() { return 1; } }
    int f(int x, List<String> names) { return g(x); }
    private int g(int x) { return x; }
}";

    fn verdict(from: &str, to: &str) -> Result<(u32, u32), String> {
        let parse = |text: &str| JavaFile::parse(text, 1000).unwrap();
        check_authored_mutant(&parse(SUBJECT), &parse(&SUBJECT.replace(from, to)))
            .map(|checked| (checked.line, checked.last_line))
            .map_err(|error| error.to_string())
    }

    #[test]
    fn anything_may_change_that_no_test_can_name() {
        assert_eq!(verdict("return x", "return -x"), Ok((6, 6)));
        assert_eq!(
            verdict("x); }\n    private int g(int x) { return x; }", "x + 1); }"),
            Ok((5, 6))
        );
        assert_eq!(verdict("g(", "h("), Ok((5, 6)));
        assert_eq!(verdict("List<String> names", "final List< String > all"), Ok((5, 5)));
        assert_eq!(verdict("class A {", "class A { int calls; A() {}"), Ok((3, 3)));
        assert_eq!(verdict("package p;", "package p; import java.util.*;"), Ok((2, 2)));
    }

    #[test]
    fn what_a_test_can_name_must_stay() {
        let rows = [
            ("int f(", "long f(", "`int p.A.f(int, List<String>)`"),
            ("int f(", "private int f(", "`int p.A.f(int, List<String>)`"),
            (", MIN = 0", "", "`static int p.A.MIN`"),
            ("UP, DOWN", "UP", "`p.A.Way.DOWN`"),
            ("sign", "sin", "`int p.A.Way.sign()`"),
            ("class A {", "class A { A(int size) {}", "`p.A.A()`"),
            ("package p;", "", "`class p.A`"),
            ("{ return x; }", "{return x;} // same", "still the subject"),
        ];
        for (from, to, message) in rows {
            let refusal = verdict(from, to).unwrap_err();
            assert!(refusal.contains(message), "{refusal}");
        }
    }
}
