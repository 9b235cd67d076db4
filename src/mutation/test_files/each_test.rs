//! Takes a file of tests apart, since a move is one test.

use std::collections::HashSet;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use syn::{ImplItem, Item, TraitItem, Type};

use super::expansion::test_macros;
use super::{Layout, module_items, with_bytes};
use crate::mutation::checks::library;
use crate::mutation::code::Code;
use crate::mutation::imports::Import;
use crate::mutation::items::{attributes_of, name_of, nested};
use crate::mutation::schemata::marks;
use crate::mutation::source::range;
use crate::mutation::{Source, Splice};

#[derive(Serialize, Deserialize)]
pub struct SingleTest {
    pub name: String,
    pub text: String,
}

/// For each test, the file with only that test, its modules, and the helpers and imports that it
/// uses. So one helper that a game refuses does not spoil the tests that do without it.
pub fn each_test(file: &Source, layout: Layout) -> impl ExactSizeIterator<Item = SingleTest> {
    let code = Code::whole(file);
    let mut splitter = Splitter { file, macros: test_macros(&code), code, pieces: Vec::new() };
    splitter.add(with_bytes(&file.file.items, &file.file.attrs, 0), None);
    let tests = splitter.pieces.iter().enumerate().filter_map(|(index, piece)| match &piece.need {
        Need::Test(name) => Some((index, name.clone())),
        _ => None,
    });
    let tests: Vec<_> = tests.collect();
    tests
        .into_iter()
        .map(move |(test, name)| SingleTest { name, text: splitter.alone(test, layout) })
}

struct Splitter<'a> {
    file: &'a Source,
    code: Code<'a>,
    macros: HashSet<&'a str>,
    /// In the order of the text, so that a module comes before its items.
    pieces: Vec<Piece<'a>>,
}

struct Piece<'a> {
    /// With the comments above it.
    bytes: Range<usize>,
    module: Option<usize>,
    need: Need,
    /// The words of its code. Those of a module or a `use` line do not count here.
    words: Vec<&'a str>,
}

/// When a test needs a piece of the file.
enum Need {
    /// Only this test does.
    Test(String),
    /// When code that it needs says one of these names.
    Names(Vec<String>),
    Imports(Vec<Import>),
    Always,
}

impl<'a> Splitter<'a> {
    fn add(&mut self, items: Vec<(&Item, Range<usize>)>, module: Option<usize>) {
        for (item, bytes) in items {
            let mut words = Vec::new();
            if !matches!(item, Item::Mod(_) | Item::Use(_)) {
                // Strings count too, since `format!("{LIMIT}")` uses `LIMIT`.
                let tokens = self.code.words(self.code.within(range(item))).iter();
                let is_no_letter = |letter: char| !letter.is_alphanumeric() && letter != '_';
                words.extend(tokens.flat_map(|&token| token.split(is_no_letter)));
            }
            self.pieces.push(Piece { bytes, module, need: self.need(item), words });
            if let Item::Mod(inner) = item {
                self.add(module_items(inner), Some(self.pieces.len() - 1));
            }
        }
    }

    fn need(&self, item: &Item) -> Need {
        let mut names = Vec::from_iter(name_of(item));
        match item {
            Item::Fn(function)
                if function.attrs.iter().any(|mark| mark.path().is_ident("test")) =>
            {
                return Need::Test(function.sig.ident.to_string());
            }
            // No feature is on, so the compiler would leave it out too.
            _ if attributes_of(item).iter().any(needs_feature) => return Need::Names(Vec::new()),
            Item::Use(line) if line.attrs.is_empty() => {
                return Need::Imports(Import::list(&line.tree));
            }
            Item::Mod(module)
                if module.attrs.iter().any(|mark| mark.path().is_ident("macro_use")) =>
            {
                return Need::Always;
            }
            Item::Macro(call) => {
                let called = call.mac.path.get_ident();
                if called.is_some_and(|name| self.macros.contains(&*name.to_string())) {
                    // It could not be expanded, and so it is a test that a game will refuse.
                    return Need::Test(format!(
                        "{}!",
                        called.map_or(String::new(), ToString::to_string)
                    ));
                }
                names.extend(&call.ident);
            }
            Item::Trait(block) => {
                names.extend(block.items.iter().filter_map(|member| match member {
                    TraitItem::Fn(method) => Some(&method.sig.ident),
                    _ => None,
                }))
            }
            Item::Impl(block) => {
                let owner = match &*block.self_ty {
                    Type::Path(ty) => ty.path.segments.last().map(|last| &last.ident),
                    _ => None,
                };
                match owner.filter(|owner| self.declares_type(&owner.to_string())) {
                    Some(owner) => names.push(owner),
                    None => names.extend(block.items.iter().filter_map(|member| match member {
                        ImplItem::Fn(method) => Some(&method.sig.ident),
                        _ => None,
                    })),
                }
            }
            _ => {}
        }
        let names = names.iter().map(|name| name.to_string().replace("r#", ""));
        Some(Vec::from_iter(names))
            .filter(|names| !names.is_empty())
            .map_or(Need::Always, Need::Names)
    }

