//! What no player code may say: the judge's names, the libraries' packages, and stack traces.

use tree_sitter::Node;

use crate::languages::java::JavaSourceError;
use crate::languages::java::parsing::{JavaFile, children, descendants, text_value};
use crate::mutation::tokens::has_word;
use crate::mutation::{Position, SourceErrorKind, SourceResult, StdBanReason};
use crate::rules::Language;

const RESERVED_PREFIX: &str = "__md";

/// A class in one of these could pass for a class of the JDK or of a test library.
const RESERVED_PACKAGES: &str = "java javax jdk sun com.sun junit.framework org.junit org.assertj \
    org.hamcrest org.mockito org.opentest4j";

/// With these, a test could tell a mutant by its line numbers, and a mutant the test by its name.
const STACK_TRACES: &str = "getAllStackTraces getStackTrace StackTraceElement StackWalker";

pub(super) fn check(file: &JavaFile) -> SourceResult {
    check_package(file)?;
    for node in descendants(file.root()) {
        if let Some(error) = refusal(file, node) {
            return Err(error.at(file.position(node)));
        }
    }
    check_strings(file)
}

fn check_package(file: &JavaFile) -> SourceResult {
    let name = file.package();
    let is_inside = |reserved: &str| format!("{name}.").starts_with(&format!("{reserved}."));
    let items = children(file.root());
    match items.into_iter().find(|item| item.kind() == "package_declaration") {
        Some(line) if RESERVED_PACKAGES.split(' ').any(is_inside) => {
            Err(JavaSourceError::ReservedPackage { name }.at(file.position(line)))
        }
        _ => Ok(()),
    }
}

fn refusal(file: &JavaFile, node: Node) -> Option<SourceErrorKind> {
    let forbidden =
        |name: &str, hazard| SourceErrorKind::Forbidden { name: name.to_owned(), hazard };
    if node.kind() == "native" {
        return Some(forbidden("native", StdBanReason::Environment));
    }
    if !matches!(node.kind(), "identifier" | "type_identifier") {
        return None;
    }
    let name = file.text_of(node);
    let has_list = |field, is_empty: bool| {
        let list = node.parent().and_then(|outer| outer.child_by_field_name(field));
        list.is_some_and(|list| children(list).is_empty() == is_empty)
    };
    // javac skips these characters in a name, so they could hide any name from the checks.
    if name.contains(['\u{200c}', '\u{200d}']) {
        let detail = "this name holds an invisible character".to_owned();
        Some(SourceErrorKind::Syntax { language: Language::Java, detail })
    } else if name.starts_with(RESERVED_PREFIX) {
        Some(SourceErrorKind::ReservedName { name: name.to_owned() })
    } else if has_word(STACK_TRACES, name)
        // Without an argument it only prints, and printed text is no difference.
        || name == "printStackTrace" && has_list("arguments", false)
    {
        Some(forbidden(name, StdBanReason::Locations))
    } else if name == "finalize" && has_list("parameters", true) {
        Some(forbidden(name, StdBanReason::Threads))
    } else {
        None
    }
}

/// JUnit turns strings into classes and methods, as in `@MethodSource("Other#rows")`.
fn check_strings(file: &JavaFile) -> SourceResult {
    let mut joined = String::new();
    for token in &file.tokens {
        if token.text.starts_with(['"', '\'']) {
            joined += &text_value(&token.text);
        } else if !has_word("+ ( )", &token.text) {
            joined.clear();
        }
        if let Some(start) = joined.find(RESERVED_PREFIX) {
            let is_in_name = |letter: &char| letter.is_alphanumeric() || *letter == '_';
            let name = joined[start..].chars().take_while(is_in_name).collect();
            let position = Position::at_offset(&file.text, token.range.start);
            return Err(SourceErrorKind::ReservedName { name }.at(position));
        }
    }
    Ok(())
}
