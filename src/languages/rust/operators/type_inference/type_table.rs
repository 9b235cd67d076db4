//! Guessed types, which learn from each other as in the compiler, but never report a conflict.

use std::cell::Cell;

use crate::mutation::api::ApiType;

/// How far comparisons look into a type. A wrong guess can make one contain itself.
const DEPTH: u32 = 3;
const WIDTH: usize = 8;

/// A type, as an index into the table of all guesses.
#[derive(Clone, Copy, PartialEq)]
pub(in super::super) struct TypeVar(usize);

/// A type is a name with arguments. Beside the names of Rust's own there are `&`, `&mut`, `()` for
/// tuples, `[]`, `[;]`, `Iterator`, `{integer}` and `{float}`, and the empty one for the unknown.
#[derive(Default)]
pub(in super::super) struct TypeTable(Vec<TypeNode>);

struct TypeNode {
    name: String,
    arguments: Vec<TypeVar>,
    /// Itself, until it turns out to be another.
    same_as: Cell<TypeVar>,
}

impl TypeTable {
    pub fn is_integer(name: &str) -> bool {
        name == "{integer}" || ApiType::is_integer(name)
    }

    pub fn is_float(name: &str) -> bool {
        matches!(name, "{float}" | "f32" | "f64")
    }

    pub fn is_number(name: &str) -> bool {
        Self::is_integer(name) || Self::is_float(name)
    }

    pub fn is_signed(name: &str) -> bool {
        Self::is_float(name) || Self::is_integer(name) && name.starts_with('i')
    }

    pub fn is_settled(name: &str) -> bool {
        vagueness(name) == 0
    }

    pub fn make(&mut self, name: &str, arguments: &[TypeVar]) -> TypeVar {
        let ty = TypeVar(self.0.len());
        let (name, arguments) = (name.to_owned(), arguments.to_vec());
        self.0.push(TypeNode { name, arguments, same_as: Cell::new(ty) });
        ty
    }

    pub fn plain(&mut self, name: &str) -> TypeVar {
        self.make(name, &[])
    }

    pub fn unknown(&mut self) -> TypeVar {
        self.plain("")
    }

    pub fn unit(&mut self) -> TypeVar {
        self.plain("()")
    }

    pub fn name(&self, ty: TypeVar) -> &str {
        &self.0[self.root(ty).0].name
    }

    pub fn arguments(&self, ty: TypeVar) -> &[TypeVar] {
        &self.0[self.root(ty).0].arguments
    }

    pub fn argument(&mut self, ty: TypeVar, index: usize) -> TypeVar {
        self.arguments(ty).get(index).copied().unwrap_or_else(|| self.unknown())
    }

    pub fn is_unit(&self, ty: TypeVar) -> bool {
        self.name(ty) == "()" && self.arguments(ty).is_empty()
    }

    pub fn is_reference(&self, ty: TypeVar) -> bool {
        self.name(ty).starts_with('&')
    }

    /// What lies behind references and boxes.
    pub fn peeled(&self, ty: TypeVar) -> TypeVar {
        (0..DEPTH).fold(ty, |ty, _| match (self.name(ty), self.arguments(ty)) {
            ("&" | "&mut" | "Box" | "Rc" | "Arc", &[inner]) => inner,
            _ => ty,
        })
    }

    /// Notes that two types are one.
    pub fn unify(&self, a: TypeVar, b: TypeVar) {
        self.unify_within(a, b, DEPTH);
    }

    /// Whether both are known to be the same. Two integers that nothing has settled are `i32`.
    pub fn are_same(&self, a: TypeVar, b: TypeVar) -> bool {
        self.are_same_within(a, b, DEPTH)
    }

    fn unify_within(&self, a: TypeVar, b: TypeVar, depth: u32) {
        let mut pair = [self.root(a), self.root(b)];
        pair.sort_by_key(|&ty| vagueness(self.name(ty)));
        let [firm, vague] = pair.map(|ty| &self.0[ty.0]);
        if vague.name.is_empty() || !Self::is_settled(&vague.name) && Self::is_number(&firm.name) {
            vague.same_as.set(pair[0]);
        } else if depth > 0 && (firm.name == vague.name || coerce(&firm.name, &vague.name)) {
            let arguments = firm.arguments.iter().zip(&vague.arguments).take(WIDTH);
            arguments.for_each(|(&a, &b)| self.unify_within(a, b, depth - 1));
        }
    }

    fn are_same_within(&self, a: TypeVar, b: TypeVar, depth: u32) -> bool {
        let (left, right) = (self.arguments(a), self.arguments(b));
        depth > 0
            && !self.name(a).is_empty()
            && (self.name(a), left.len()) == (self.name(b), right.len())
            && left.len() <= WIDTH
            && left.iter().zip(right).all(|(&a, &b)| self.are_same_within(a, b, depth - 1))
    }

    fn root(&self, mut ty: TypeVar) -> TypeVar {
        loop {
            let link = &self.0[ty.0].same_as;
            if link.get() == ty {
                return ty;
            }
            // Shortens the chain for the next time.
            link.set(self.0[link.get().0].same_as.get());
            ty = link.get();
        }
    }
}

fn vagueness(name: &str) -> u8 {
    match name {
        "" => 2,
        "{integer}" | "{float}" => 1,
        _ => 0,
    }
}

pub(super) fn is_sequence(name: &str) -> bool {
    matches!(name, "[]" | "[;]" | "Vec" | "VecDeque")
}

fn coerce(a: &str, b: &str) -> bool {
    is_sequence(a) && is_sequence(b) || a.starts_with('&') && b.starts_with('&')
}
