//! How tightly expressions bind and which bytes they cover, so that an edit regroups nothing.

use std::ops::Range;

use syn::Expr;

use crate::languages::rust::parsing::{range, symbol};

/// From the loosest to the tightest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Precedence {
    Loosest,
    Or,
    And,
    Compare,
    BitOr,
    BitXor,
    BitAnd,
    Shift,
    Sum,
    Product,
    Cast,
    Prefix,
    Postfix,
}

impl Precedence {
    pub fn for_expr(expr: &Expr) -> Self {
        match expr {
            Expr::Binary(it) => Self::for_operator(symbol(&it.op)),
            Expr::Let(_) => Self::Compare,
            Expr::Cast(_) => Self::Cast,
            Expr::Unary(_) | Expr::Reference(_) | Expr::RawAddr(_) => Self::Prefix,
            Expr::Assign(_)
            | Expr::Break(_)
            | Expr::Closure(_)
            | Expr::Range(_)
            | Expr::Return(_) => Self::Loosest,
            _ => Self::Postfix,
        }
    }

    pub fn for_operator(symbol: &str) -> Self {
        match symbol {
            "||" => Self::Or,
            "&&" => Self::And,
            "==" | "!=" | "<" | "<=" | ">" | ">=" => Self::Compare,
            "|" => Self::BitOr,
            "^" => Self::BitXor,
            "&" => Self::BitAnd,
            "<<" | ">>" => Self::Shift,
            "+" | "-" => Self::Sum,
            "*" | "/" | "%" => Self::Product,
            _ => Self::Loosest,
        }
    }

    /// What the left and the right operand of such an operator must reach to go without brackets.
    pub fn needed_by_operands(self) -> (Self, Self) {
        match self {
            Self::Loosest => (Self::Or, Self::Loosest),
            Self::Or => (self, Self::And),
            Self::And => (self, Self::Compare),
            Self::Compare => (Self::BitOr, Self::BitOr),
            Self::BitOr => (self, Self::BitXor),
            Self::BitXor => (self, Self::BitAnd),
            Self::BitAnd => (self, Self::Shift),
            Self::Shift => (self, Self::Sum),
            Self::Sum => (self, Self::Product),
            _ => (self, Self::Cast),
        }
    }
}

/// A `<` after a cast would open the type's arguments.
pub(super) fn ends_with_cast(expr: &Expr) -> bool {
    match expr {
        Expr::Binary(it) => ends_with_cast(&it.right),
        _ => matches!(expr, Expr::Cast(_)),
    }
}

/// The subexpression that a chain of operators and calls starts with.
pub(super) fn leftmost(expr: &Expr) -> &Expr {
    match expr {
        Expr::Assign(it) => leftmost(&it.left),
        Expr::Binary(it) => leftmost(&it.left),
        Expr::Call(it) => leftmost(&it.func),
        Expr::Cast(it) => leftmost(&it.expr),
        Expr::Field(it) => leftmost(&it.base),
        Expr::Index(it) => leftmost(&it.expr),
        Expr::MethodCall(it) => leftmost(&it.receiver),
        Expr::Try(it) => leftmost(&it.expr),
        _ => expr,
    }
}

/// As `range`, but it looks only at the ends of a chain. Attributes may be left out.
pub(super) fn extent(expr: &Expr) -> Range<usize> {
    match expr {
        Expr::Paren(it) => it.paren_token.span.join().byte_range(),
        Expr::Unary(it) => range(&it.op).start..extent(&it.expr).end,
        Expr::Binary(it) => extent(leftmost(expr)).start..extent(&it.right).end,
        Expr::Call(syn::ExprCall { paren_token, .. })
        | Expr::MethodCall(syn::ExprMethodCall { paren_token, .. }) => {
            extent(leftmost(expr)).start..paren_token.span.close().byte_range().end
        }
        _ => range(expr),
    }
}
