//! Outside text as a cell of a CSV file.

use std::borrow::Cow;

/// Puts an apostrophe before text that a spreadsheet would run as a formula. A NUL becomes U+FFFD,
/// since many readers of CSV end the cell at it, or refuse the file.
pub fn spreadsheet_safe(text: &str) -> Cow<'_, str> {
    let guard = if is_formula(text) { "'" } else { "" };
    if guard.is_empty() && !text.contains('\0') {
        return text.into();
    }
    format!("{guard}{}", text.replace('\0', "\u{fffd}")).into()
}

/// Takes off the apostrophe that `spreadsheet_safe` has put before a formula.
pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(cell)
}

fn is_formula(text: &str) -> bool {
    text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_holds_no_formula_and_no_nul() {
        assert_eq!(["=1", "a\0b", "-\0", "a"].map(spreadsheet_safe), ["'=1", "a�b", "'-�", "a"]);
    }

    #[test]
    fn only_the_guard_against_formulas_is_taken_off() {
        assert_eq!(["'=1+1", "'tis", "=1"].map(unguarded), ["=1+1", "'tis", "=1"]);
    }
}
