//! The parsed arguments of all standard macros in a file, kept so that sites can point into them.

use std::collections::HashMap;

use syn::visit::Visit;
use syn::{Expr, Macro, Pat};

use crate::languages::rust::parsing::macros;

/// By the offset of each call's `!`.
#[derive(Default)]
pub(super) struct MacroArguments(HashMap<usize, (Vec<Expr>, Option<Pat>)>);

impl MacroArguments {
    /// The arguments, and the pattern of `matches!`.
    pub(super) fn get(&self, call: &Macro) -> (&[Expr], Option<&Pat>) {
        let found = self.0.get(&offset(call));
        found.map_or((&[], None), |(arguments, pattern)| (arguments, pattern.as_ref()))
    }
}

fn offset(call: &Macro) -> usize {
    call.bang_token.span.byte_range().start
}

impl Visit<'_> for MacroArguments {
    fn visit_macro(&mut self, call: &Macro) {
        let arguments = macros::arguments(call);
        arguments.iter().for_each(|argument| self.visit_expr(argument));
        self.0.insert(offset(call), (arguments, macros::pattern(call)));
    }
}
