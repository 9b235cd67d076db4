//! The operators, as tables of short texts.
