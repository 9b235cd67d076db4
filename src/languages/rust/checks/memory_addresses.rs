//! The ways in which safe code can see a memory address, which differs from run to run.

use std::collections::HashSet;

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, Item, Pat, Type};

use super::declared_names::DeclaredNames;
use super::forbidden_code::forbid;
use crate::languages::rust::parsing::{ParsedFile, TokenList, last_name, macros};
use crate::mutation::StdBanReason::Addresses;
use crate::mutation::tokens::has_word;
use crate::mutation::{SourceError, SourceErrorKind, SourceResult, api};

const POINTER_METHODS: &str = "as_ptr as_mut_ptr as_ptr_range as_mut_ptr_range";

pub(super) fn check_token(code: &TokenList, index: usize, in_own_macro: bool) -> SourceResult {
    let (word, next) = (code.word(index), code.word(index + 1));
    let refuse = |name: &str| forbid(code, index, name, Addresses);
    match word {
        // `2 * const { … }` is a product.
        "*" if has_word("const mut", next) && code.word(index + 2) != "{" => {
            refuse(&format!("*{next}"))
        }
        "raw" if has_word("const mut", next) => refuse(&format!("&raw {next}")),
        _ if has_word(POINTER_METHODS, word)
            && (in_own_macro || has_word(". ::", code.word_before(index, 1))) =>
        {
            refuse(word)
        }
        // A player's macro may use any of its strings as a format.
        _ if in_own_macro && prints_address(&text_of(code, index)) => refuse("{:p}"),
        _ => Ok(()),
    }
}

/// Checks the format string of one call of a standard macro.
pub(super) fn check_format(code: &TokenList, name: &str, arguments: usize) -> SourceResult {
    let entries = code.split_at_commas(arguments);
    // A comma in `f::<A, B>()` can only move the format string further back.
    let first = macros::format_position(name).unwrap_or(entries.len());
    for entry in entries.into_iter().skip(first) {
        let is_built =
            entry.clone().take(5).any(|index| has_word("concat stringify", code.word(index)));
        if entry.len() == 1 || is_built {
            let format: String = entry.clone().map(|index| text_of(code, index)).collect();
            if prints_address(&format) {
                return forbid(code, entry.start, "{:p}", Addresses);
            }
            if format.contains('{') {
                break;
            }
        }
    }
    Ok(())
}

/// What a token adds to a string that `concat!` and `stringify!` build.
fn text_of(code: &TokenList, index: usize) -> String {
    match code.literal(index) {
        Some(syn::Lit::Str(text)) => text.value(),
        Some(syn::Lit::Char(letter)) => letter.value().to_string(),
        _ if has_word("p : { }", code.word(index)) => code.word(index).to_owned(),
        _ => String::new(),
    }
}

fn prints_address(format: &str) -> bool {
    format.replace("{{", "").split('{').skip(1).any(|rest| {
        let placeholder = rest.split_once('}').map_or("", |(inside, _)| inside);
        placeholder.split_once(':').is_some_and(|(_, style)| style.trim_end().ends_with('p'))
    })
}

/// Refuses `function as usize`, also by way of a variable, and printing a function pointer.
pub(super) fn check_casts(source: &ParsedFile, own: &DeclaredNames) -> SourceResult {
    let mut casts =
        FnPointerBanCheck { own, values: HashSet::new(), pointers: HashSet::new(), found: None };
    casts.visit_file(&source.file);
    casts.found.map_or(Ok(()), Err)
}

struct FnPointerBanCheck<'a> {
    own: &'a DeclaredNames,
    /// Variables seen so far, which hide functions of their name.
    values: HashSet<String>,
    /// Those of them that hold a function.
    pointers: HashSet<String>,
    found: Option<SourceError>,
}

impl FnPointerBanCheck<'_> {
    fn refuse(&mut self, name: &str, place: proc_macro2::Span) {
        let kind = SourceErrorKind::Forbidden { name: name.to_owned(), hazard: Addresses };
        self.found.get_or_insert(kind.at(place));
    }

    /// Stricter than `is_function`, since a name in a macro may be bound where this does not see.
    fn is_pointer(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Paren(syn::ExprParen { expr, .. })
            | Expr::Reference(syn::ExprReference { expr, .. }) => self.is_pointer(expr),
            Expr::Cast(cast) => matches!(*cast.ty, Type::FnPtr(_)),
            Expr::Path(it) => {
                it.path.get_ident().is_some_and(|name| self.pointers.contains(&name.to_string()))
            }
            _ => false,
        }
    }

    fn is_function(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Paren(inner) => self.is_function(&inner.expr),
            Expr::Cast(cast) => matches!(*cast.ty, Type::FnPtr(_)) || self.is_function(&cast.expr),
            Expr::Closure(_) => true,
            Expr::Path(it) => {
                let name = last_name(&it.path);
                if it.qself.is_some() || it.path.get_ident().is_none() {
                    return name.starts_with(char::is_lowercase) && !self.own.types.contains(&name);
                }
                self.pointers.contains(&name)
                    || self.own.functions.contains(&name) && !self.values.contains(&name)
            }
            _ => false,
        }
    }
}

impl Visit<'_> for FnPointerBanCheck<'_> {
    fn visit_item(&mut self, item: &Item) {
        if !self.own.is_not_compiled(item) {
            visit::visit_item(self, item);
        }
    }

    fn visit_pat_ident(&mut self, binding: &syn::PatIdent) {
        self.pointers.remove(&binding.ident.to_string());
        self.values.insert(binding.ident.to_string());
    }

    fn visit_pat_type(&mut self, typed: &syn::PatType) {
        visit::visit_pat_type(self, typed);
        if let (Pat::Ident(binding), Type::FnPtr(_)) = (&*typed.pat, &*typed.ty) {
            self.pointers.insert(binding.ident.to_string());
        }
    }

    fn visit_local(&mut self, local: &syn::Local) {
        let holds_function = local.init.as_ref().is_some_and(|init| self.is_function(&init.expr));
        local.init.iter().for_each(|init| self.visit_local_init(init));
        self.visit_pat(&local.pat);
        if let (Pat::Ident(binding), true) = (&local.pat, holds_function) {
            self.pointers.insert(binding.ident.to_string());
        }
    }

    fn visit_expr_cast(&mut self, cast: &syn::ExprCast) {
        if let Type::Path(ty) = &*cast.ty
            && ty.path.get_ident().is_some_and(|name| api::ApiType::is_integer(&name.to_string()))
            && self.is_function(&cast.expr)
        {
            self.refuse("fn as usize", cast.as_token.span);
        }
        visit::visit_expr_cast(self, cast);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        macros::pattern(call).iter().for_each(|pattern| self.visit_pat(pattern));
        let prints = macros::format_position(&last_name(&call.path)).is_some();
        for argument in macros::arguments(call) {
            if prints && self.is_pointer(&argument) {
                self.refuse("fn", argument.span());
            }
            self.visit_expr(&argument);
        }
    }
}
