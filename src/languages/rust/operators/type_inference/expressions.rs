//! Walks operators, names, literals and the expressions that build or take apart a value.

use syn::{Expr, Lit, Member, UnOp};

use super::ExprRole::{Divisor, Operand, Place, Target};
use super::type_table::is_sequence;
use super::{ExprRole, TypeTable, TypeVar, TypedBody, TypedExpr};
use crate::languages::rust::operators::precedence::{Precedence, extent};
use crate::languages::rust::parsing::symbol;

impl<'a> TypedBody<'a> {
    /// Walks an expression in a place where any other could stand without brackets.
    pub fn walk(&mut self, expr: &'a Expr, role: ExprRole) -> TypeVar {
        self.walk_within(expr, role, Precedence::Loosest)
    }

    pub fn expect(&mut self, expr: &'a Expr, role: ExprRole, expected: TypeVar) {
        let found = self.walk(expr, role);
        self.types.unify(expected, found);
    }

    pub fn walk_within(&mut self, expr: &'a Expr, role: ExprRole, needs: Precedence) -> TypeVar {
        let (variable, neighbours) = match expr {
            Expr::Path(it) => {
                let variable = it.path.get_ident().and_then(|it| self.scope.find(&it.to_string()));
                (variable, self.scope.neighbours())
            }
            _ => (None, Vec::new()),
        };
        let ty = match variable {
            Some(index) => self.scope.variables[index].ty,
            None => self.control(expr, role).unwrap_or_else(|| self.value(expr, role)),
        };
        if matches!(role, ExprRole::Condition | ExprRole::LoopCondition | ExprRole::Guard) {
            self.settle(ty, "bool");
        }
        let is_settled = TypeTable::is_settled(self.types.name(ty));
        self.by_address.insert(expr, self.sites.len());
        let bytes = extent(expr);
        let site = TypedExpr { expr, bytes, ty, role, needs, is_settled, neighbours, variable };
        self.sites.push(site);
        ty
    }

    pub fn settle(&mut self, ty: TypeVar, name: &str) {
        let named = self.types.plain(name);
        self.types.unify(ty, named);
    }

    fn value(&mut self, expr: &'a Expr, role: ExprRole) -> TypeVar {
        let base_role = if role == Target { role } else { Place };
        match expr {
            Expr::Lit(it) => self.literal(&it.lit),
            Expr::Path(it) => self.named(&it.path),
            Expr::Paren(it) => self.walk(&it.expr, role),
            Expr::Binary(it) => self.binary(it),
            Expr::Let(it) => self.condition_let(it),
            Expr::Call(it) => self.call(it),
            Expr::MethodCall(it) => self.method_call(it),
            Expr::Macro(it) => self.macro_call(&it.mac),
            Expr::Struct(it) => self.construction(it),
            Expr::Assign(it) => {
                let target = self.walk(&it.left, Target);
                self.expect(&it.right, ExprRole::Result, target);
                self.types.unit()
            }
            Expr::Unary(it) if matches!(it.op, UnOp::Deref(_)) => {
                let pointer = self.walk_within(&it.expr, base_role, Precedence::Prefix);
                self.types.argument(pointer, 0)
            }
            Expr::Unary(it) => {
                let ty = self.walk_within(&it.expr, Operand, Precedence::Prefix);
                self.types.peeled(ty)
            }
            Expr::Reference(it) => {
                let (role, kind) = it.mutability.map_or((Place, "&"), |_| (Target, "&mut"));
                let ty = self.walk_within(&it.expr, role, Precedence::Prefix);
                self.types.make(kind, &[ty])
            }
            Expr::Cast(it) => {
                self.walk_within(&it.expr, Operand, Precedence::Cast);
                self.read(&it.ty)
            }
            Expr::Field(it) => {
                let base = self.walk_within(&it.base, base_role, Precedence::Postfix);
                let base = self.types.peeled(base);
                match (&it.member, self.types.name(base).to_owned().as_str()) {
                    (Member::Unnamed(at), "()") => self.types.argument(base, at.index as usize),
                    (member, owner) => self.field(owner, &member_name(member), base),
                }
            }
            Expr::Index(it) => self.index(it, base_role),
            Expr::Try(syn::ExprTry { expr, .. })
            | Expr::Await(syn::ExprAwait { base: expr, .. }) => {
                let ty = self.walk_within(expr, Place, Precedence::Postfix);
                self.types.argument(ty, 0)
            }
            Expr::Range(it) => {
                let item = self.types.unknown();
                for bound in it.start.iter().chain(&it.end) {
                    let ty = self.walk_within(bound, Operand, Precedence::Or);
                    self.types.unify(item, ty);
                }
                self.types.make("Range", &[item])
            }
            Expr::Tuple(it) => {
                let role = if role == Target { role } else { Operand };
                let parts: Vec<_> = it.elems.iter().map(|part| self.walk(part, role)).collect();
                self.types.make("()", &parts)
            }
            Expr::Array(it) => self.sequence("[;]", &it.elems),
            // The length is part of the type.
            Expr::Repeat(it) => self.sequence("[;]", [&*it.expr]),
            Expr::Closure(it) => {
                self.closure(it, None);
                self.types.plain("impl")
            }
            _ => self.types.unknown(),
        }
    }

