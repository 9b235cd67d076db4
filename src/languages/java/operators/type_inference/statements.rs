//! Walks statements, and keeps track of the variables that they declare.

use tree_sitter::Node;

use super::{BodyWalker, ExprRole, JavaType, TypedStatement, UsableFields};
use crate::languages::java::parsing::{
    children, is_statement_list, is_type_declaration, part, pattern_binding, switch_arms,
};

impl<'t> BodyWalker<'t> {
    pub(super) fn statement(&mut self, node: Node<'t>, parent: Node<'t>) {
        let file = self.body.file;
        let outer_locals = self.scope.locals.len();
        let parts = children(node);
        self.body.statements.push(TypedStatement { node, parent, is_in_switch: self.is_in_switch });
        match node.kind() {
            "local_variable_declaration" => return self.variables(node),
            "expression_statement" if parts[0].kind() == "switch_expression" => {
                self.switch(parts[0], false);
            }
            "expression_statement" => self.untyped(parts[0], node, ExprRole::Statement),
            "switch_expression" => self.switch(node, false),
            "return_statement" if !parts.is_empty() => {
                self.expression(parts[0], node, ExprRole::Returned, &self.returned.clone());
            }
            "yield_statement" => self.yield_value(parts[0], node),
            "throw_statement" => self.untyped(parts[0], node, ExprRole::Plain),
            "assert_statement" => self.untyped(parts[0], node, ExprRole::Condition),
            "if_statement" => {
                self.condition(part(node, "condition"), ExprRole::Condition);
                parts[1..].iter().for_each(|&branch| self.statement(branch, node));
            }
            "while_statement" | "do_statement" => {
                self.condition(part(node, "condition"), ExprRole::LoopCondition);
                self.loop_body(node);
            }
            "for_statement" => self.for_loop(node),
            "enhanced_for_statement" => {
                let all = part(node, "value");
                let all = self.expression(all, node, ExprRole::Plain, &JavaType::default());
                let written = JavaType::declared_by(file, node);
                let ty = if written.is_known() { written } else { all.argument(0) };
                self.declare(file.name_of(node), ty);
                self.loop_body(node);
            }
            "explicit_constructor_invocation" => {
                let usable = std::mem::replace(&mut self.scope.usable_fields, UsableFields::None);
                self.arguments(node, &self.body.declared.methods(&self.scope.this(), "new"), &[]);
                self.scope.usable_fields = usable;
            }
            "labeled_statement" | "synchronized_statement" => {
                parts.iter().skip(1).for_each(|&inner| self.statement(inner, node));
            }
            "try_statement" | "try_with_resources_statement" => self.try_statement(node),
            _ if is_statement_list(node) => {
                parts.iter().for_each(|&inner| self.statement(inner, node));
            }
            _ if is_type_declaration(node) => {
                self.class_body(
                    part(node, "body"),
                    self.body.declared.own_type(file.name_of(node)),
                );
            }
            _ => {}
        }
        // What a pattern in the condition binds may be used after the `if`.
        if node.kind() != "if_statement" {
            self.scope.locals.truncate(outer_locals);
        }
    }

    fn variables(&mut self, declaration: Node<'t>) {
        let file = self.body.file;
        for variable in declaration.children_by_field_name("declarator", &mut declaration.walk()) {
            let mut ty = JavaType::declared_by(file, declaration).with_dimensions(variable);
            if let Some(value) = variable.child_by_field_name("value") {
                // The new variable already hides a field of its name.
                self.declare(file.name_of(variable), JavaType::default());
                let index = self.scope.locals.len() - 1;
                let found = self.expression(value, variable, ExprRole::Assigned, &ty);
                self.scope.locals.truncate(index);
                ty = if ty.is_known() { ty } else { found };
            }
            self.declare(file.name_of(variable), ty);
        }
    }

    fn condition(&mut self, parentheses: Node<'t>, role: ExprRole) {
        self.untyped(children(parentheses)[0], parentheses, role);
    }