    fn declares_type(&self, name: &str) -> bool {
        let words = self.code.words(self.code.indices());
        words.windows(2).any(|pair| pair[1] == name && matches!(pair[0], "struct" | "enum"))
    }

    fn alone(&self, test: usize, layout: Layout) -> String {
        let (kept, words) = self.needed_by(test);
        let text = &self.file.text;
        let edits = self.pieces.iter().zip(&kept).filter_map(|(piece, &is_kept)| {
            let filler = || layout.filler(text, piece.bytes.clone());
            let replacement = match &piece.need {
                _ if piece.module.is_some_and(|module| !kept[module]) => return None,
                _ if !is_kept => filler(),
                Need::Imports(imports) if !imports.iter().all(|import| is_used(import, &words)) => {
                    let used = imports.iter().filter(|import| is_used(import, &words));
                    let lines = used.map(Import::line);
                    match layout {
                        Layout::KeepLines => filler() + &String::from_iter(lines),
                        Layout::Compact => lines.map(|line| format!("\n{line}")).collect(),
                    }
                }
                _ => return None,
            };
            Some(Splice { range: piece.bytes.clone(), text: replacement })
        });
        let alone = marks::apply(text, &Vec::from_iter(edits));
        if layout == Layout::Compact { format!("{}\n", alone.trim()) } else { alone }
    }

    /// Which pieces the test needs, and all the words in those.
    fn needed_by(&self, test: usize) -> (Vec<bool>, HashSet<&str>) {
        let mut kept = vec![false; self.pieces.len()];
        for index in std::iter::successors(Some(test), |&inner| self.pieces[inner].module) {
            kept[index] = true;
        }
        let mut words: HashSet<&str> = self.pieces[test].words.iter().copied().collect();
        loop {
            let known = words.len();
            for (index, piece) in self.pieces.iter().enumerate() {
                if piece.module.is_some_and(|module| !kept[module]) {
                    continue;
                }
                let is_needed = match &piece.need {
                    Need::Test(_) => false,
                    Need::Names(names) => names.iter().any(|name| words.contains(&**name)),
                    Need::Always => true,
                    Need::Imports(imports) => {
                        let used = imports.iter().filter(|import| is_used(import, &words));
                        let steps: Vec<_> = used.flat_map(|import| &import.path).collect();
                        words.extend(steps.into_iter().map(String::as_str));
                        true
                    }
                };
                if is_needed && !std::mem::replace(&mut kept[index], true) {
                    words.extend(&piece.words);
                }
            }
            if words.len() == known {
                return (kept, words);
            }
        }
    }
}

fn needs_feature(attribute: &syn::Attribute) -> bool {
    attribute.path().is_ident("cfg")
        && nested(&attribute.meta).iter().any(|condition| condition.path().is_ident("feature"))
}

/// A trait is used without its name, so whatever could be one stays, unless games refuse it.
fn is_used(import: &Import, words: &HashSet<&str>) -> bool {
    let Some(name) = &import.name else { return true };
    let may_be_trait =
        name == "_" || name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
    words.contains(&**name) || may_be_trait && !library::refuses(&import.path)
}
