//! javac refuses a `catch` of a checked exception that nothing in its `try` can throw.

use std::ops::Range;

use tree_sitter::Node;

use crate::languages::java::operators::type_inference::{JavaType, TypedBody};
use crate::languages::java::parsing::{children, descendants, part};
use crate::mutation::Splice;
use crate::mutation::tokens::has_word;

/// Any `try` may catch these.
const UNCHECKED: &str = "ArithmeticException ArrayIndexOutOfBoundsException AssertionError \
    ClassCastException ConcurrentModificationException DateTimeException DateTimeParseException \
    EmptyStackException Error Exception IllegalArgumentException IllegalStateException \
    IndexOutOfBoundsException InputMismatchException NegativeArraySizeException \
    NoSuchElementException NullPointerException NumberFormatException OutOfMemoryError \
    RuntimeException StackOverflowError StringIndexOutOfBoundsException Throwable \
    UnsupportedOperationException";

/// Classes whose common methods throw no checked exception.
const HARMLESS: &str = "Arrays Character Integer Long Math Objects StringBuilder";

/// For each `try` that catches a checked exception, the bytes and the text of what may throw it.
pub struct CheckedCatches<'t>(Vec<Vec<(Range<usize>, &'t str)>>);

impl<'t> CheckedCatches<'t> {
    pub fn find(body: &TypedBody<'t>) -> Self {
        let statements = body.statements.iter().map(|statement| statement.node);
        let tries = statements.filter(|&node| node.kind() == "try_statement");
        let throwers = |node| {
            let throwing = descendants(part(node, "body")).filter(|&one| may_throw(body, one));
            throwing.map(|one| (one.byte_range(), body.text(one))).collect()
        };
        Self(tries.filter(|&node| catches_checked(body, node)).map(throwers).collect())
    }

    pub fn allows(&self, edit: &Splice) -> bool {
        let is_removed = |(bytes, text): &(Range<usize>, &str)| {
            edit.range.start <= bytes.start
                && bytes.end <= edit.range.end
                && !edit.text.contains(text)
        };
        self.0.iter().all(|throwers| throwers.is_empty() || !throwers.iter().all(is_removed))
    }
}

fn catches_checked(body: &TypedBody, statement: Node) -> bool {
    let clauses = children(statement).into_iter().filter(|one| one.kind() == "catch_clause");
    let parameters = clauses.flat_map(|clause| children(children(clause)[0]));
    let mut caught = parameters.filter(|one| one.kind() == "catch_type").flat_map(children);
    caught.any(|written| {
        let lineage = body.declared.lineage(&JavaType::read(body.file, written));
        let is_unchecked = |(index, ty): (usize, &JavaType)| {
            has_word(UNCHECKED, &ty.name)
                && (index == 0 || !has_word("Exception Throwable", &ty.name))
        };
        !lineage.iter().enumerate().any(is_unchecked)
    })
}

fn may_throw(body: &TypedBody, node: Node) -> bool {
    let (owner, name) = match (node.kind(), body.site(node)) {
        ("throw_statement", _) => return true,
        ("method_invocation", Some(site)) => (&site.owner, body.file.name_of(node)),
        ("object_creation_expression", Some(site)) => (&site.ty, "new"),
        _ => return false,
    };
    match &body.declared.methods(owner, name)[..] {
        [] => {
            owner.arguments.is_empty()
                && !has_word(HARMLESS, &owner.name)
                && !name.starts_with("print")
        }
        methods => methods.iter().any(|method| method.throws),
    }
}
