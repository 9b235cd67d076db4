//! Walks one body, and guesses the type and the role of each expression from the syntax alone.

mod calls;
mod declarations;
mod expressions;
mod java_type;
mod jdk_members;
mod scope;
mod statements;

use std::collections::{HashMap, HashSet};

use tree_sitter::Node;

use crate::languages::java::parsing::{
    BodyKind, EditableBody, JavaFile, assigned_place, children, descendants,
};
pub use declarations::{Declarations, Field, Method};
pub use java_type::JavaType;
use scope::{Local, Scope, UsableFields};

/// A body with all that the operators need to know of it.
pub struct TypedBody<'t> {
    pub file: &'t JavaFile,
    pub declared: &'t Declarations,
    pub target: &'t EditableBody<'t>,
    /// Each after its parts.
    pub sites: Vec<TypedExpr<'t>>,
    pub statements: Vec<TypedStatement<'t>>,
    /// Each `switch`, with whether it gives a value.
    pub switches: Vec<(Node<'t>, bool)>,
    by_node: HashMap<usize, usize>,
}

/// An expression, with its place in the code around it.
pub struct TypedExpr<'t> {
    pub node: Node<'t>,
    pub parent: Node<'t>,
    pub ty: JavaType,
    pub role: ExprRole,
    /// The type that the code around it asks for, if that is known.
    pub expected: JavaType,
    /// For a field or a call, the type that has the member.
    pub owner: JavaType,
    /// For a variable, the others of its type that could stand here, the nearest first.
    pub neighbours: Vec<String>,
}

/// What the code around an expression does with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExprRole {
    Plain,
    /// Only a call, an assignment, `new`, `++` or `--` may stand here.
    Statement,
    /// It is assigned to.
    Target,
    Condition,
    LoopCondition,
    Guard,
    Label,
    Returned,
    /// It is assigned to a variable.
    Assigned,
    Divisor,
    /// An array's index or length.
    Index,
}

pub struct TypedStatement<'t> {
    pub node: Node<'t>,
    pub parent: Node<'t>,
    /// A `break` without a label would leave a `switch` here, not a loop.
    pub is_in_switch: bool,
}

/// The state of the walk.
struct BodyWalker<'t> {
    body: TypedBody<'t>,
    scope: Scope,
    assigned_names: HashSet<&'t str>,
    /// What a `return` and a `yield` must give here.
    returned: JavaType,
    yielded: (ExprRole, JavaType),
    is_in_switch: bool,
    /// The types of the next lambda's parameters.
    lambda_parameters: Vec<JavaType>,
}

impl<'t> TypedBody<'t> {
    pub fn infer(
        file: &'t JavaFile,
        target: &'t EditableBody<'t>,
        declared: &'t Declarations,
    ) -> Self {
        let (sites, statements, switches, by_node) = Default::default();
        let owners = target.owners.iter().map(|name| declared.own_type(name)).collect();
        let assigned = descendants(target.body).filter_map(assigned_place);
        let mut walker = BodyWalker {
            body: Self { file, declared, target, sites, statements, switches, by_node },
            scope: Scope { owners, ..Scope::default() },
            assigned_names: assigned.map(|place| file.text_of(place)).collect(),
            returned: JavaType::default(),
            yielded: (ExprRole::Plain, JavaType::default()),
            is_in_switch: false,
            lambda_parameters: Vec::new(),
        };
        walker.walk(target);
        walker.body
    }

    pub fn site(&self, node: Node) -> Option<&TypedExpr<'t>> {
        self.by_node.get(&node.id()).map(|&index| &self.sites[index])
    }

    pub fn type_of(&self, node: Node) -> JavaType {
        self.site(node).map(|site| site.ty.clone()).unwrap_or_default()
    }

    pub fn text(&self, node: Node) -> &'t str {
        self.file.text_of(node)
    }
}

impl<'t> BodyWalker<'t> {
    fn walk(&mut self, target: &EditableBody<'t>) {
        let (file, declared) = (self.body.file, self.body.declared);
        match target.kind {
            BodyKind::FieldValue if target.declaration.kind() == "enum_constant" => {
                let constructors = declared.methods(&self.scope.this(), "new");
                self.arguments(target.declaration, &constructors, &[]);
            }
            BodyKind::FieldValue => {
                let field = self.scope.field(declared, target.name).unwrap_or_default();
                self.expression(target.body, target.declaration, ExprRole::Assigned, &field.ty);
            }
            BodyKind::Initialiser => self.statement(target.body, target.declaration),
            _ if target.declaration.kind() == "compact_constructor_declaration" => {
                let record = declared.class(&self.scope.this().name);
                for component in record.into_iter().flat_map(|record| &record.fields) {
                    if !component.is_static {
                        self.declare(&component.name, component.ty.clone());
                    }
                }
                self.statement(target.body, target.declaration);
            }
            _ => {
                let is_static = file.has_modifier(target.declaration, "static");
                self.scope.usable_fields =
                    if is_static { UsableFields::Static } else { UsableFields::All };
                self.method(target.declaration);
            }
        }
    }

    fn method(&mut self, declaration: Node<'t>) {
        for parameter in
            declaration.child_by_field_name("parameters").into_iter().flat_map(children)
        {
            self.declare_parameter(parameter);
        }
        self.returned = JavaType::declared_by(self.body.file, declaration);
        if let Some(block) = declaration.child_by_field_name("body") {
            self.statement(block, declaration);
        }
    }

    fn declare_parameter(&mut self, parameter: Node) {
        let file = self.body.file;
        let is_spread = parameter.kind() == "spread_parameter";
        let named = children(parameter).pop().filter(|_| is_spread).unwrap_or(parameter);
        self.declare(file.name_of(named), JavaType::declared_by(file, parameter));
    }

    fn declare(&mut self, name: &str, ty: JavaType) {
        let is_assigned = self.assigned_names.contains(name);
        self.scope.locals.push(Local { name: name.to_owned(), ty, is_assigned });
    }

    /// Walks a lambda or a member of an inner class, which has its own `return` and `break`.
    fn nested(&mut self, walk: impl FnOnce(&mut Self)) {
        let count = self.scope.locals.len();
        let first_own_local = std::mem::replace(&mut self.scope.first_own_local, count);
        let returned = std::mem::take(&mut self.returned);
        let is_in_switch = std::mem::take(&mut self.is_in_switch);
        walk(self);
        self.scope.locals.truncate(count);
        self.scope.first_own_local = first_own_local;
        self.returned = returned;
        self.is_in_switch = is_in_switch;
    }
}
