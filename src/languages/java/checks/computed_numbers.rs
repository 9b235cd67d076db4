//! Numbers in disguise: those computed from literals alone, such as `2 << 2` or `"abc".length()`.

use std::ops::Range;

use tree_sitter::Node;

use crate::languages::java::parsing::{JavaFile, children, descendants};
use crate::mutation::tokens::has_word;
use ConstantKind::*;

/// Methods that turn a text into a number, or start to.
const MEASURING: &str = "charAt chars codePointAt codePoints compareTo getBytes hashCode indexOf \
    lastIndexOf length toCharArray";

/// Classes whose static methods give numbers.
const COMPUTING: &str = "Arrays BigDecimal BigInteger Byte Character Double Float Integer Long \
    Math Objects Short StrictMath";

/// The bytes of each, outermost first.
pub(super) fn find(file: &JavaFile, body: Node) -> Vec<Range<usize>> {
    let computed = descendants(body).filter(|&node| constant(file, node) == Some(Computed));
    computed.map(|node| node.byte_range()).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum ConstantKind {
    Number,
    Text,
    /// A character or a limit such as `Byte.MAX_VALUE`, which is harmless until it is converted.
    Other,
    Computed,
}

fn constant(file: &JavaFile, node: Node) -> Option<ConstantKind> {
    let text = |field| node.child_by_field_name(field).map_or("", |part| file.text_of(part));
    let part = |field| constant(file, node.child_by_field_name(field)?);
    let arguments = || -> Option<Vec<ConstantKind>> {
        let list = children(node.child_by_field_name("arguments")?);
        list.into_iter().map(|argument| constant(file, argument)).collect()
    };
    match node.kind() {
        "string_literal" => Some(Text),
        "character_literal" => Some(Other),
        kind if kind.ends_with("integer_literal") || kind.ends_with("point_literal") => {
            Some(Number)
        }
        "field_access" if is_limit(text("object"), text("field")) => Some(Other),
        "field_access" | "array_access" => {
            part("object").or_else(|| part("array")).map(|_| Computed)
        }
        "parenthesized_expression" => constant(file, children(node).pop()?),
        "unary_expression" => part("operand"),
        "cast_expression" => part("value").map(|kind| if kind == Other { Computed } else { kind }),
        "binary_expression" => match (part("right")?, text("operator"), part("left")?) {
            (Text, ..) | (.., Text) => Some(Text),
            // Ten tokens of these make no large number out of 0, 1 and 2.
            (Number, "+" | "-" | "*", Number) => Some(Number),
            _ => Some(Computed),
        },
        "object_creation_expression" if has_word(COMPUTING, text("type")) => match arguments()?[..]
        {
            [Number] => Some(Number),
            [] => None,
            _ => Some(Computed),
        },
        "method_invocation" if has_word(COMPUTING, text("object")) => {
            match (text("name"), &arguments()?[..]) {
                (_, []) => None,
                ("valueOf" | "abs" | "toString", [Number]) => Some(Number),
                ("asList", _) => None,
                _ => Some(Computed),
            }
        }
        "method_invocation" => match arguments().and_then(|_| part("object"))? {
            Text if !has_word(MEASURING, text("name")) => Some(Text),
            _ => Some(Computed),
        },
        _ => None,
    }
}

/// Whether `owner.name` is a fixed whole number of the JDK, such as `Integer.MAX_VALUE`.
pub(super) fn is_limit(owner: &str, name: &str) -> bool {
    has_word("Byte Short Integer Long Character", owner)
        && has_word("MAX_VALUE MIN_VALUE SIZE BYTES", name)
}
