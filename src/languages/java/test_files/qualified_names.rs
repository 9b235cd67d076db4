//! Writes a test's imported names in full, so that it means the same under other tests' imports.

use std::collections::{BTreeSet, HashSet};

use tree_sitter::Node;

use crate::languages::java::parsing::{JavaFile, children, descendants, is_type_declaration};
use crate::mutation::Splice;
use crate::mutation::tokens::has_word;

const ASSERTIONS: &str = "assertArrayEquals assertEquals assertFalse assertNotEquals assertNotNull \
    assertNotSame assertNull assertSame assertThrows assertTrue fail";
const MATCHERS: &str = "allOf any anyOf anything both containsString containsStringIgnoringCase \
    describedAs either endsWith endsWithIgnoringCase equalTo equalToObject everyItem hasItem hasItems \
    instanceOf is isA not notNullValue nullValue sameInstance startsWith startsWithIgnoringCase \
    theInstance";
const ARGUMENT_MATCHERS: &str = "any contains endsWith isA startsWith";

/// What `import OWNER.*` brings in that another test library has too.
const SHARED_NAMES: [(&str, &str); 20] = [
    ("org.junit", "Test"),
    ("org.junit.rules", "Timeout"),
    ("org.junit.jupiter.api", "Assertions Assumptions Test Timeout"),
    ("org.assertj.core.api", "Assertions Assumptions"),
    ("org.junit.Assert", ASSERTIONS),
    ("org.junit.Assert", "assertThat"),
    ("junit.framework.Assert", ASSERTIONS),
    ("junit.framework.TestCase", ASSERTIONS),
    ("org.junit.jupiter.api.Assertions", ASSERTIONS),
    ("org.junit.Assume", "assumeFalse assumeThat assumeTrue"),
    ("org.junit.jupiter.api.Assumptions", "assumeFalse assumeTrue"),
    ("org.assertj.core.api.Assertions", "allOf anyOf assertThat fail not"),
    ("org.assertj.core.api.Assumptions", "assumeThat"),
    ("org.hamcrest.MatcherAssert", "assertThat"),
    ("org.hamcrest.CoreMatchers", MATCHERS),
    ("org.hamcrest.Matchers", MATCHERS),
    ("org.hamcrest.Matchers", "contains"),
    ("org.mockito.ArgumentMatchers", ARGUMENT_MATCHERS),
    ("org.mockito.BDDMockito", ARGUMENT_MATCHERS),
    ("org.mockito.Mockito", ARGUMENT_MATCHERS),
];

struct Import<'a> {
    line: &'a str,
    owner: String,
    /// None for `*`.
    name: Option<&'a str>,
}

/// The edits, and the `import` lines that the test needs after them.
pub fn qualify_names(file: &JavaFile) -> (Vec<Splice>, BTreeSet<String>) {
    let (lines, items): (Vec<_>, Vec<_>) =
        children(file.root()).into_iter().partition(|item| item.kind() == "import_declaration");
    let imports = Vec::from_iter(lines.into_iter().map(|line| read_import(file, line)));
    let classes = items.into_iter().filter(|item| is_type_declaration(*item));
    let nodes = Vec::from_iter(classes.flat_map(descendants));
    let uses_name = |node: &Node| {
        matches!(
            node.kind(),
            "method_invocation" | "annotation" | "marker_annotation" | "scoped_identifier"
        )
    };
    // With whether it is a method's, since methods have names of their own.
    let declared: HashSet<_> = (nodes.iter().filter(|node| !uses_name(node)))
        .map(|node| (file.name_of(*node), node.kind() == "method_declaration"))
        .collect();

    let (mut edits, mut unqualified) = (Vec::new(), HashSet::new());
    for node in nodes.iter().copied().filter(|node| starts_path(*node)) {
        let (name, parent) = (file.text_of(node), node.parent().unwrap_or(node));
        let is_called = parent.kind() == "method_invocation"
            && parent.child_by_field_name("name") == Some(node);
        let arguments =
            parent.child_by_field_name("arguments").map_or(0, |list| children(list).len());
        let may_be_other = declared.contains(&(name, is_called)) || parent.kind() == "switch_label";
        match owners(&imports, name, arguments)[..] {
            [owner] if !may_be_other => {
                edits.push(Splice { range: node.byte_range(), text: format!("{owner}.{name}") });
            }
            _ => _ = unqualified.insert(name),
        }
    }
    let needed =
        imports.iter().filter(|import| import.name.is_none_or(|name| unqualified.contains(name)));
    (edits, needed.map(|import| import.line.to_owned()).collect())
}

fn read_import<'a>(file: &'a JavaFile, line: Node) -> Import<'a> {
    let parts = descendants(line).filter(|part| matches!(part.kind(), "identifier" | "asterisk"));
    let mut path = Vec::from_iter(parts.map(|part| file.text_of(part)));
    let name = path.pop().filter(|last| *last != "*");
    Import { line: file.text_of(line), owner: path.join("."), name }
}

fn starts_path(node: Node) -> bool {
    matches!(node.kind(), "identifier" | "type_identifier")
        && node
            .prev_sibling()
            .is_none_or(|before| !matches!(before.kind(), "." | "::" | "type_arguments"))
}

/// The classes or packages that the name may come from.
fn owners<'a>(imports: &'a [Import], name: &str, arguments: usize) -> Vec<&'a str> {
    // AssertJ's takes the value alone, and Hamcrest's a matcher too.
    let fits = |import: &&Import| {
        name != "assertThat" || import.owner.contains("assertj") == (arguments == 1)
    };
    let is_listed = |import: &&Import| {
        let lists = |&(owner, names): &(&str, &str)| owner == import.owner && has_word(names, name);
        import.name.is_none() && SHARED_NAMES.iter().any(lists)
    };
    let candidates = || imports.iter().filter(fits);
    let mut found = Vec::from_iter(candidates().filter(|import| import.name == Some(name)));
    if found.is_empty() {
        found.extend(candidates().filter(is_listed));
    }
    let owners = BTreeSet::from_iter(found.into_iter().map(|import| import.owner.as_str()));
    owners.into_iter().collect()
}
