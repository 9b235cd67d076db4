//! BODY, with a project's own errors: a function that returns a `Result` fails at once.

use syn::{ReturnType, Type};

use super::Operator;
use super::edits::Edits;
use super::targets::Code;
use crate::mutation::source::range;

/// Each of `values` is an expression for what stands inside `Err`.
pub(super) fn propose(code: Code, values: &[String], edits: &mut Edits) {
    if let Code::Function(signature, block) = code
        && let ReturnType::Type(_, result) = &signature.output
        && let Type::Path(result) = &**result
        && result.path.segments.last().is_some_and(|last| last.ident == "Result")
        && let (Some(first), Some(last)) = (block.stmts.first(), block.stmts.last())
    {
        for value in values {
            edits.splice(
                Operator::Body,
                range(first).start..range(last).end,
                &format!("Err({value})"),
            );
        }
    }
}
