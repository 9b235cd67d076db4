//! Tells the expressions whose type is left to inference, such as `0`, `None` or `Vec::new()`.
//!
//! A switch keeps the original beside the mutant, and so keeps all that the original says about
//! types. Where a mutant drops or adds a use of a variable with an open type, the switch must copy
//! the variable's declaration too, or the mutant could compile and run as it would not alone.

use syn::visit::{self, Visit};
use syn::{BinOp, Block, Expr, Lit, Pat, Stmt};

use crate::mutation::macros;

/// The variables of one function, in the order in which they come into scope.
#[derive(Default)]
pub(super) struct Variables(Vec<Variable>);

struct Variable {
    name: String,
    from: usize,
    /// For an open type, where the earliest declaration that shares it starts.
    root: Option<usize>,
}

/// The root of what is open in itself, and through no variable.
const HERE: Option<usize> = Some(usize::MAX);

/// Their result's type is chosen by the caller.
const CONVERTING: [&str; 7] = ["collect", "into", "parse", "product", "sum", "try_into", "unzip"];
/// Their result's type does not depend on the receiver's.
const MEASURING: [&str; 5] = ["contains", "count", "is_empty", "len", "to_string"];

impl Variables {
    pub fn of(body: &Block) -> Self {
        let mut variables = Self::default();
        variables.visit_block(body);
        variables
    }

    /// The root of the variable that a name means at this byte, if its type is open.
    pub fn root(&self, name: &str, at: usize) -> Option<usize> {
        self.0.iter().rfind(|it| it.name == name && it.from <= at)?.root
    }

    /// The root of an open expression that stands at this byte.
    pub fn open(&self, expr: &Expr, at: usize) -> Option<usize> {
        let open = |expr: &Expr| self.open(expr, at);
        let all = |exprs: &mut dyn Iterator<Item = &Expr>| {
            exprs.map(open).try_fold(usize::MAX, |root, next| Some(root.min(next?)))
        };
        match expr {
            Expr::Lit(it) => match &it.lit {
                Lit::Int(it) if it.suffix().is_empty() => HERE,
                Lit::Float(it) if it.suffix().is_empty() => HERE,
                _ => None,
            },
            Expr::Path(it) if it.path.is_ident("None") => HERE,
            Expr::Path(it) => self.root(&it.path.get_ident()?.to_string(), at),
            Expr::Binary(it) => match it.op {
                BinOp::Shl(_) | BinOp::Shr(_) => open(&it.left),
                BinOp::Add(_) | BinOp::Sub(_) | BinOp::Mul(_) | BinOp::Div(_) | BinOp::Rem(_) => {
                    all(&mut [&*it.left, &it.right].into_iter())
                }
                BinOp::BitAnd(_) | BinOp::BitOr(_) | BinOp::BitXor(_) => {
                    all(&mut [&*it.left, &it.right].into_iter())
                }
                _ => None,
            },
            Expr::Range(it) => all(&mut it.start.iter().chain(&it.end).map(|it| &**it)),
            Expr::Array(it) => all(&mut it.elems.iter()),
            Expr::Tuple(it) => it.elems.iter().filter_map(open).min(),
            Expr::Repeat(it) => open(&it.expr),
            Expr::Index(it) => open(&it.expr),
            Expr::Paren(it) => open(&it.expr),
            Expr::Reference(it) => open(&it.expr),
            Expr::Try(it) => open(&it.expr),
            Expr::Unary(it) => open(&it.expr),
            Expr::Closure(it) if it.inputs.iter().any(|it| !matches!(it, Pat::Type(_))) => HERE,
            Expr::Macro(it) if it.mac.path.is_ident("vec") => {
                macros::arguments(&it.mac).first().map_or(HERE, open)
            }
            Expr::MethodCall(it) if it.turbofish.is_some() => None,
            Expr::MethodCall(it) if CONVERTING.iter().any(|name| it.method == name) => HERE,
            Expr::MethodCall(it) if MEASURING.iter().any(|name| it.method == name) => None,
            Expr::MethodCall(it) => open(&it.receiver),
            Expr::Call(it) => self.open_call(it, at),
            Expr::Match(_) if branches(expr).is_empty() => HERE,
            Expr::Block(_) | Expr::If(_) | Expr::Match(_) => {
                let branches = branches(expr);
                all(&mut branches.iter().copied()).filter(|_| !branches.is_empty())
            }
            _ => None,
        }
    }

