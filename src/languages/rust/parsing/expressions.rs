//! Small questions about expressions, blocks and patterns.

use quote::ToTokens;
use syn::visit::{self, Visit};
use syn::{BinOp, Block, Expr, Pat};

use super::range;
use crate::languages::rust::operator_tables::COMPARISONS;

/// At the start of a statement, such an expression ends the statement with its closing brace.
pub fn is_block_like(expr: &Expr) -> bool {
    matches!(
        expr,
        Expr::Block(_)
            | Expr::ForLoop(_)
            | Expr::If(_)
            | Expr::Loop(_)
            | Expr::Match(_)
            | Expr::Unsafe(_)
            | Expr::While(_)
    )
}

pub fn symbol(operator: &BinOp) -> &'static str {
    match operator {
        BinOp::Add(_) => "+",
        BinOp::Sub(_) => "-",
        BinOp::Mul(_) => "*",
        BinOp::Div(_) => "/",
        BinOp::Rem(_) => "%",
        BinOp::And(_) => "&&",
        BinOp::Or(_) => "||",
        BinOp::BitXor(_) => "^",
        BinOp::BitAnd(_) => "&",
        BinOp::BitOr(_) => "|",
        BinOp::Shl(_) => "<<",
        BinOp::Shr(_) => ">>",
        BinOp::Eq(_) => "==",
        BinOp::Lt(_) => "<",
        BinOp::Le(_) => "<=",
        BinOp::Ne(_) => "!=",
        BinOp::Ge(_) => ">=",
        BinOp::Gt(_) => ">",
        BinOp::AddAssign(_) => "+=",
        BinOp::SubAssign(_) => "-=",
        BinOp::MulAssign(_) => "*=",
        BinOp::DivAssign(_) => "/=",
        BinOp::RemAssign(_) => "%=",
        BinOp::BitXorAssign(_) => "^=",
        BinOp::BitAndAssign(_) => "&=",
        BinOp::BitOrAssign(_) => "|=",
        BinOp::ShlAssign(_) => "<<=",
        BinOp::ShrAssign(_) => ">>=",
        _ => "",
    }
}

/// Whether a condition declares variables, so that it cannot be wrapped in a block.
pub fn has_let(expr: &Expr) -> bool {
    match expr {
        Expr::Let(_) => true,
        Expr::Binary(it) if matches!(it.op, BinOp::And(_)) => {
            has_let(&it.left) || has_let(&it.right)
        }
        _ => false,
    }
}

/// Where a block's first statement would go, after any inner attributes.
pub fn first_statement_offset(block: &Block) -> usize {
    block.stmts.first().map_or_else(|| closing_brace(block), |first| range(first).start)
}

pub fn closing_brace(block: &Block) -> usize {
    block.brace_token.span.close().byte_range().start
}

/// Whether the operator assigns, as `+=` does.
pub fn is_update(operator: &BinOp) -> bool {
    symbol(operator).ends_with('=') && !COMPARISONS.contains(&symbol(operator))
}

pub fn is_jump(expr: &Expr) -> bool {
    matches!(expr, Expr::Return(_) | Expr::Break(_) | Expr::Continue(_))
}

/// The `x` of `x: u8`.
pub fn without_type(pattern: &Pat) -> &Pat {
    if let Pat::Type(typed) = pattern { &typed.pat } else { pattern }
}

/// A node's tokens on one line.
pub fn token_text(node: &impl ToTokens) -> String {
    node.to_token_stream().to_string()
}

/// The names that patterns bind.
#[derive(Default)]
pub struct BoundNames {
    pub names: Vec<String>,
    /// Whether a type in a pattern has a `_` in it.
    pub has_inferred_type: bool,
}

impl BoundNames {
    pub fn in_pattern(pattern: &Pat) -> Self {
        let mut bound = Self::default();
        bound.visit_pat(pattern);
        bound
    }
}

impl Visit<'_> for BoundNames {
    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        self.names.push(pattern.ident.to_string());
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_type_infer(&mut self, _: &syn::TypeInfer) {
        self.has_inferred_type = true;
    }
}
