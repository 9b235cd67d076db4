//! Numbers in disguise: those computed from literals alone, such as `2 << 2` or `'x' as u32`.

use std::ops::Range;

use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Lit};

use super::construct_counts::expressions;
use crate::languages::rust::parsing::{FnOrConstBody, last_two_names, range};
use crate::mutation::api::ApiType;
use crate::mutation::tokens::has_word;
use LiteralExprKind::*;

/// Methods that turn a text into a number, or start to.
const MEASURING: &str = "as_bytes bytes chars len len_utf8 parse to_digit";

/// The bytes of each, outermost first.
pub(super) fn numbers(body: FnOrConstBody) -> Vec<Range<usize>> {
    let mut computed = MutantNumberFinder(Vec::new());
    body.accept(&mut computed);
    computed.0
}

pub(super) fn is_limit(owner: &str, name: &str) -> bool {
    ApiType::is_integer(owner) && has_word("MAX MIN BITS", name)
}

struct MutantNumberFinder(Vec<Range<usize>>);

impl Visit<'_> for MutantNumberFinder {
    fn visit_expr(&mut self, expr: &Expr) {
        if constant(expr) == Some(Computed) {
            self.0.push(range(expr));
        }
        visit::visit_expr(self, expr);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        expressions(call).iter().for_each(|argument| self.visit_expr(argument));
    }
}

#[derive(Clone, Copy, PartialEq)]
enum LiteralExprKind {
    Number,
    /// A text or a limit such as `u8::MAX`, which is harmless until it is converted.
    Other,
    Computed,
}

fn constant(expr: &Expr) -> Option<LiteralExprKind> {
    let computed_from = |operand| constant(operand).map(|_| Computed);
    let converted = |operand| match constant(operand)? {
        Number => Some(Number),
        _ => Some(Computed),
    };
    match expr {
        Expr::Lit(it) => match it.lit {
            Lit::Int(_) | Lit::Float(_) => Some(Number),
            Lit::Bool(_) => None,
            _ => Some(Other),
        },
        Expr::Path(it) => {
            let [owner, name] = last_two_names(&it.path);
            is_limit(&owner, &name).then_some(Other)
        }
        Expr::Paren(it) => constant(&it.expr),
        Expr::Unary(it) => constant(&it.expr),
        Expr::Cast(it) => converted(&it.expr),
        Expr::Binary(it) => match (constant(&it.right)?, it.op, constant(&it.left)?) {
            // Ten tokens of these make no large number out of 0, 1 and 2.
            (Number, BinOp::Add(_) | BinOp::Sub(_) | BinOp::Mul(_), Number) => Some(Number),
            _ => Some(Computed),
        },
        Expr::Index(it) => computed_from(&it.expr),
        Expr::Call(it) => {
            let Expr::Path(function) = &*it.func else { return None };
            let [owner, name] = last_two_names(&function.path);
            let mut arguments = it.args.iter().map(converted);
            let first = arguments.next().filter(|_| ApiType::is_integer(&owner))??;
            let result = if name == "from" { first } else { Computed };
            arguments.all(|it| it.is_some()).then_some(result)
        }
        Expr::MethodCall(it) if it.args.iter().all(|argument| constant(argument).is_some()) => {
            let name = it.method.to_string();
            let is_character =
                matches!(&*it.receiver, Expr::Lit(it) if matches!(it.lit, Lit::Char(_)));
            match constant(&it.receiver)? {
                Other if has_word(MEASURING, &name) || is_character && name == "into" => {
                    Some(Computed)
                }
                Other => Some(Other),
                plain if has_word("clone into to_string", &name) => Some(plain),
                _ => Some(Computed),
            }
        }
        _ => None,
    }
}
