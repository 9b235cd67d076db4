//! Writes a subject so that its runs tell the state at every return, without adding a line.
//!
//! A method's body becomes that of a private twin, which the method calls while it is watched. A
//! constructor must assign its final fields itself, so its body is watched where it stands.

use std::collections::BTreeSet;
use std::ops::Range;

use itertools::Itertools;
use tree_sitter::Node;

use crate::languages::java::parsing::{
    BodyKind, EditableBody, JavaFile, children, editable_bodies, part,
};
use crate::mutation::tokens::{Token, indices_within};
use crate::mutation::{Position, Splice, WeakKillSubject};

/// Ends the `try` that `opening` starts.
const CLOSING: &str = "} catch (Throwable __md_thrown) { __md_call.threw(__md_thrown); \
    throw __md_thrown; } finally { __md_call.leave(); }";

/// A method or a constructor, with the insertions that watch it.
struct TracedMember {
    name: String,
    bytes: Range<usize>,
    changes: Vec<Splice>,
}

pub fn watch(subject: &JavaFile, edits: &[Splice], left_out: &BTreeSet<String>) -> WeakKillSubject {
    let watched_text = |file: &JavaFile| {
        let members = traced_members(file).into_iter();
        let watched = Vec::from_iter(members.filter(|member| !left_out.contains(&member.name)));
        (Splice::apply_all(&file.text, watched.iter().flat_map(|member| &member.changes)), watched)
    };
    let (text, members) = watched_text(subject);
    let declarations = outside_bodies(subject);
    let moved = |edit: &Splice| {
        let mutant = subject.parse_other(&edit.apply(&subject.text)).ok()?;
        (outside_bodies(&mutant) == declarations)
            .then(|| Splice::between(&text, &watched_text(&mutant).0))
    };
    let edits = edits.iter().map(moved).collect();
    let line = |byte| Position::at_offset(&subject.text, byte).line;
    let lines =
        |member: TracedMember| (member.name, line(member.bytes.start)..=line(member.bytes.end));
    let items = members.into_iter().map(lines).collect();
    WeakKillSubject { items, unwatched: left_out.clone(), edits, text }
}

/// The tokens of the types and signatures.
fn outside_bodies(file: &JavaFile) -> Vec<Token> {
    let mut tokens = file.tokens.clone();
    for body in editable_bodies(file).iter().rev() {
        tokens.drain(indices_within(&file.tokens, &body.body.byte_range()));
    }
    tokens
}

fn traced_members(file: &JavaFile) -> Vec<TracedMember> {
    let traced = |(index, member): (usize, &EditableBody)| {
        let name = [&member.owners[..], &[member.name]].concat().join(".");
        let changes = match member.kind {
            BodyKind::Method => vec![method(file, member, index)],
            BodyKind::Constructor => constructor(file, member, index).into(),
            _ => return None,
        };
        Some(TracedMember { name, bytes: member.declaration.byte_range(), changes })
    };
    editable_bodies(file).iter().enumerate().filter_map(traced).collect()
}

fn method(file: &JavaFile, member: &EditableBody, index: usize) -> Splice {
    let declaration = member.declaration;
    let is_static = file.has_modifier(declaration, "static");
    let twin = format!("__md_{index}");
    let call = format!("{twin}({})", parameter_names(file, declaration));
    let call = match part(declaration, "type").kind() {
        "void_type" => format!("{call};"),
        _ => format!("return __md_call.returned({call});"),
    };
    let one_line = |bytes: Range<usize>| {
        file.tokens[indices_within(&file.tokens, &bytes)].iter().map(|token| &token.text).join(" ")
    };
    let name = part(declaration, "name");
    let modifiers = declaration.child(0).filter(|first| first.kind() == "modifiers");
    let after_modifiers = modifiers.map_or(declaration.start_byte(), |all| all.end_byte());
    let result = one_line(after_modifiers..name.start_byte());
    let parameters = one_line(name.end_byte()..member.body.start_byte());
    let opening =
        opening(file, member, index, if is_static { "null" } else { "this" }, declaration);
    let modifiers = if is_static { "private static" } else { "private" };
    let text = format!("{{ {opening} {call} {CLOSING} }} {modifiers} {result} {twin}{parameters} ");
    insertion(member.body.start_byte(), text)
}

fn constructor(file: &JavaFile, member: &EditableBody, index: usize) -> [Splice; 2] {
    let (declaration, body) = (member.declaration, member.body);
    let first = children(body).first().copied();
    let chained = first.filter(|first| first.kind() == "explicit_constructor_invocation");
    let start = chained.map_or(body.start_byte() + 1, |call| call.end_byte());
    // A record's fields get the values of the parameters only after its compact constructor.
    let is_compact = declaration.kind() == "compact_constructor_declaration";
    let record = declaration.parent().and_then(|members| members.parent()).filter(|_| is_compact);
    let made = match record {
        Some(record) => format!("new Object[] {{{}}}", parameter_names(file, record)),
        None => "this".to_owned(),
    };
    let opening = opening(file, member, index, "null", record.unwrap_or(declaration));
    [
        insertion(start, format!(" {opening} try {{")),
        insertion(
            body.end_byte() - 1,
            format!("}} finally {{ __md_call.returned({made}); }} {CLOSING} "),
        ),
    ]
}

/// `signature` is the node that has the parameters.
fn opening(
    file: &JavaFile,
    member: &EditableBody,
    index: usize,
    receiver: &str,
    signature: Node,
) -> String {
    let is_public = !file.has_modifier(member.declaration, "private");
    format!(
        "__md.CallTrace __md_call = __md.CallTrace.enter({}, {is_public}, {receiver}, \
         new Object[] {{{}}}); try {{",
        index + 1,
        parameter_names(file, signature)
    )
}

fn parameter_names(file: &JavaFile, signature: Node) -> String {
    let parameters = signature.child_by_field_name("parameters").into_iter().flat_map(children);
    let named = parameters.filter_map(|parameter| match parameter.kind() {
        "formal_parameter" => Some(parameter),
        "spread_parameter" => children(parameter).pop(),
        _ => None,
    });
    named.map(|parameter| file.name_of(parameter)).join(", ")
}

fn insertion(at: usize, text: String) -> Splice {
    Splice { range: at..at, text }
}
