//! Guesses the type of each expression from those of its parts.

use tree_sitter::Node;

use super::{BodyWalker, ExprRole, JavaType, TypedExpr, jdk_members};
use crate::languages::java::parsing::{children, operator_symbol, part};

impl<'t> BodyWalker<'t> {
    /// Walks an expression of which no type is expected.
    pub(super) fn untyped(&mut self, node: Node<'t>, parent: Node<'t>, role: ExprRole) {
        self.expression(node, parent, role, &JavaType::default());
    }

    pub(super) fn operand(&mut self, node: Node<'t>, parent: Node<'t>) -> JavaType {
        self.expression(node, parent, ExprRole::Plain, &JavaType::default())
    }

    pub(super) fn expression(
        &mut self,
        node: Node<'t>,
        parent: Node<'t>,
        role: ExprRole,
        expected: &JavaType,
    ) -> JavaType {
        let (ty, owner, neighbours) = Default::default();
        let expected = expected.clone();
        let mut site = TypedExpr { node, parent, ty, role, expected, owner, neighbours };
        let ty = self.infer(&mut site);
        site.ty = ty.clone();
        self.body.by_node.insert(node.id(), self.body.sites.len());
        self.body.sites.push(site);
        ty
    }

    fn infer(&mut self, site: &mut TypedExpr<'t>) -> JavaType {
        let (file, node) = (self.body.file, site.node);
        let named = JavaType::named;
        let ends_with = |letters: [char; 2]| file.text_of(node).ends_with(letters);
        match node.kind() {
            "true" | "false" => named("boolean"),
            "character_literal" => named("char"),
            "string_literal" => named("String"),
            "null_literal" => named("null"),
            kind if kind.ends_with("integer_literal") => {
                named(if ends_with(['l', 'L']) { "long" } else { "int" })
            }
            kind if kind.ends_with("point_literal") => {
                named(if ends_with(['f', 'F']) { "float" } else { "double" })
            }
            "this" => self.scope.this(),
            "identifier" => self.variable(site),
            "field_access" => self.field(site),
            "parenthesized_expression" => {
                self.expression(children(node)[0], node, site.role, &site.expected)
            }
            "array_access" => {
                let array = self.operand(part(node, "array"), node);
                self.untyped(part(node, "index"), node, ExprRole::Index);
                array.argument(0)
            }
            "unary_expression" => {
                let operand = self.operand(part(node, "operand"), node);
                let negates = operator_symbol(node) == "!";
                if negates { named("boolean") } else { operand.promoted(&operand) }
            }
            "update_expression" => {
                self.expression(children(node)[0], node, ExprRole::Target, &JavaType::default())
            }
            "binary_expression" => self.binary(site),
            "assignment_expression" => self.assignment(node),
            "ternary_expression" => self.ternary(site),
            "instanceof_expression" => {
                self.operand(part(node, "left"), node);
                self.bind(node);
                named("boolean")
            }
            "cast_expression" => {
                self.operand(part(node, "value"), node);
                JavaType::declared_by(file, node)
            }
            "switch_expression" => {
                let inner = (branch_role(site), site.expected.clone());
                let outer = std::mem::replace(&mut self.yielded, inner);
                self.switch(node, true);
                self.yielded = outer;
                site.expected.clone()
            }
            "array_creation_expression" => self.new_array(node),
            "array_initializer" => {
                for element in children(node) {
                    self.expression(element, node, ExprRole::Plain, &site.expected.argument(0));
                }
                site.expected.clone()
            }
            "method_invocation" => self.call(site),
            "object_creation_expression" => self.new_object(node),
            "lambda_expression" => self.lambda(node),
            _ => JavaType::default(),
        }
    }

    fn variable(&mut self, site: &mut TypedExpr<'t>) -> JavaType {
        let (name, declared) = (self.body.text(site.node), self.body.declared);
        let local = self.scope.local(name).map(|local| local.ty.clone());
        let field = || self.scope.field(declared, name).map(|field| field.ty);
        let ty = local.or_else(field).unwrap_or_default();
        if ty.is_fully_known() && site.role != ExprRole::Label {
            site.neighbours = self.scope.variables(declared, &ty, site.role == ExprRole::Target);
            site.neighbours.retain(|other| other != name);
        }
        ty
    }

    fn field(&mut self, site: &mut TypedExpr<'t>) -> JavaType {
        let name = self.body.text(part(site.node, "field"));
        site.owner = self.receiver(part(site.node, "object"), site.node);
        match self.body.declared.field(&site.owner, name) {
            Some(field) => field.ty,
            None if name == "this" => self.body.declared.own_type(&site.owner.name),
            None if self.body.declared.class(name).is_some() => JavaType::default(),
            None => jdk_members::field(&site.owner, name),
        }
    }

    fn binary(&mut self, site: &TypedExpr<'t>) -> JavaType {
        let (node, symbol) = (site.node, operator_symbol(site.node));
        let left = self.operand(part(node, "left"), node);
        let role = if matches!(symbol, "/" | "%") { ExprRole::Divisor } else { ExprRole::Plain };
        let right = self.expression(part(node, "right"), node, role, &JavaType::default());
        let either = |holds: fn(&JavaType) -> bool| holds(&left) || holds(&right);
        match symbol {
            "+" if either(|side| side.is_known() && !side.is_number()) => JavaType::named("String"),
            "+" if site.expected.name == "String" => JavaType::named("String"),
            "&" | "|" | "^" if either(|side| side.unboxed() == "boolean") => {
                JavaType::named("boolean")
            }
            "+" | "-" | "*" | "/" | "%" | "&" | "|" | "^" => left.promoted(&right),
            "<<" | ">>" | ">>>" => left.promoted(&left),
            _ => JavaType::named("boolean"),
        }
    }

    fn assignment(&mut self, node: Node<'t>) -> JavaType {
        let unknown = JavaType::default();
        let ty = self.expression(part(node, "left"), node, ExprRole::Target, &unknown);
        let (role, expected) = match operator_symbol(node) {
            "=" => (ExprRole::Assigned, &ty),
            "/=" | "%=" => (ExprRole::Divisor, &unknown),
            _ => (ExprRole::Plain, &unknown),
        };
        self.expression(part(node, "right"), node, role, expected);
        ty
    }

    fn ternary(&mut self, site: &TypedExpr<'t>) -> JavaType {
        let node = site.node;
        self.untyped(part(node, "condition"), node, ExprRole::Condition);
        let [first, second] = ["consequence", "alternative"].map(|branch| {
            self.expression(part(node, branch), node, branch_role(site), &site.expected)
        });
        match (first.name.as_str(), second.name.as_str()) {
            _ if first == second => first,
            ("null", _) => second.boxed(),
            (_, "null") => first.boxed(),
            _ if first.is_narrow() || second.is_narrow() => JavaType::default(),
            _ => first.promoted(&second),
        }
    }

    fn new_array(&mut self, node: Node<'t>) -> JavaType {
        let ty = JavaType::declared_by(self.body.file, node);
        for child in children(node) {
            match (child.kind(), children(child).pop()) {
                ("dimensions_expr", Some(length)) => self.untyped(length, child, ExprRole::Index),
                ("array_initializer", _) => {
                    self.expression(child, node, ExprRole::Plain, &ty);
                }
                _ => {}
            }
        }
        ty
    }
}

/// The branches of `?:` and of a `switch` are results where the whole is one.
fn branch_role(whole: &TypedExpr) -> ExprRole {
    let is_result = matches!(whole.role, ExprRole::Returned | ExprRole::Assigned);
    if is_result && whole.expected.is_known() { whole.role } else { ExprRole::Plain }
}