    fn for_loop(&mut self, node: Node<'t>) {
        for field in ["init", "condition", "update"] {
            for clause in node.children_by_field_name(field, &mut node.walk()) {
                match (field, clause.kind()) {
                    (_, "local_variable_declaration") => self.variables(clause),
                    ("condition", _) => self.untyped(clause, node, ExprRole::LoopCondition),
                    _ => self.untyped(clause, node, ExprRole::Statement),
                }
            }
        }
        self.loop_body(node);
    }

    fn loop_body(&mut self, node: Node<'t>) {
        let is_in_switch = std::mem::take(&mut self.is_in_switch);
        self.statement(part(node, "body"), node);
        self.is_in_switch = is_in_switch;
    }

    fn try_statement(&mut self, node: Node<'t>) {
        let file = self.body.file;
        let outer_locals = self.scope.locals.len();
        for resource in node.child_by_field_name("resources").into_iter().flat_map(children) {
            if let Some(value) = resource.child_by_field_name("value") {
                self.untyped(value, resource, ExprRole::Plain);
                self.declare_parameter(resource);
            }
        }
        self.statement(part(node, "body"), node);
        for clause in children(node).into_iter().filter(|one| one.kind().ends_with("_clause")) {
            self.scope.locals.truncate(outer_locals);
            for inner in children(clause) {
                match inner.kind() {
                    "block" => self.statement(inner, clause),
                    _ => self.declare(file.name_of(inner), JavaType::default()),
                }
            }
        }
    }

    pub(super) fn switch(&mut self, node: Node<'t>, gives_value: bool) {
        self.body.switches.push((node, gives_value));
        let parentheses = part(node, "condition");
        let unknown = JavaType::default();
        let ty = self.expression(children(parentheses)[0], parentheses, ExprRole::Plain, &unknown);
        let is_in_switch = std::mem::replace(&mut self.is_in_switch, true);
        for arm in switch_arms(node) {
            let outer_locals = self.scope.locals.len();
            for &label in &arm.labels {
                for case in children(label) {
                    match case.kind() {
                        "guard" => self.untyped(children(case)[0], case, ExprRole::Guard),
                        "pattern" => self.bind(children(case)[0]),
                        _ => drop(self.expression(case, label, ExprRole::Label, &ty)),
                    }
                }
            }
            for (inner, group) in arm.statements {
                match inner.kind() {
                    "expression_statement" if gives_value && arm.is_rule => {
                        self.yield_value(children(inner)[0], inner);
                    }
                    _ => self.statement(inner, group),
                }
            }
            self.scope.locals.truncate(outer_locals);
        }
        self.is_in_switch = is_in_switch;
    }

    fn yield_value(&mut self, value: Node<'t>, parent: Node<'t>) {
        let (role, expected) = self.yielded.clone();
        self.expression(value, parent, role, &expected);
    }

    /// Declares the variables of a pattern, or of an `instanceof`.
    pub(super) fn bind(&mut self, pattern: Node<'t>) {
        let file = self.body.file;
        if let Some(name) = pattern_binding(pattern) {
            let written = pattern.child_by_field_name("right").unwrap_or(children(pattern)[0]);
            self.declare(file.text_of(name), JavaType::read(file, written));
        }
        let inner = children(pattern).into_iter();
        inner.filter(|one| one.kind().starts_with("record_pattern")).for_each(|one| self.bind(one));
    }

    /// The members of a local or anonymous class.
    pub(super) fn class_body(&mut self, members: Node<'t>, owner: JavaType) {
        let usable = std::mem::replace(&mut self.scope.usable_fields, UsableFields::None);
        self.scope.owners.push(owner);
        self.nested(|walker| {
            for member in children(members) {
                match member.kind() {
                    "field_declaration" => walker.variables(member),
                    "block" => walker.nested(|walker| walker.statement(member, members)),
                    "method_declaration" | "constructor_declaration" => {
                        walker.nested(|walker| walker.method(member));
                    }
                    _ => {}
                }
            }
        });
        self.scope.owners.pop();
        self.scope.usable_fields = usable;
    }
}
