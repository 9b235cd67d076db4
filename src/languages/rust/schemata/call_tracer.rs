//! Writes a subject so that its runs tell the state at every return, without adding a line.
//!
//! Each body becomes a closure that the harness runs, and each struct and enum gets code that reads
//! its fields. As with probes, no strong verdict ever comes from such a build.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use syn::visit::Visit;
use syn::{FnArg, Pat, ReceiverKind, ReturnType, Signature, Type};

use super::{SchemataOutline, digest_impls};
use crate::languages::rust::parsing::compile_time_names::CompileTimeNames;
use crate::languages::rust::parsing::{
    BoundNames, FnOrConst, FnOrConstBody, ParsedFile, fns_and_consts, inner_items, is_test_code,
    marks_test_code, name_of, range, token_text,
};
use crate::mutation::{Position, Splice, WeakKillSubject};

pub fn watch(
    subject: &ParsedFile,
    tests: &ParsedFile,
    edits: &[Splice],
    left_out: &BTreeSet<String>,
) -> WeakKillSubject {
    let needs =
        Vec::from_iter(subject.with_helper_files().chain([tests]).map(CompileTimeNames::collect));
    let fixed = CompileTimeNames::fixed(needs.iter());
    let tracer = |source: &ParsedFile| {
        let mut tracer = CallTracer { fixed: fixed.clone(), ..CallTracer::default() };
        tracer.visit_file(&source.file);
        let items = tracer.items.extract_if(.., |item| left_out.contains(&item.name));
        let names: Vec<_> = items.map(|item| item.name).collect();
        tracer.unwatched.extend(names);
        tracer
    };
    let (own, outline) = (tracer(subject), SchemataOutline::new(subject));
    let text = Splice::apply_all(&subject.text, own.changes());
    let moved = |edit: &Splice| {
        let Range { start, end } = edit.range;
        let is_local = outline.function_around(&edit.range).is_some()
            || outline.constant_around(&edit.range).is_some();
        if is_local && own.changes().all(|it| end < it.range.start || it.range.end < start) {
            let before = own.changes().filter(|it| it.range.end < start);
            let start = before.fold(start, |at, it| at + it.text.len() - it.range.len());
            return Some(Splice { range: start..start + edit.range.len(), ..edit.clone() });
        }
        let mutant = subject.parse_other(&edit.apply(&subject.text)).ok()?;
        let other = tracer(&mutant);
        own.agrees_with(&other)
            .then(|| Splice::between(&text, &Splice::apply_all(&mutant.text, other.changes())))
    };
    let edits = edits.iter().map(moved).collect();
    let line = |byte| Position::at_offset(&subject.text, byte).line;
    let items =
        own.items.iter().map(|it| (it.name.clone(), line(it.bytes.start)..=line(it.bytes.end)));
    WeakKillSubject { items: items.collect(), unwatched: own.unwatched, edits, text }
}

#[derive(Default)]
struct CallTracer<'a> {
    /// The names that are needed while compiling. Any other `const fn` can become a plain one.
    fixed: BTreeSet<&'a str>,
    items: Vec<TracedItem>,
    unwatched: BTreeSet<String>,
    /// The names of the modules, `impl`s and functions around.
    path: Vec<String>,
    in_function: bool,
}

struct TracedItem {
    name: String,
    is_type: bool,
    bytes: Range<usize>,
    changes: Vec<Splice>,
}

