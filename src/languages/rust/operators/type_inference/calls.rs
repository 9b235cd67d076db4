//! Walks paths, calls, constructors and the standard macros.

use syn::punctuated::Punctuated;
use syn::{Expr, FnArg, Macro, Path, ReturnType, Signature, Token};

use super::expressions::member_name;
use super::{ExprRole, TypeTable, TypeVar, TypedBody};
use crate::languages::rust::operators::precedence::Precedence;
use crate::languages::rust::parsing::last_two_names;

type CallArgumentExprs = Punctuated<Expr, Token![,]>;

impl<'a> TypedBody<'a> {
    /// The type that a path goes through, if any, and its last name, with `Self` resolved.
    pub fn owner_and_name(&self, path: &Path) -> (String, String) {
        let resolved =
            |name| if name == "Self" { self.types.name(self.owner).to_owned() } else { name };
        let [owner, name] = last_two_names(path).map(resolved);
        let is_type = owner.starts_with(char::is_uppercase)
            || TypeTable::is_number(&owner)
            || owner == "char";
        (if is_type { owner } else { String::new() }, name)
    }

    pub(super) fn field(&mut self, owner: &str, name: &str, whole: TypeVar) -> TypeVar {
        match self.declared.field(owner, name) {
            Some(ty) => self.read_declared(ty, whole),
            None => self.types.unknown(),
        }
    }

    /// A path that names no variable.
    pub(super) fn named(&mut self, path: &Path) -> TypeVar {
        let (owner, name) = self.owner_and_name(path);
        let whole = self.types.plain(&owner);
        match self.declared.constant(&owner, &name) {
            Some(ty) => self.read_declared(ty, whole),
            None if name == "None" => self.wrapped("Option", &[None]),
            None if name == "BITS" => self.types.plain("u32"),
            // A variant, or a limit of a number.
            None if name.starts_with(char::is_uppercase) => whole,
            None => self.types.unknown(),
        }
    }

    pub(super) fn call(&mut self, call: &'a syn::ExprCall) -> TypeVar {
        let (owner, name) = match &*call.func {
            Expr::Path(it) => self.owner_and_name(&it.path),
            other => {
                self.walk_within(other, ExprRole::Place, Precedence::Postfix);
                Default::default()
            }
        };
        let whole = self.types.plain(&owner);
        if let Some(signature) = self.declared.function(&owner, &name) {
            return self.apply(signature, whole, &call.args, 0);
        }
        let given: Vec<_> = call.args.iter().map(|it| self.walk(it, ExprRole::Operand)).collect();
        match (owner.as_str(), name.as_str(), given.as_slice()) {
            (_, "Some", &[value]) => self.wrapped("Option", &[Some(value)]),
            (_, "Ok", &[value]) => self.wrapped("Result", &[Some(value), None]),
            (_, "Err", &[value]) => self.wrapped("Result", &[None, Some(value)]),
            ("Box" | "Rc" | "Arc", "new", &[value]) => self.types.make(&owner, &[value]),
            ("Vec" | "VecDeque", "new" | "with_capacity", _) => self.wrapped(&owner, &[None]),
            (_, "min" | "max", &[a, b]) => {
                self.types.unify(a, b);
                a
            }
            (_, "new" | "from" | "with_capacity", _) => whole,
            _ if self.declared.fields(&name).is_some() => {
                for (index, &value) in given.iter().enumerate() {
                    let field = self.field(&name, &index.to_string(), whole);
                    self.types.unify(field, value);
                }
                self.constructed(&owner, &name)
            }
            _ => self.types.unknown(),
        }
    }

    /// A call of a function of this file, whose first `skipped` inputs are not among the arguments.
    pub(super) fn apply(
        &mut self,
        signature: &Signature,
        owner: TypeVar,
        arguments: &'a CallArgumentExprs,
        skipped: usize,
    ) -> TypeVar {
        let mut inputs = signature.inputs.iter().skip(skipped);
        for argument in arguments {
            let expected = match inputs.next() {
                Some(FnArg::Typed(it)) => self.read_declared(&it.ty, owner),
                _ => self.types.unknown(),
            };
            self.expect(argument, ExprRole::Operand, expected);
        }
        match &signature.output {
            _ if signature.asyncness.is_some() => self.types.unknown(),
            ReturnType::Type(_, ty) => self.read_declared(ty, owner),
            ReturnType::Default => self.types.unit(),
        }
    }

    pub(super) fn construction(&mut self, it: &'a syn::ExprStruct) -> TypeVar {
        let (owner, name) = self.owner_and_name(&it.path);
        let whole = self.constructed(&owner, &name);
        for field in &it.fields {
            let expected = self.field(&name, &member_name(&field.member), whole);
            let role = field.colon_token.map_or(ExprRole::Shorthand, |_| ExprRole::Operand);
            self.expect(&field.expr, role, expected);
        }
        it.rest.iter().for_each(|rest| self.expect(rest, ExprRole::Place, whole));
        whole
    }

    fn constructed(&mut self, owner: &str, name: &str) -> TypeVar {
        let is_struct = self.declared.is_own(name) && !self.declared.is_own(owner);
        self.types.plain(if is_struct { name } else { owner })
    }

    pub(super) fn wrapped(&mut self, name: &str, parts: &[Option<TypeVar>]) -> TypeVar {
        let known = |part: &Option<TypeVar>| part.unwrap_or_else(|| self.types.unknown());
        let parts: Vec<_> = parts.iter().map(known).collect();
        self.types.make(name, &parts)
    }

    /// Templates are left out, and so are the messages of panics, which all count as the same.
    pub(super) fn macro_call(&mut self, call: &'a Macro) -> TypeVar {
        let (arguments, pattern) = self.declared.macro_arguments.get(call);
        let (_, name) = self.owner_and_name(&call.path);
        let repeats = || {
            let mut tokens = call.tokens.clone().into_iter();
            tokens.any(|it| matches!(it, proc_macro2::TokenTree::Punct(it) if it.as_char() == ';'))
        };
        let operands = match (name.trim_start_matches("debug_"), arguments) {
            ("vec", [element, length]) if repeats() => {
                let size = self.types.plain("usize");
                self.expect(length, ExprRole::Operand, size);
                return self.sequence("Vec", [element]);
            }
            ("vec", _) => return self.sequence("Vec", arguments),
            ("matches", [value, guard @ ..]) => {
                let (mark, ty) = (self.scope.mark(), self.walk(value, ExprRole::Operand));
                pattern.into_iter().for_each(|pattern| self.bind(pattern, ty, true));
                guard.iter().for_each(|guard| _ = self.walk(guard, ExprRole::Guard));
                self.scope.close(mark);
                return self.types.plain("bool");
            }
            ("assert", [condition, ..]) => {
                self.walk(condition, ExprRole::Condition);
                &[]
            }
            ("assert_eq" | "assert_ne", [left, right, ..]) => {
                self.sequence("[]", [left, right]);
                &[]
            }
            ("dbg", _) => arguments,
            ("write" | "writeln", [_, _, rest @ ..]) => rest,
            ("write" | "writeln" | "panic" | "todo" | "unimplemented" | "unreachable", _) => &[],
            (_, [_, rest @ ..]) => rest,
            _ => &[],
        };
        operands.iter().for_each(|operand| _ = self.walk(operand, ExprRole::Operand));
        self.types.plain(if name == "format" { "String" } else { "" })
    }
}
