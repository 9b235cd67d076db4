//! A fair mutant has no more branches, loops, comparisons, `&&`, `||` or macro calls than before.

use proc_macro2::Span;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, Token};

use super::body_edit::{CheckedBodyEdit, CheckedBodyVersion};
use crate::languages::rust::operator_tables::COMPARISONS;
use crate::languages::rust::parsing::{TokenList, macros, symbol};
use crate::mutation::MutantLimitedConstruct::*;
use crate::mutation::edit_checks::check_construct_counts;
use crate::mutation::tokens::has_word;
use crate::mutation::{MutantLimitedConstruct, SourceResult};

/// Comparisons that are spelled as calls.
const COMPARING: &str = "cmp contains contains_key ends_with eq eq_ignore_ascii_case ge gt le lt \
    ne partial_cmp starts_with total_cmp";

pub(super) fn check(edit: &CheckedBodyEdit) -> SourceResult {
    check_construct_counts(edit, constructs)
}

fn constructs(side: &CheckedBodyVersion) -> Vec<(MutantLimitedConstruct, usize)> {
    let mut counter = MutantConstructCounter { code: &side.code, found: Vec::new() };
    side.node.accept(&mut counter);
    counter.found
}

struct MutantConstructCounter<'a> {
    code: &'a TokenList<'a>,
    found: Vec<(MutantLimitedConstruct, usize)>,
}

impl MutantConstructCounter<'_> {
    fn add(&mut self, construct: MutantLimitedConstruct, token: Span) {
        self.found.push((construct, self.code.within(token.byte_range()).start));
    }

    fn add_if_comparing(&mut self, name: &syn::Ident) {
        if has_word(COMPARING, name.to_string().trim_start_matches("r#")) {
            self.add(Comparisons, name.span());
        }
    }

    /// For the arguments of a macro that are not expressions.
    fn add_tokens(&mut self, bracket: Span) {
        for index in self.code.within(bracket.byte_range()) {
            let construct = match self.code.word(index) {
                "if" | "=>" | "?" => Branches,
                "for" | "while" | "loop" => Loops,
                word if COMPARISONS.contains(&word) => Comparisons,
                "&&" | "||" => Connectives,
                word if has_word(COMPARING, word) => Comparisons,
                _ if self.code.macro_call(index).is_some() => MacroCalls,
                _ => continue,
            };
            self.found.push((construct, index));
        }
    }
}

impl Visit<'_> for MutantConstructCounter<'_> {
    fn visit_expr(&mut self, expr: &Expr) {
        match expr {
            Expr::If(it) => self.add(Branches, it.if_token.span),
            Expr::Try(it) => self.add(Branches, it.question_token.span),
            Expr::Match(it) => {
                for arm in it.arms.iter().rev().skip(1) {
                    self.add(Branches, arm.fat_arrow_token.span());
                }
            }
            Expr::ForLoop(it) => self.add(Loops, it.for_token.span),
            Expr::While(it) => self.add(Loops, it.while_token.span),
            Expr::Loop(it) => self.add(Loops, it.loop_token.span),
            Expr::Binary(it) => match symbol(&it.op) {
                "&&" | "||" => self.add(Connectives, it.op.span()),
                sign if COMPARISONS.contains(&sign) => self.add(Comparisons, it.op.span()),
                _ => {}
            },
            Expr::MethodCall(it) => self.add_if_comparing(&it.method),
            Expr::Path(it) if it.qself.is_some() || it.path.segments.len() > 1 => {
                self.add_if_comparing(&it.path.segments[it.path.segments.len() - 1].ident);
            }
            _ => {}
        }
        visit::visit_expr(self, expr);
    }

    fn visit_local_init(&mut self, init: &syn::LocalInit) {
        if let Some((otherwise, _)) = &init.diverge {
            self.add(Branches, otherwise.span);
        }
        visit::visit_local_init(self, init);
    }

    fn visit_pat_guard(&mut self, guard: &syn::PatGuard) {
        self.add(Branches, guard.if_token.span);
        visit::visit_pat_guard(self, guard);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.add(MacroCalls, call.path.span());
        let arguments = expressions(call);
        if arguments.is_empty() {
            self.add_tokens(call.delimiter.span().join());
        }
        if let (true, Some(guard)) = (call.path.is_ident("matches"), arguments.get(1)) {
            self.add(Branches, guard.span());
        }
        arguments.iter().for_each(|argument| self.visit_expr(argument));
    }
}

/// The arguments of a standard macro, or of any other where they read as a list of expressions.
pub(super) fn expressions(call: &syn::Macro) -> Vec<Expr> {
    let mut arguments = macros::arguments(call);
    if arguments.is_empty() {
        let list = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        arguments.extend(list.unwrap_or_default());
    }
    arguments
}