impl CallTracer<'_> {
    fn changes(&self) -> impl Iterator<Item = &Splice> {
        self.items.iter().flat_map(|item| &item.changes)
    }

    /// Whether the two texts' traces mean the same. Either may have functions of its own.
    fn agrees_with(&self, other: &Self) -> bool {
        let texts = |it: &Self, name: &str| -> Vec<String> {
            let items = it.items.iter().filter(|item| item.name == name);
            items.flat_map(|item| &item.changes).map(|change| change.text.clone()).collect()
        };
        self.items.iter().chain(&other.items).all(|item| {
            let [ours, theirs] = [self, other].map(|it| texts(it, &item.name));
            ours == theirs || !item.is_type && (ours.is_empty() || theirs.is_empty())
        })
    }

    fn name(&self, own: &impl ToString) -> String {
        [&self.path[..], &[own.to_string()]].concat().join("::")
    }

    fn function(&mut self, item: FnOrConst) {
        let FnOrConstBody::Function(sig, body) = item.code else { return };
        if marks_test_code(item.attrs) {
            return;
        }
        let (name, own) = (self.name(&sig.ident), sig.ident.to_string());
        if sig.asyncness.is_some() || sig.constness.is_some() && self.fixed.contains(&*own) {
            self.unwatched.insert(name);
        } else {
            let braces = body.brace_token.span.join().byte_range();
            // No test asks for a destructor's result.
            let drops =
                item.trait_impl().is_some_and(|(_, path)| token_text(path).ends_with("Drop"));
            let insert = |at, text| Splice { range: at..at, text };
            let mut changes = vec![
                insert(braces.start, opening(&name, sig, item.is_public() && !drops)),
                insert(braces.end, ")}".to_owned()),
            ];
            changes.extend(sig.constness.map(|it| Splice { range: range(&it), text: "".into() }));
            let bytes = range(sig).start..braces.end;
            self.items.push(TracedItem { name, is_type: false, bytes, changes });
        }
        let outer = std::mem::replace(&mut self.in_function, true);
        self.path.push(own);
        self.visit_block(body);
        self.path.pop();
        self.in_function = outer;
    }
}

/// All that goes before the body's brace.
fn opening(name: &str, signature: &Signature, is_public: bool) -> String {
    let mut hasher = DefaultHasher::new();
    name.hash(&mut hasher);
    let mut opening = format!("{{::__md::call({}, {is_public})", hasher.finish().max(1));
    for input in &signature.inputs {
        opening += &match input {
            FnArg::Receiver(it) => match &it.kind {
                ReceiverKind::Reference(..) => ".on(&*self)",
                ReceiverKind::Typed(_, ty) if matches!(**ty, Type::Reference(_)) => ".on(&*self)",
                _ => ".given(&self)",
            }
            .to_owned(),
            FnArg::Typed(it) => match (&*it.pat, &*it.ty) {
                (Pat::Ident(name), Type::Reference(ty))
                    if ty.mutability.is_some() && name.by_ref.is_none() =>
                {
                    format!(".lent(&*{})", name.ident)
                }
                (pattern, _) => {
                    let names = BoundNames::in_pattern(pattern).names;
                    names.iter().map(|name| format!(".given(&{name})")).collect()
                }
            },
        };
    }
    let result = match &signature.output {
        ReturnType::Default => "()".to_owned(),
        ReturnType::Type(_, ty) => token_text(ty),
    };
    match result == "!" || result.split([' ', '(', '[']).any(|word| word == "impl") {
        true => opening + ".run_unread(move || ",
        false => format!("{opening}.run::<{result}>(move || "),
    }
}

impl Visit<'_> for CallTracer<'_> {
    fn visit_item(&mut self, item: &syn::Item) {
        if is_test_code(item) {
            return;
        }
        let outer_depth = self.path.len();
        self.path.extend(scope_name(item));
        inner_items(item).iter().for_each(|inner| self.visit_item(inner));
        fns_and_consts(item).into_iter().for_each(|function| self.function(function));
        self.path.truncate(outer_depth);

        let Some((name, text)) = digest_impls::digest_impl(item) else { return };
        let (name, bytes) = (self.name(name), range(item));
        // An `impl` in a body would have each of its mutants compiled alone.
        if self.in_function {
            self.unwatched.insert(name);
        } else {
            let changes = vec![Splice { range: bytes.end..bytes.end, text }];
            self.items.push(TracedItem { name, is_type: true, bytes, changes });
        }
    }
}

/// What an item adds to the names of the functions in it.
fn scope_name(item: &syn::Item) -> Option<String> {
    match item {
        syn::Item::Mod(_) | syn::Item::Trait(_) => name_of(item).map(ToString::to_string),
        syn::Item::Impl(syn::ItemImpl { trait_: Some((path, _)), self_ty, .. }) => {
            Some(format!("<{} as {}>", token_text(self_ty), token_text(path)))
        }
        syn::Item::Impl(block) => Some(token_text(&block.self_ty)),
        _ => None,
    }
}
