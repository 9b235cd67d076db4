//! Which of Rust's tokens can stand in for each other.

use crate::mutation::OperatorTables;

pub const TABLES: OperatorTables = OperatorTables {
    families: &[
        COMPARISONS,
        &["+", "-", "*", "/", "%"],
        &["+=", "-=", "*=", "/=", "%=", "="],
        &["&&", "||"],
        &["&", "|", "^"],
        &["&=", "|=", "^="],
        &["<<", ">>"],
        &["<<=", ">>="],
        &["..", "..="],
        &["true", "false"],
        &["break", "continue"],
    ],
    method_pairs: &[
        ("min", "max"),
        ("min_by", "max_by"),
        ("min_by_key", "max_by_key"),
        ("any", "all"),
        ("is_some", "is_none"),
        ("is_some_and", "is_none_or"),
        ("is_ok", "is_err"),
        ("is_positive", "is_negative"),
        ("is_uppercase", "is_lowercase"),
        ("is_ascii_uppercase", "is_ascii_lowercase"),
        ("to_uppercase", "to_lowercase"),
        ("to_ascii_uppercase", "to_ascii_lowercase"),
        ("starts_with", "ends_with"),
        ("strip_prefix", "strip_suffix"),
        ("trim_start", "trim_end"),
        ("split_once", "rsplit_once"),
        ("first", "last"),
        ("front", "back"),
        ("push_front", "push_back"),
        ("pop_front", "pop_back"),
        ("take", "skip"),
        ("take_while", "skip_while"),
        ("sum", "product"),
        ("floor", "ceil"),
        ("rotate_left", "rotate_right"),
        ("leading_zeros", "trailing_zeros"),
        ("count_ones", "count_zeros"),
        ("checked_add", "checked_sub"),
        ("checked_mul", "checked_div"),
        ("wrapping_add", "wrapping_sub"),
        ("saturating_add", "saturating_sub"),
    ],
};

pub const COMPARISONS: &[&str] = &["<", "<=", ">", ">=", "==", "!="];
