//! One walk over a body, which notes each expression with its place and a guess at its type.
//!
//! The guesses come from this file's signatures and the commonest methods of `std`. They only spare
//! the judge some candidates that would not compile, so a wrong one costs time and nothing else.

mod calls;
mod control_flow;
mod expressions;
mod file_declarations;
mod macro_arguments;
mod patterns;
mod scope;
mod std_methods;
mod type_annotations;
mod type_table;

use std::collections::HashMap;
use std::ops::Range;

use syn::{Expr, FnArg, Pat, Stmt};

use super::mutation_targets::FnOrConstToMutate;
use super::precedence::Precedence;
use crate::languages::rust::parsing::FnOrConstBody;
pub(super) use file_declarations::FileDeclarations;
pub(super) use patterns::{binds_nothing, is_catch_all};
use scope::VariableScope;
pub(super) use type_table::{TypeTable, TypeVar};

/// One body, with a guess at the type of each expression.
pub(super) struct TypedBody<'a> {
    pub code: FnOrConstBody<'a>,
    pub declared: &'a FileDeclarations<'a>,
    pub types: TypeTable,
    pub sites: Vec<TypedExpr<'a>>,
    /// Each with whether its block yields nothing, and so may end in any way.
    pub statements: Vec<(&'a Stmt, bool)>,
    /// The parts of patterns that may fail to match, since something else takes over then.
    pub patterns: Vec<(&'a Pat, TypeVar)>,
    /// Each `break` and `continue` in a loop that allows both.
    pub jumps: Vec<&'a Expr>,
    pub scope: VariableScope,
    /// Of the function, or of the closure that the walk is in.
    pub result: TypeVar,
    owner: TypeVar,
    by_address: HashMap<*const Expr, usize>,
    loops: Vec<control_flow::EnclosingLoop<'a>>,
}

/// One expression of a body, with its type and its surroundings.
pub(super) struct TypedExpr<'a> {
    pub expr: &'a Expr,
    pub bytes: Range<usize>,
    pub ty: TypeVar,
    pub role: ExprRole,
    /// How tightly a replacement must bind to stand here without brackets.
    pub needs: Precedence,
    /// Whether the type was known by this point, as a method call requires.
    pub is_settled: bool,
    /// For a variable or a constant, the nearest variables in scope.
    pub neighbours: Vec<usize>,
    pub variable: Option<usize>,
}

/// What the code around an expression does with it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ExprRole {
    Operand,
    Divisor,
    /// What is returned or assigned, where something else fixes the type.
    Result,
    /// The value of a `let` that takes its type from it.
    Initial,
    /// Its value is `()`, or is dropped.
    Statement,
    Condition,
    LoopCondition,
    Guard,
    /// Borrowed or taken apart, so that a computed value may not do.
    Place,
    /// Assigned to, or borrowed mutably.
    Target,
    /// The `x` of `Point { x }`.
    Shorthand,
}

impl<'a> TypedBody<'a> {
    pub fn infer(target: &FnOrConstToMutate<'a>, declared: &'a FileDeclarations) -> Self {
        let mut types = TypeTable::default();
        let (owner, result) = (types.unknown(), types.unknown());
        let mut this = Self {
            code: target.code,
            declared,
            types,
            sites: Vec::new(),
            statements: Vec::new(),
            patterns: Vec::new(),
            jumps: Vec::new(),
            scope: VariableScope::default(),
            result,
            owner,
            by_address: HashMap::new(),
            loops: Vec::new(),
        };
        if let Some(owner) = target.owner {
            this.owner = this.read(owner);
        }
        match target.code {
            FnOrConstBody::Function(signature, block) => this.function(signature, block),
            FnOrConstBody::Constant(ty, value) => {
                this.result = this.read(ty);
                this.expect(value, ExprRole::Result, this.result);
            }
        }
        this
    }

    pub fn site(&self, expr: &Expr) -> Option<&TypedExpr<'a>> {
        self.by_address.get(&std::ptr::from_ref(expr)).map(|&index| &self.sites[index])
    }

    /// The name of an expression's type behind any references. Empty where it is unknown.
    pub fn type_of(&self, expr: &Expr) -> &str {
        self.site(expr).map_or("", |site| self.types.name(self.types.peeled(site.ty)))
    }

    fn function(&mut self, signature: &'a syn::Signature, block: &'a syn::Block) {
        for input in &signature.inputs {
            match input {
                FnArg::Receiver(_) => self.scope.declare("self".to_owned(), self.owner, false),
                FnArg::Typed(it) => {
                    let ty = self.read(&it.ty);
                    self.bind(&it.pat, ty, false);
                }
            }
        }
        self.result = match &signature.output {
            syn::ReturnType::Type(_, ty) => self.read(ty),
            syn::ReturnType::Default => self.types.unit(),
        };
        let role =
            if self.types.is_unit(self.result) { ExprRole::Statement } else { ExprRole::Result };
        let found = self.block(block, role);
        self.types.unify(found, self.result);
    }
}
