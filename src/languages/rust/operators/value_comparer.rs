//! Tells when an edit only spells a value in another way, such as `Vec::new()` for `vec![]`.

use syn::parse::Parser;
use syn::{Block, Expr, Lit, Path, Stmt};

use super::type_inference::FileDeclarations;
use crate::languages::rust::parsing::{last_two_names, macros, token_text};
use crate::mutation::tokens::has_word;
use CanonicalExprValue::{Named, TypeDefault};

/// The types of `std` whose `new()` gives their default.
const EMPTY_WHEN_NEW: &str =
    "BTreeMap BTreeSet BinaryHeap HashMap HashSet LinkedList String Vec VecDeque";
/// Calls that turn a literal into the same value of the wanted type.
const CONVERSIONS: &str = "from into to_owned to_string to_vec";

/// A value without its spelling. Two expressions in the same place have the same type, so a path
/// counts by its last name, and the defaults of all types are one value.
#[derive(PartialEq)]
enum CanonicalExprValue {
    TypeDefault,
    Named(String, Vec<CanonicalExprValue>),
}

pub(super) struct SameValueEditChecker<'a> {
    pub declared: &'a FileDeclarations<'a>,
    /// The name of the type that `Self` means.
    pub owner: String,
}

impl SameValueEditChecker<'_> {
    /// Each text is an expression, or a body of one expression.
    pub fn is_same(&self, old: &str, new: &str) -> bool {
        self.read(new).is_some_and(|new| self.read(old) == Some(new))
    }

    fn read(&self, text: &str) -> Option<CanonicalExprValue> {
        self.only_value(&Block::parse_within.parse_str(text).ok()?)
    }

    fn only_value(&self, statements: &[Stmt]) -> Option<CanonicalExprValue> {
        match statements {
            [] => Some(TypeDefault),
            [Stmt::Expr(Expr::Return(exit), _)] => {
                exit.expr.as_ref().map_or(Some(TypeDefault), |result| self.value(result))
            }
            [Stmt::Expr(expr, None)] => self.value(expr),
            [Stmt::Macro(call)] if call.semi_token.is_none() => empty_vec(&call.mac),
            _ => None,
        }
    }

    /// None for anything that is computed.
    fn value(&self, expr: &Expr) -> Option<CanonicalExprValue> {
        match expr {
            Expr::Paren(inner) => self.value(&inner.expr),
            Expr::Reference(borrow) => self.value(&borrow.expr),
            Expr::Block(inner) => self.only_value(&inner.block.stmts),
            Expr::Cast(cast) if matches!(*cast.expr, Expr::Lit(_)) => {
                self.value(&cast.expr).filter(|value| *value == TypeDefault)
            }
            Expr::Lit(literal) => Some(literal_value(&literal.lit)),
            Expr::Unary(it) => Some(Named(token_text(&it.op), vec![self.value(&it.expr)?])),
            Expr::Macro(call) => empty_vec(&call.mac),
            Expr::Array(array) if array.elems.is_empty() => Some(TypeDefault),
            Expr::Tuple(tuple) => self.whole("", &tuple.elems, true),
            Expr::Struct(literal) if literal.rest.is_none() => {
                let [_, name] = self.names(&literal.path);
                let fields = literal.fields.iter().map(|field| &field.expr);
                self.whole(&name, fields, self.declared.derives_default(&name))
            }
            Expr::Path(named) => {
                let [owner, name] = self.names(&named.path);
                let is_default = name == "None" && !self.declared.is_own(&owner)
                    || name == "MIN" && has_word("u8 u16 u32 u64 u128 usize", &owner)
                    || (&*owner, &*name) == ("Duration", "ZERO")
                    || self.declared.is_default_variant(&owner, &name)
                    || self.declared.derives_default(&name);
                Some(if is_default { TypeDefault } else { Named(name, Vec::new()) })
            }
            Expr::MethodCall(call) if has_word(CONVERSIONS, &call.method.to_string()) => {
                self.converted(&call.receiver)
            }
            Expr::Call(call) => {
                let Expr::Path(function) = &*call.func else { return None };
                let [owner, name] = self.names(&function.path);
                let is_library = !self.declared.is_own(&owner);
                let has_plain_arguments =
                    call.args.iter().all(|argument| self.value(argument).is_some());
                match &*name {
                    "default" if call.args.is_empty() && !owner.is_empty() => Some(TypeDefault),
                    "new" | "with_capacity" if is_library && has_word(EMPTY_WHEN_NEW, &owner) => {
                        has_plain_arguments.then_some(TypeDefault)
                    }
                    "from" if owner == "String" => self.converted(call.args.first()?),
                    _ => self.whole(&name, &call.args, self.declared.derives_default(&name)),
                }
            }
            _ => None,
        }
    }

    fn converted(&self, expr: &Expr) -> Option<CanonicalExprValue> {
        self.value(expr).filter(|_| {
            matches!(expr, Expr::Lit(syn::ExprLit { lit: Lit::Str(_), .. }) | Expr::Array(_))
        })
    }

    /// `derives_default` says that it is the default when all its parts are.
    fn whole<'e>(
        &self,
        name: &str,
        parts: impl IntoIterator<Item = &'e Expr>,
        derives_default: bool,
    ) -> Option<CanonicalExprValue> {
        let parts = parts.into_iter().map(|part| self.value(part)).collect::<Option<Vec<_>>>()?;
        let is_default = derives_default && parts.iter().all(|part| *part == TypeDefault);
        Some(if is_default { TypeDefault } else { Named(name.to_owned(), parts) })
    }

    /// The last two names of a path, with `Self` resolved.
    fn names(&self, path: &Path) -> [String; 2] {
        last_two_names(path).map(|name| if name == "Self" { self.owner.clone() } else { name })
    }
}

fn literal_value(literal: &Lit) -> CanonicalExprValue {
    let text = match literal {
        Lit::Int(number) => number.base10_digits().to_owned(),
        Lit::Float(number) => {
            number.base10_parse::<f64>().map_or(number.to_string(), |size| size.to_string())
        }
        Lit::Byte(byte) => byte.value().to_string(),
        Lit::Char(letter) => u32::from(letter.value()).to_string(),
        Lit::Bool(truth) => u8::from(truth.value).to_string(),
        Lit::Str(string) => format!("{:?}", string.value()),
        other => token_text(other),
    };
    if text == "0" || text == r#""""# { TypeDefault } else { Named(text, Vec::new()) }
}

fn empty_vec(call: &syn::Macro) -> Option<CanonicalExprValue> {
    let is_empty = call.path.is_ident("vec") && call.tokens.is_empty()
        || call.path.is_ident("format")
            && matches!(&macros::arguments(call)[..], [Expr::Lit(only)] if literal_value(&only.lit) == TypeDefault);
    is_empty.then_some(TypeDefault)
}
