//! Which public functions an edit can affect. Only if the compiler emits all of them can their code
//! stand for the whole subject in a proof.

use std::collections::HashSet;
use std::ops::Range;

use syn::{Item, Lit};

use super::shadowed_types::may_hide_types;
use crate::languages::rust::checks::{check_subject, check_subject_code};
use crate::languages::rust::parsing::compile_time_names::words;
use crate::languages::rust::parsing::{
    FnOrConst, FnOrConstBody, ParsedFile, PlacedHelper, editable_bodies, find_items, is_test_code,
    range, source_features, token_text,
};
use crate::mutation::tokens::{Token, indices_within};
use crate::mutation::{AffectedEntries, ProverEntryPoint, TestAccess};
use AccessFromTests::*;

struct EntryPointBody<'a> {
    entry: ProverEntryPoint,
    visibility: AccessFromTests,
    body: &'a [Token],
}

#[derive(Clone, Copy, PartialEq)]
enum AccessFromTests {
    /// Only code that names it can use it.
    Private,
    Entry,
    /// A test can use it in ways that no emitted code shows: it is generic, a trait's default, or a
    /// constant, or it hides its result's type.
    Open,
}

pub fn entries(source: &ParsedFile, access: TestAccess) -> Vec<ProverEntryPoint> {
    let (items, frame) = split_bodies(source, access);
    let helper_hides_types =
        |helper: &PlacedHelper| may_hide_types(&helper.file.file.items, &helper.file.tokens);
    let is_doubtful =
        may_hide_types(&source.file.items, &frame) || source.helpers.iter().any(helper_hides_types);
    let entries = items.into_iter().filter(|item| item.visibility == Entry);
    let entries = entries.map(|item| item.entry);
    entries.map(|it| ProverEntryPoint { line: it.line.filter(|_| !is_doubtful), ..it }).collect()
}

/// Whether entries are all the code that a test can run, and no value hides its type, points to a
/// function, or was made by an entry while compiling.
pub fn has_only_entries(source: &ParsedFile) -> bool {
    let (items, frame) = split_bodies(source, TestAccess::PublicItems);
    let is_function =
        |item: &EntryPointBody| item.body.first().is_some_and(|first| first.text == "{");
    let mut words = frame.iter().chain(items.iter().flat_map(|item| item.body));
    source.helpers.is_empty()
        && !items.iter().any(|item| item.visibility == Open && is_function(item))
        && !items.iter().flat_map(|item| item.body).any(|token| token.text == "impl")
        && !frame.windows(2).any(|pair| pair[0].text == "const" && pair[1].text == "fn")
        && !frame.windows(2).any(|pair| pair[0].text == "fn" && pair[1].text == "(")
        && !frame.windows(2).any(|pair| pair[0].text != "#" && pair[1].text == "!")
        && !words.any(|token| matches!(&*token.text, "dyn" | "macro_rules"))
}

/// `None` where the edit can show in more than entries, or the code is not safe and deterministic.
pub fn footprint(
    subject: &ParsedFile,
    mutant: &ParsedFile,
    access: TestAccess,
) -> Option<AffectedEntries> {
    let helper_tokens = || subject.helpers.iter().flat_map(|helper| &helper.file.tokens);
    let is_judged_by_layout =
        subject.tokens.iter().chain(helper_tokens()).any(|token| token.text == "stringify");
    if check_subject(subject).is_err()
        || check_subject_code(mutant, &subject.helpers).is_err()
        || is_judged_by_layout
    {
        return None;
    }
    // Through a static, the optimiser can move a difference into a helper, which is not compared.
    let has_state = |file| source_features(file).has_global_state;
    if !subject.helpers.is_empty() && (has_state(subject) || has_state(mutant)) {
        return None;
    }
    let ((before, frame), (after, mutant_frame)) =
        (split_bodies(subject, access), split_bodies(mutant, access));
    if frame != mutant_frame || before.len() != after.len() {
        return None;
    }
    let mut in_frame = framed_names(&frame);
    // A helper's functions are no entries, so nothing is proved about a private item that one names.
    in_frame.extend(names_in(helper_tokens()));
    // An `impl` inside a body acts everywhere, and what `cfg(test)` marks is not compiled here.
    let exports_macro =
        |item: &EntryPointBody| item.body.iter().any(|token| token.text == "macro_export");
    let hides_impl = |it: &Item| matches!(it, Item::Macro(_)) && subject.slice(it).contains("impl");
    let macros_implement = !find_items(&subject.file.items, &hides_impl).is_empty()
        || before.iter().any(exports_macro)
        || helper_tokens().any(|token| token.text == "macro_rules");
    let acts_outside = |body: &[Token]| {
        let outward = |word: &str| matches!(word, "impl" | "macro_export" | "cfg" | "cfg_attr");
        body.iter().any(|token| outward(&token.text) || (macros_implement && token.text == "!"))
    };
    let names: Vec<_> = after.iter().map(|item| names_in(item.body)).collect();
    let mut open: Vec<_> =
        (0..after.len()).filter(|&at| before[at].body != after[at].body).collect();
    let mut reached: HashSet<_> = open.iter().copied().collect();
    while let Some(index) = open.pop() {
        let EntryPointBody { entry: ProverEntryPoint { name, .. }, visibility, body } =
            &after[index];
        if *visibility == Open || acts_outside(body) || acts_outside(before[index].body) {
            return None;
        }
        if *visibility == Private {
            // The compiler normalises other names, so they can be spelled in several ways.
            if in_frame.contains(name) || !name.is_ascii() {
                return None;
            }
            open.extend(
                (0..after.len()).filter(|&at| names[at].contains(name) && reached.insert(at)),
            );
        }
    }
    let entries = (0..).zip(after).filter(|(_, item)| item.visibility == Entry);
    let (indices, entries): (Vec<usize>, _) = entries.map(|(at, item)| (at, item.entry)).unzip();
    let affected = (0..indices.len()).filter(|&at| reached.contains(&indices[at])).collect();
    Some(AffectedEntries { entries, affected, vocabulary: source_features(mutant) })
}

