//! What the text of a subject shows: values worth trying, and what it is made of.

use itertools::Itertools;

use super::static_state::has_static_state;
use crate::languages::java::parsing::{JavaFile, descendants, literal_value};
use crate::mutation::{RefereeSourceHints, SourceLiteral};

/// With its helpers.
pub fn vocabulary(subject: &JavaFile) -> RefereeSourceHints {
    let files = || std::iter::once(subject).chain(&subject.helpers);
    let nodes = || files().flat_map(|file| descendants(file.root()).map(move |node| (file, node)));
    let literals = nodes().filter_map(|(file, node)| literal_value(file, node));
    let comments = nodes().filter(|(_, node)| node.is_extra());
    let lines = comments.flat_map(|(file, comment)| file.text_of(comment).lines());
    let quoted = lines.flat_map(|line| line.split('"').skip(1).step_by(2));
    let literals = literals.chain(quoted.map(|text| SourceLiteral::Text(text.to_owned())));

    // The order in a hash table, and a hash itself, can rest on the identity of objects.
    let is_unsteady = |word: &str| {
        ["Hash", "hashCode", "andom", "shuffle"].iter().any(|part| word.contains(part))
            || matches!(word, "toSet" | "toMap" | "groupingBy")
    };
    let uses_hashing = files().flat_map(|file| &file.tokens).any(|token| is_unsteady(&token.text));
    let has_global_state = files().any(has_static_state);
    RefereeSourceHints {
        literals: literals.unique().take(RefereeSourceHints::MAX_LITERALS).collect(),
        has_global_state,
        has_hidden_effects: has_global_state || uses_hashing,
        uses_hashing,
        ..RefereeSourceHints::default()
    }
}
