//! Whether the names in a file's signatures may mean something else than they seem to.

use syn::Item;

use super::code::without_raw_prefix;
use super::items::is_test_code;
use super::signatures::Type;
use super::tokens::{Token, lists};

/// `frame` is the file's tokens outside bodies and test code.
pub(super) fn may_hide_types(items: &[Item], frame: &[Token]) -> bool {
    has_macro_items(items) || renames_basic_types(frame)
}

/// A macro can declare any type, and reading the file does not show which.
fn has_macro_items(items: &[Item]) -> bool {
    items.iter().filter(|item| !is_test_code(item)).any(|item| match item {
        Item::Macro(call) => call.ident.is_none() && !call.mac.path.is_ident("thread_local"),
        Item::Mod(module) => module.content.iter().any(|(_, items)| has_macro_items(items)),
        _ => false,
    })
}

/// The referee writes code with these names, and relies on their usual meanings.
fn renames_basic_types(frame: &[Token]) -> bool {
    frame.windows(2).any(|pair| {
        let name = without_raw_prefix(&pair[1].text);
        let is_type = Type::is_integer(name) || lists("bool char f32 f64", name);
        (is_type && lists("as enum struct type", &pair[0].text))
            || (lists("None Some Ok Err", name) && lists("as const fn static", &pair[0].text))
    })
}
