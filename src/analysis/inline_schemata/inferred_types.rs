//! Finds the *open* expressions, whose type is left to inference, such as `0` or `None`.
//!
//! A switch keeps the original beside the mutant, and so keeps all that the original says about
//! types. Where a mutant drops or adds a use of a variable with an open type, the switch must copy
//! the variable's declaration too, or the mutant could compile and run as it would not alone.

use syn::visit::{self, Visit};
use syn::{Block, Expr, Lit, Pat, Stmt};

use crate::languages::rust::parsing::{BoundNames, last_two_names, macros, symbol};

/// The variables of one function, in the order in which they come into scope.
#[derive(Default)]
pub(super) struct SchemataVariables(Vec<SchemataVariable>);

struct SchemataVariable {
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

impl SchemataVariables {
    pub fn collect(body: &Block) -> Self {
        let mut variables = Self::default();
        variables.visit_block(body);
        variables
    }

    /// The root of the variable that a name means at this byte, if its type is open.
    pub fn root(&self, name: &str, at: usize) -> Option<usize> {
        self.0.iter().rfind(|it| it.name == name && it.from <= at)?.root
    }

    /// The root of an open expression that stands at this byte.
    pub fn inference_root(&self, expr: &Expr, at: usize) -> Option<usize> {
        let open = |expr: &Expr| self.inference_root(expr, at);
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
            Expr::Binary(it) => match symbol(&it.op) {
                "<<" | ">>" => open(&it.left),
                "+" | "-" | "*" | "/" | "%" | "&" | "|" | "^" => {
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
        let [owner, name] = last_two_names(&function.path);
        match (&*name, &*owner) {
            (_, "Self" | "String") => None,
            ("Ok" | "Err" | "with_capacity", _) => HERE,
            ("new" | "default" | "empty", _) if call.args.is_empty() => HERE,
            ("Some", _) | ("new", "Box" | "Cell" | "RefCell" | "Rc" | "Arc" | "Mutex") => {
                self.inference_root(call.args.first()?, at)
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
                let bound = BoundNames::in_pattern(pattern);
                let is_typed = matches!(pattern, Pat::Type(_)) && !bound.has_inferred_type;
                let root = value.map_or(HERE, |value| self.inference_root(value, start));
                let root = root.filter(|_| !is_typed).map(|root| root.min(start));
                let variable = |name| SchemataVariable { name, from, root };
                self.0.extend(bound.names.into_iter().map(variable));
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

impl Visit<'_> for SchemataVariables {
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
