//! Which of Java's tokens can stand in for each other.

use crate::mutation::OperatorTables;

pub const TABLES: OperatorTables = OperatorTables {
    families: &[
        COMPARISONS,
        &["+", "-", "*", "/", "%"],
        &["+=", "-=", "*=", "/=", "%=", "="],
        &["++", "--"],
        &["&&", "||"],
        &["&", "|", "^"],
        &["&=", "|=", "^="],
        &["<<", ">>", ">>>"],
        &["<<=", ">>=", ">>>="],
        &["true", "false"],
        &["break", "continue"],
    ],
    method_pairs: &[("min", "max")],
};

pub const COMPARISONS: &[&str] = &["<", "<=", ">", ">=", "==", "!="];
