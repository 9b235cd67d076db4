//! What the referee needs to know of a subject's text and of its mutants', as plain data.

use serde::{Deserialize, Serialize};
use syn::{Field, Fields, Item, Type, Visibility};

use super::footprint::{self, Entry, Footprint, TestAccess};
use super::vocabulary::{Literal, Vocabulary, vocabulary};
use super::{Api, Source, Splice, api, signatures};

#[derive(Serialize, Deserialize)]
pub struct Survey {
    pub api: Api,
    pub vocabulary: Vocabulary,
    pub entries: Vec<Entry>,
    pub sealed: Vec<Sealed>,
}

/// A struct that a test can get and change only through entries that name it in their signatures.
#[derive(Serialize, Deserialize)]
pub struct Sealed {
    pub name: String,
    /// Its private integers and lengths, as expressions of `it`.
    pub measures: Vec<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Reading {
    /// Those that the subject lacks.
    pub new_literals: Vec<Literal>,
    pub footprint: Option<Footprint>,
}

impl Survey {
    pub fn of(subject: &Source, access: TestAccess) -> Self {
        let (vocabulary, entries) = (vocabulary(subject), footprint::entries(subject, access));
        let can_seal = access == TestAccess::PublicItems
            && !vocabulary.has_hidden_effects
            && footprint::has_only_entries(subject);
        let sealed = subject.file.items.iter().filter_map(|item| sealed(subject, item));
        Self {
            api: api(subject),
            vocabulary,
            entries,
            sealed: sealed.filter(|_| can_seal).collect(),
        }
    }
}

pub fn readings(
    subject: &Source,
    edits: &[Splice],
    access: TestAccess,
    max_nesting: u32,
) -> Vec<Reading> {
    let known = vocabulary(subject).literals;
    let read = |edit: &Splice| {
        let mutant = Source::parse(&edit.apply(&subject.text), max_nesting).ok()?;
        let mut new_literals = vocabulary(&mutant).literals;
        new_literals.retain(|literal| !known.contains(literal));
        Some(Reading { new_literals, footprint: footprint::footprint(subject, &mutant, access) })
    };
    edits.iter().map(|edit| read(edit).unwrap_or_default()).collect()
}

fn sealed(subject: &Source, item: &Item) -> Option<Sealed> {
    let Item::Struct(definition) = item else { return None };
    let Fields::Named(fields) = &definition.fields else { return None };
    let name = definition.ident.to_string();
    let mentions = |text: &str| text.contains(&name);
    // Any other item could hold one, or give it another name.
    let is_harmless = |other: &Item| match other {
        Item::Fn(_) => true,
        Item::Impl(block) => block.items.iter().all(|item| match item {
            syn::ImplItem::Fn(_) => true,
            other => !mentions(subject.slice(other)) && !subject.slice(other).contains("Self"),
        }),
        _ if std::ptr::eq(other, item) => !subject.slice(fields).contains("Self"),
        _ => {
            super::items::is_test_code(other)
                || !footprint::words_of(subject, other).contains(&name)
        }
    };
    let measures: Vec<_> = fields.named.iter().filter_map(measure).collect();
    let is_sealed = definition.generics.params.is_empty()
        && !mentions(subject.slice(fields))
        && subject.file.items.iter().all(is_harmless);
    (is_sealed && !measures.is_empty()).then_some(Sealed { name, measures })
}

fn measure(field: &Field) -> Option<String> {
    let (Type::Path(ty), Some(name)) = (&field.ty, &field.ident) else { return None };
    match &*ty.path.segments.last()?.ident.to_string() {
        _ if matches!(field.vis, Visibility::Public(_)) => None,
        "Vec" => Some(format!("::std::vec::Vec::len(&it.{name})")),
        "VecDeque" => Some(format!("::std::collections::VecDeque::len(&it.{name})")),
        other => signatures::Type::is_integer(other).then(|| format!("it.{name}")),
    }
}