    pub fn sequence(&mut self, kind: &str, all: impl IntoIterator<Item = &'a Expr>) -> TypeVar {
        let item = self.types.unknown();
        all.into_iter().for_each(|element| self.expect(element, Operand, item));
        self.types.make(kind, &[item])
    }

    fn literal(&mut self, literal: &Lit) -> TypeVar {
        let name = match literal {
            Lit::Int(_) | Lit::Float(_) if !literal.suffix().is_empty() => literal.suffix(),
            Lit::Int(_) => "{integer}",
            Lit::Float(_) => "{float}",
            Lit::Bool(_) => "bool",
            Lit::Char(_) => "char",
            Lit::Byte(_) => "u8",
            Lit::Str(_) => {
                let text = self.types.plain("str");
                return self.types.make("&", &[text]);
            }
            _ => "",
        };
        self.types.plain(name)
    }

    fn binary(&mut self, it: &'a syn::ExprBinary) -> TypeVar {
        let symbol = symbol(&it.op);
        let binds = Precedence::for_operator(symbol);
        let (left_needs, right_needs) = binds.needed_by_operands();
        let assigns = binds == Precedence::Loosest;
        let left_role = if assigns { Target } else { Operand };
        let right_role = if symbol.starts_with(['/', '%']) { Divisor } else { Operand };
        let left = self.walk_within(&it.left, left_role, left_needs);
        let right = self.walk_within(&it.right, right_role, right_needs);
        let [left, right] = [left, right].map(|ty| self.types.peeled(ty));
        // A type of one's own may be multiplied by a number, and any integer may give a shift.
        let is_plain = |ty| {
            let name = self.types.name(ty);
            matches!(name, "" | "bool") || TypeTable::is_number(name)
        };
        let is_shift = symbol.starts_with("<<") || symbol.starts_with(">>");
        if binds == Precedence::Compare || !is_shift && is_plain(left) && is_plain(right) {
            self.types.unify(left, right);
        }
        match binds {
            Precedence::Loosest => self.types.unit(),
            Precedence::Compare => self.types.plain("bool"),
            Precedence::And | Precedence::Or => {
                self.settle(left, "bool");
                left
            }
            _ => left,
        }
    }

    fn index(&mut self, it: &'a syn::ExprIndex, base_role: ExprRole) -> TypeVar {
        let base = self.walk_within(&it.expr, base_role, Precedence::Postfix);
        let (base, index) = (self.types.peeled(base), self.walk(&it.index, Operand));
        let is_sequence = is_sequence(self.types.name(base));
        if self.types.name(index) == "Range" {
            let bound = self.types.argument(index, 0);
            self.settle(bound, "usize");
            let item = self.types.argument(base, 0);
            return if is_sequence { self.types.make("[]", &[item]) } else { self.types.unknown() };
        }
        if is_sequence || self.types.name(index) == "{integer}" {
            self.settle(index, "usize");
        }
        self.types.argument(base, if is_sequence { 0 } else { 1 })
    }
}

pub(super) fn member_name(member: &Member) -> String {
    match member {
        Member::Named(name) => name.to_string(),
        Member::Unnamed(at) => at.index.to_string(),
    }
}
