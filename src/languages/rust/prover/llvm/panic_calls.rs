//! The calls with which the standard library ends a run. They are known by their whole paths, since
//! any function may have "panic" or "fail" in its name.

use super::{IrModule, IrSymbolKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PanicOrAbort {
    /// The stack starts to unwind. The call's operands only make the message, which does not count.
    Panic,
    /// The process ends.
    Abort,
}

/// Their messages hold only numbers and plain strings.
const PANICS: [&str; 15] = [
    "alloc::raw_vec::capacity_overflow",
    "core::cell::panic_already_borrowed",
    "core::cell::panic_already_mutably_borrowed",
    "core::num::from_ascii_radix_panic",
    "core::num::int_log10::panic_for_nonpositive_argument",
    "core::num::int_sqrt::panic_for_negative_argument",
    "core::num::overflow_panic",
    "core::option::expect_failed",
    "core::option::unwrap_failed",
    "core::panicking::panic",
    "core::panicking::panic_bounds_check",
    "core::panicking::panic_const",
    "core::slice::copy_from_slice_impl::len_mismatch_fail",
    "core::slice::index::slice_index_fail",
    "core::str::slice_error_fail",
];
/// These call `Display` or `Debug` on values of any type.
const FORMATTING_PANICS: [&str; 4] = [
    "core::panicking::assert_failed",
    "core::panicking::assert_failed_inner",
    "core::panicking::panic_fmt",
    "core::result::unwrap_failed",
];
const ABORTS: [&str; 3] = [
    "core::panicking::panic_cannot_unwind",
    "core::panicking::panic_in_cleanup",
    "core::panicking::panic_nounwind",
];

impl IrModule<'_> {
    /// Says that no `Display` or `Debug` in the module does more than write text. Otherwise a panic
    /// that formats a value is a call like any other, whose arguments must be equal.
    pub fn with_harmless_formatters(self) -> Self {
        Self { has_harmless_formatters: true, ..self }
    }

    /// How the line ends the run, if it does nothing else.
    pub(super) fn stop(&self, line: &[&str]) -> Option<PanicOrAbort> {
        let ["call", "void", callee, operands @ ..] = line else { return None };
        if *callee == "@llvm.trap" {
            return Some(PanicOrAbort::Abort);
        }
        if self.kind(callee) != Some(IrSymbolKind::External) {
            return None;
        }
        let path = format!("{:#}", rustc_demangle::demangle(callee[1..].trim_matches('"')));
        // A listed path also stands for the functions in its module, and for its generic instances.
        let is_among = |known: &[&str]| {
            let mut rests = known.iter().filter_map(|known| path.strip_prefix(known));
            rests.any(|rest| rest.is_empty() || rest.starts_with("::"))
        };
        let runs_no_code = || {
            self.has_harmless_formatters || !operands.iter().any(|token| self.may_hold_code(token))
        };
        if is_among(&PANICS) || (is_among(&FORMATTING_PANICS) && runs_no_code()) {
            return Some(PanicOrAbort::Panic);
        }
        is_among(&ABORTS).then_some(PanicOrAbort::Abort)
    }

    /// Whether a function can be reached through this token of an operand.
    fn may_hold_code(&self, token: &str) -> bool {
        match self.symbol(token) {
            Some(symbol) if symbol.kind == IrSymbolKind::Location => false,
            Some(symbol) if symbol.kind == IrSymbolKind::Constant => {
                symbol.lines[0][1..].iter().any(|token| token.starts_with('@'))
            }
            _ => token.starts_with(['%', '@']),
        }
    }
}
