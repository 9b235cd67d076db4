//! How tightly expressions bind, so that an edit regroups nothing.

use tree_sitter::Node;

use crate::languages::java::parsing::{operator_symbol, part};

/// From the loosest to the tightest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Precedence {
    Loosest,
    Ternary,
    Or,
    And,
    BitOr,
    BitXor,
    BitAnd,
    Equality,
    Order,
    Shift,
    Sum,
    Product,
    Prefix,
    Postfix,
}

impl Precedence {
    pub fn for_expr(node: Node) -> Self {
        match node.kind() {
            "binary_expression" => Self::for_operator(operator_symbol(node)),
            "instanceof_expression" => Self::Order,
            "ternary_expression" => Self::Ternary,
            "assignment_expression" | "lambda_expression" => Self::Loosest,
            "unary_expression" | "cast_expression" | "update_expression" => Self::Prefix,
            "switch_expression" | "array_creation_expression" => Self::Prefix,
            _ => Self::Postfix,
        }
    }

    pub fn for_operator(symbol: &str) -> Self {
        match symbol {
            "||" => Self::Or,
            "&&" => Self::And,
            "|" => Self::BitOr,
            "^" => Self::BitXor,
            "&" => Self::BitAnd,
            "==" | "!=" => Self::Equality,
            "<" | "<=" | ">" | ">=" => Self::Order,
            "<<" | ">>" | ">>>" => Self::Shift,
            "+" | "-" => Self::Sum,
            "*" | "/" | "%" => Self::Product,
            _ => Self::Loosest,
        }
    }

    /// What an expression must reach to stand in this node's place without brackets.
    pub fn needed_at(node: Node, parent: Node) -> Self {
        let is = |field| parent.child_by_field_name(field) == Some(node);
        match parent.kind() {
            "binary_expression" if is("left") => Self::for_expr(parent),
            "binary_expression" => Self::for_expr(parent).needed_on_right(),
            "instanceof_expression" => Self::Order,
            "ternary_expression" if is("condition") => Self::Or,
            "ternary_expression" => Self::Ternary,
            // `(Integer) -1` would be a subtraction.
            "cast_expression" if part(parent, "type").kind().ends_with("identifier") => {
                Self::Postfix
            }
            "unary_expression" | "cast_expression" => Self::Prefix,
            "array_access" if is("index") => Self::Loosest,
            "array_access" | "field_access" | "method_invocation" | "update_expression" => {
                Self::Postfix
            }
            _ => Self::Loosest,
        }
    }

    /// What the right operand of such an operator must reach.
    pub fn needed_on_right(self) -> Self {
        match self {
            Self::Loosest | Self::Ternary => self,
            Self::Or => Self::And,
            Self::And => Self::BitOr,
            Self::BitOr => Self::BitXor,
            Self::BitXor => Self::BitAnd,
            Self::BitAnd => Self::Equality,
            Self::Equality => Self::Order,
            Self::Order => Self::Shift,
            Self::Shift => Self::Sum,
            Self::Sum => Self::Product,
            _ => Self::Prefix,
        }
    }
}
