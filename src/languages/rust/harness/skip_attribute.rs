//! Stands in for the crate `mutants`, so that a subject with `#[mutants::skip]` compiles.

extern crate proc_macro;

use proc_macro::TokenStream;

#[proc_macro_attribute]
pub fn skip(_arguments: TokenStream, item: TokenStream) -> TokenStream {
    item
}
