//! STD, BOMB and JUMP: a statement goes, a panic comes before it, or a loop is left another way.

use syn::{Expr, Macro, Stmt};

use super::{EditCollector, ExprRole, TypedBody};
use crate::languages::rust::operators::precedence::extent;
use crate::languages::rust::parsing::{FnOrConstBody, is_block_like, is_jump, last_name, range};
use crate::mutation::Operator;
use crate::mutation::tokens::has_word;

pub(super) fn propose(body: &TypedBody, edits: &mut EditCollector) {
    for &(statement, yields_nothing) in &body.statements {
        let can_go = match statement {
            Stmt::Item(_) => continue,
            Stmt::Local(_) => false,
            Stmt::Macro(it) => yields_nothing || it.semi_token.is_some() && !panics(&it.mac),
            Stmt::Expr(expr, semicolon) => {
                is_simple(body, expr) && (yields_nothing || semicolon.is_some() && !is_jump(expr))
            }
        };
        let bytes = range(statement);
        if can_go {
            edits.splice(Operator::Std, bytes.clone(), "");
        }
        if matches!(body.code, FnOrConstBody::Function(..)) {
            edits.prepend(Operator::Bomb, bytes, r#"panic!("bomb");"#);
        }
    }
    for site in body.sites.iter().filter(|site| site.role == ExprRole::Statement) {
        let Expr::Match(it) = site.expr else { continue };
        for arm in it.arms.iter().filter(|arm| is_simple(body, &arm.body)) {
            edits.splice(Operator::Std, extent(&arm.body), "{}");
        }
    }
    for jump in &body.jumps {
        match jump {
            Expr::Break(it) => edits.splice(Operator::Jump, range(&it.break_token), "continue"),
            Expr::Continue(it) => edits.splice(Operator::Jump, range(&it.continue_token), "break"),
            _ => {}
        }
    }
}

/// Whether it does something, holds no statements, and gives no variable its first value.
fn is_simple(body: &TypedBody, expr: &Expr) -> bool {
    match expr {
        Expr::Assign(it) => {
            let variable = body.site(&it.left).and_then(|site| site.variable);
            variable.is_none_or(|index| !body.scope.variables[index].is_deferred)
        }
        Expr::Tuple(it) => !it.elems.is_empty(),
        _ => !is_block_like(expr),
    }
}

fn panics(call: &Macro) -> bool {
    has_word("bail panic todo unimplemented unreachable", &last_name(&call.path))
}