    fn open_call(&self, call: &syn::ExprCall, at: usize) -> Option<usize> {
        let Expr::Path(function) = &*call.func else { return None };
        let segments = &function.path.segments;
        if function.qself.is_some() || segments.iter().any(|it| !it.arguments.is_none()) {
            return None;
        }
        let names: Vec<_> = segments.iter().rev().map(|it| it.ident.to_string()).collect();
        match (names[0].as_str(), names.get(1).map(String::as_str)) {
            (_, Some("Self" | "String")) => None,
            ("Ok" | "Err" | "with_capacity", _) => HERE,
            ("new" | "default" | "empty", _) if call.args.is_empty() => HERE,
            ("Some", _) | ("new", Some("Box" | "Cell" | "RefCell" | "Rc" | "Arc" | "Mutex")) => {
                self.open(call.args.first()?, at)
            }
            _ => None,
        }
    }

    fn declare(&mut self, pattern: &Pat, value: Option<&Expr>, start: usize, from: usize) {
        match (pattern, value) {
            (Pat::Tuple(patterns), Some(Expr::Tuple(values)))
                if patterns.elems.len() == values.elems.len() =>
            {
                for (pattern, value) in patterns.elems.iter().zip(&values.elems) {
                    self.declare(pattern, Some(value), start, from);
                }
            }
            _ => {
                let mut bound = Bound::default();
                bound.visit_pat(pattern);
                let is_typed = matches!(pattern, Pat::Type(_)) && !bound.has_gap;
                let root = value.map_or(HERE, |value| self.open(value, start));
                let root = root.filter(|_| !is_typed).map(|root| root.min(start));
                self.0.extend(bound.names.into_iter().map(|name| Variable { name, from, root }));
            }
        }
    }
}

/// The expressions that give a block, an `if` or a `match` its value.
pub(super) fn branches(expr: &Expr) -> Vec<&Expr> {
    let found = match expr {
        Expr::Block(it) => Vec::from_iter(tail(&it.block)),
        Expr::If(it) => {
            let otherwise = it.else_branch.as_ref().map(|(_, it)| &**it);
            tail(&it.then_branch).into_iter().chain(otherwise).collect()
        }
        Expr::Match(it) => it.arms.iter().map(|arm| &*arm.body).collect(),
        _ => Vec::new(),
    };
    found.into_iter().filter(|branch| !leaves(branch)).collect()
}

/// Whether it gives no value, and so says nothing about a type.
pub(super) fn leaves(expr: &Expr) -> bool {
    match expr {
        Expr::Return(_) | Expr::Break(_) | Expr::Continue(_) => true,
        Expr::Macro(it) => ["panic", "unreachable"].iter().any(|name| it.mac.path.is_ident(name)),
        Expr::Block(it) => tail(&it.block).is_none(),
        _ => false,
    }
}

pub(super) fn tail(block: &Block) -> Option<&Expr> {
    match block.stmts.last()? {
        Stmt::Expr(expr, None) => Some(expr),
        _ => None,
    }
}

impl Visit<'_> for Variables {
    fn visit_local(&mut self, local: &syn::Local) {
        visit::visit_local(self, local);
        let (start, end) = (local.let_token.span, local.semi_token.span);
        let value = local.init.as_ref().map(|init| &*init.expr);
        self.declare(&local.pat, value, start.byte_range().start, end.byte_range().end);
    }

    fn visit_expr_for_loop(&mut self, it: &syn::ExprForLoop) {
        let (start, body) = (it.for_token.span, it.body.brace_token.span.open());
        self.declare(&it.pat, Some(&it.expr), start.byte_range().start, body.byte_range().start);
        visit::visit_expr_for_loop(self, it);
    }

    fn visit_item(&mut self, _: &syn::Item) {}
}

#[derive(Default)]
struct Bound {
    names: Vec<String>,
    has_gap: bool,
}

impl Visit<'_> for Bound {
    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        self.names.push(pattern.ident.to_string());
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_type_infer(&mut self, _: &syn::TypeInfer) {
        self.has_gap = true;
    }
}