/// The bodies, and the tokens around them without those of test code.
fn split_bodies(source: &ParsedFile, access: TestAccess) -> (Vec<EntryPointBody<'_>>, Vec<Token>) {
    let tokens = |bytes: &Range<usize>| indices_within(&source.tokens, bytes);
    let line_ends: Vec<_> = source.text.match_indices('\n').map(|(at, _)| at).collect();
    let mut in_frame = vec![true; source.tokens.len()];
    for item in find_items(&source.file.items, &is_test_code) {
        in_frame[tokens(&range(item))].fill(false);
    }
    let items = editable_bodies(&source.file.items).into_iter().map(|body| {
        in_frame[tokens(&body.bytes)].fill(false);
        let name = body.item.name.to_string().trim_start_matches("r#").to_owned();
        let keyword =
            &source.tokens[tokens(&body.item.name.span().byte_range()).start.saturating_sub(1)];
        let line = Some(line_ends.partition_point(|&end| end < keyword.range.start) as u32 + 1);
        EntryPointBody {
            entry: ProverEntryPoint { name, line, head: body.head() },
            visibility: visibility(&body.item, access),
            body: source.tokens_within(&body.bytes),
        }
    });
    let mut items: Vec<_> = items.collect();
    for alike in items.chunk_by_mut(|a, b| a.entry.line == b.entry.line) {
        let names: Vec<_> = alike.iter().map(|item| item.entry.name.clone()).collect();
        for EntryPointBody { entry, .. } in alike {
            entry.line.take_if(|_| names.iter().filter(|name| **name == entry.name).count() > 1);
        }
    }
    let frame = source.tokens.iter().zip(in_frame).filter(|(_, kept)| *kept).map(|it| it.0);
    let has_macros = source.tokens.iter().any(|token| token.text == "macro_rules");
    (items, if has_macros { frame.cloned().collect() } else { without_trailing_commas(frame) })
}

/// A formatter adds and removes them. Only the one in `(T,)` means something.
fn without_trailing_commas<'a>(tokens: impl Iterator<Item = &'a Token>) -> Vec<Token> {
    let mut kept: Vec<Token> = Vec::new();
    for token in tokens {
        if let [earlier @ .., last] = &kept[..]
            && last.text == ","
        {
            let mut group = earlier.iter().rev().take_while(|token| token.text != "(");
            let mut is_list = || group.any(|token| matches!(&*token.text, ":" | "self"));
            if matches!(&*token.text, "}" | "]" | ">") || (token.text == ")" && is_list()) {
                kept.pop();
            }
        }
        kept.push(token.clone());
    }
    kept
}

/// Names that are used outside bodies: in types, in macros, or under a new name.
fn framed_names(frame: &[Token]) -> HashSet<String> {
    let word = |index: usize| frame.get(index).map_or("", |token| &token.text);
    // Within a macro's brackets, what looks like a declaration need not be one.
    let (mut macro_depth, mut is_plain_import) = (0, false);
    let used = frame.iter().enumerate().filter(|&(index, token)| {
        let back = |steps| word(index.wrapping_sub(steps));
        match &*token.text {
            "(" | "[" | "{" if macro_depth > 0 || back(1) == "!" || back(2) == "!" => {
                macro_depth += 1
            }
            ")" | "]" | "}" if macro_depth > 0 => macro_depth -= 1,
            "use" if word(index + 1) != "<" => {
                let mut import = frame[index..].iter().take_while(|token| token.text != ";");
                is_plain_import = macro_depth == 0 && import.all(|token| token.text != "as");
            }
            ";" => is_plain_import = false,
            _ => {}
        }
        macro_depth > 0 || !(is_plain_import || back(1) == "fn" || word(index + 1) == ":")
    });
    names_in(used.map(|(_, token)| token))
}

/// Every word, also within strings, since `format!("{LIMIT}")` uses `LIMIT`.
pub fn names_in<'a>(tokens: impl IntoIterator<Item = &'a Token>) -> HashSet<String> {
    let mut names = HashSet::new();
    for token in tokens {
        let text = match token.text.contains('"').then(|| syn::parse_str(&token.text)) {
            Some(Ok(Lit::Str(string))) => string.value(),
            _ => token.text.clone(),
        };
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
        // In `{:0WIDTH$}` the name follows a digit.
        names.extend(words.map(|word| word.trim_start_matches(char::is_numeric).to_owned()));
    }
    names
}

fn visibility(item: &FnOrConst, access: TestAccess) -> AccessFromTests {
    if access == TestAccess::PublicItems && !item.is_public() {
        return Private;
    }
    let FnOrConstBody::Function(signature, _) = item.code else { return Open };
    let text = token_text(signature);
    // A macro in a signature can expand to `impl Trait`.
    let hides_types =
        words(&text).any(|word| word == "impl" || word == "async") || text.contains('!');
    if item.is_concrete_function() && !hides_types { Entry } else { Open }
}
