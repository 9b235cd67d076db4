//! Java's rules on which variables an expression reads and assigns, also under `&&`, `||` and `?:`.

use tree_sitter::Node;

use super::statement_flow::{FlowState, FlowWalker};
use crate::languages::java::parsing::{
    children, operator_symbol, part, pattern_binding, without_parentheses,
};

impl<'t> FlowWalker<'t> {
    pub fn expression(&mut self, node: Node) {
        match node.kind() {
            "identifier" => {
                let name = self.text(node);
                self.has_error |= self.state.locals.contains(name)
                    || self.lost.contains(name)
                    || self.own_field(node).is_some_and(|name| self.state.fields.contains(name));
            }
            "field_access" => {
                let field = self.own_field(node);
                self.has_error |= field.is_some_and(|name| self.state.fields.contains(name));
                self.expression(part(node, "object"));
            }
            "method_invocation" => {
                let parts = ["object", "arguments"].map(|field| node.child_by_field_name(field));
                parts.into_iter().flatten().for_each(|inner| self.expression(inner));
            }
            "assignment_expression" if operator_symbol(node) == "=" => self.assignment(node),
            "variable_declarator" | "resource" if node.child_by_field_name("name").is_some() => {
                let value = node.child_by_field_name("value");
                value.into_iter().for_each(|value| self.expression(value));
                self.declare(part(node, "name"), value.is_some());
            }
            "ternary_expression" => {
                let when_false = self.condition(part(node, "condition"));
                self.expression(part(node, "consequence"));
                let after_first = std::mem::replace(&mut self.state, when_false);
                self.expression(part(node, "alternative"));
                self.merge(after_first);
            }
            "binary_expression" if matches!(operator_symbol(node), "&&" | "||") => {
                let when_false = self.condition(node);
                self.merge(when_false);
            }
            "instanceof_expression" => self.expression(part(node, "left")),
            "switch_expression" => self.switch(node, true),
            "lambda_expression" => drop(self.member(node)),
            "class_body" => children(node).into_iter().for_each(|one| drop(self.member(one))),
            "method_reference" | "modifiers" | "string_literal" => {}
            _ => children(node).into_iter().for_each(|inner| self.expression(inner)),
        }
    }

    /// Goes on as if the condition were true, and gives the state in which it is false.
    pub fn condition(&mut self, node: Node) -> FlowState<'t> {
        let node = without_parentheses(node);
        // On a branch that is never taken, every variable counts as assigned.
        let never = FlowState { is_reachable: self.state.is_reachable, ..FlowState::default() };
        match (node.kind(), operator_symbol(node)) {
            ("true", _) => never,
            ("false", _) => std::mem::replace(&mut self.state, never),
            (_, "!") => {
                let when_false = self.condition(part(node, "operand"));
                std::mem::replace(&mut self.state, when_false)
            }
            (_, "&&") => {
                let left_is_false = self.condition(part(node, "left"));
                left_is_false.join(self.condition(part(node, "right")))
            }
            (_, "||") => {
                let left_is_false = self.condition(part(node, "left"));
                let left_is_true = std::mem::replace(&mut self.state, left_is_false);
                let when_false = self.condition(part(node, "right"));
                self.merge(left_is_true);
                when_false
            }
            _ => {
                self.expression(node);
                let mut when_false = self.state.clone();
                // A pattern's variable can be used just where it surely has a value.
                if let Some(name) = pattern_binding(node) {
                    self.declare(name, true);
                    when_false.locals.insert(self.text(name));
                }
                when_false
            }
        }
    }

    fn assignment(&mut self, node: Node) {
        let place = part(node, "left");
        let field = self.own_field(place);
        if place.kind() != "identifier" && field.is_none() {
            self.expression(place);
        }
        self.expression(part(node, "right"));
        self.state.locals.remove(self.text(place));
        self.state.fields.remove(field.unwrap_or_default());
    }

    /// The name of the field in `this.name`, or in a name that no local hides.
    fn own_field(&self, node: Node) -> Option<&'t str> {
        match node.kind() {
            "identifier" => Some(self.text(node)).filter(|name| !self.declared.contains(name)),
            "field_access" if part(node, "object").kind() == "this" => {
                Some(self.text(part(node, "field")))
            }
            _ => None,
        }
    }
}
