//! Whether the names in a file's signatures may mean something else than they seem to.

use syn::Item;

use crate::languages::rust::parsing::{non_test_items, without_raw_prefix};
use crate::mutation::api::ApiType;
use crate::mutation::tokens::{Token, has_word};

/// `frame` is the file's tokens outside bodies and test code.
pub fn may_hide_types(items: &[Item], frame: &[Token]) -> bool {
    has_macro_items(items) || renames_basic_types(frame)
}

/// A macro can declare any type, and reading the file does not show which.
fn has_macro_items(items: &[Item]) -> bool {
    non_test_items(items).any(|item| match item {
        Item::Macro(call) => call.ident.is_none() && !call.mac.path.is_ident("thread_local"),
        _ => false,
    })
}

/// The referee writes code with these names, and relies on their usual meanings.
fn renames_basic_types(frame: &[Token]) -> bool {
    frame.windows(2).any(|pair| {
        let name = without_raw_prefix(&pair[1].text);
        let is_type = ApiType::is_integer(name) || has_word("bool char f32 f64", name);
        (is_type && has_word("as enum struct type", &pair[0].text))
            || (has_word("None Some Ok Err", name) && has_word("as const fn static", &pair[0].text))
    })
}
