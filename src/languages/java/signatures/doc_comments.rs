//! Reads Javadoc as plain text.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use tree_sitter::Node;

use crate::languages::java::parsing::JavaFile;

static INLINE_TAG: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\{@(?:code|link|linkplain|literal)\s+#?([^{}]*)\}").unwrap());
static MARKUP: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"</?(?:p|br|b|i|em|strong|code|pre|ul|ol|li|h\d) ?/?>").unwrap());
/// A comment, or the start of a type with its name.
static COMMENT_OR_TYPE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?s:/\*.*?\*/)|//.*|\b(?:class|interface|enum|record)\s+([\w$]+)").unwrap()
});

/// The text of the Javadoc before a declaration.
pub fn doc(file: &JavaFile, declaration: Node) -> String {
    let before = std::iter::successors(declaration.prev_sibling(), Node::prev_sibling);
    let mut comments = before.take_while(Node::is_extra).map(|comment| file.text_of(comment));
    comments.find_map(plain_text).unwrap_or_default()
}

/// The first sentence of the Javadoc on the first type, or else that type's name. The server asks
/// for this outside the parser's process, so it uses no parser.
pub fn title(source: &str) -> String {
    let mut doc = String::new();
    for found in COMMENT_OR_TYPE.captures_iter(source) {
        let Some(name) = found.get(1) else {
            // A comment before the package or the imports is a licence, or is about the file.
            let rest = source[found.get_match().end()..].trim_start();
            if !rest.starts_with("package") && !rest.starts_with("import") {
                doc = plain_text(&found[0]).unwrap_or(doc);
            }
            continue;
        };
        let opening = doc.lines().take_while(|line| !line.is_empty() && !line.starts_with('@'));
        let opening = opening.map(str::trim).join(" ").replace('`', "");
        let sentence = opening.split(". ").next().unwrap_or_default().trim_end_matches('.');
        return if sentence.is_empty() { name.as_str() } else { sentence }.to_owned();
    }
    String::new()
}

/// Nothing for a comment that is no Javadoc.
fn plain_text(comment: &str) -> Option<String> {
    let inside = comment.strip_prefix("/**")?.strip_suffix("*/")?;
    let lines = inside.lines().map(|line| line.trim().trim_start_matches('*'));
    let text = lines.map(|line| line.strip_prefix(' ').unwrap_or(line)).join("\n");
    let text = INLINE_TAG.replace_all(&MARKUP.replace_all(&text, ""), "`$1`").into_owned();
    Some(text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&").trim().to_owned())
}
