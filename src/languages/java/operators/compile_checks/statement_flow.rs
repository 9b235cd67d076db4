//! Java's rules on which statements can be reached, and which variables have a value there.

use std::collections::BTreeSet;

use tree_sitter::Node;

use crate::languages::java::parsing::{
    children, is_statement_list, is_type_declaration, part, switch_arms, without_parentheses,
};

/// What is known at one point of a body. The default is that of code after a jump.
#[derive(Clone, Default)]
pub(super) struct FlowState<'t> {
    pub is_reachable: bool,
    /// The locals that may have no value yet,
    pub locals: BTreeSet<&'t str>,
    /// and the final fields.
    pub fields: BTreeSet<&'t str>,
}

impl FlowState<'_> {
    /// The state where two paths meet.
    pub fn join(mut self, other: Self) -> Self {
        self.is_reachable |= other.is_reachable;
        self.locals.extend(other.locals);
        self.fields.extend(other.fields);
        self
    }
}

/// A jump that has not met its target yet.
struct Jump<'t> {
    keyword: &'t str,
    label: &'t str,
    state: FlowState<'t>,
}

pub(super) struct FlowWalker<'t> {
    text: &'t str,
    pub state: FlowState<'t>,
    jumps: Vec<Jump<'t>>,
    /// The parameters and locals in scope, which hide fields.
    pub declared: Vec<&'t str>,
    /// Names that an edit has left without a declaration.
    pub lost: BTreeSet<&'t str>,
    pub has_error: bool,
}

impl<'t> FlowWalker<'t> {
    pub fn is_sound(
        text: &'t str,
        member: Node,
        fields: BTreeSet<&'t str>,
        lost: BTreeSet<&'t str>,
    ) -> bool {
        let state = FlowState { is_reachable: true, locals: BTreeSet::new(), fields };
        let mut walker =
            Self { text, state, jumps: Vec::new(), declared: Vec::new(), lost, has_error: false };
        let end = walker.member(member);
        !walker.has_error && end.fields.is_empty()
    }

    pub fn text(&self, node: Node) -> &'t str {
        &self.text[node.byte_range()]
    }

    /// Walks a member of a class or a lambda, and gives the state in which it ends.
    pub fn member(&mut self, node: Node) -> FlowState<'t> {
        let (before, first_jump) = (self.state.clone(), self.jumps.len());
        let outer_names = self.declared.len();
        for parameter in node.child_by_field_name("parameters").into_iter().flat_map(children) {
            let name = parameter.child_by_field_name("name").unwrap_or(parameter);
            self.declare(name, true);
        }
        match (node.kind(), node.child_by_field_name("body")) {
            ("static_initializer", _) => self.statement(children(node)[0], ""),
            ("block", _) => self.statement(node, ""),
            (_, Some(body)) if is_statement_list(body) => self.statement(body, ""),
            (_, Some(body)) => self.expression(body),
            _ => self.expression(node),
        }
        let returned = self.take_jumps(first_jump, "return", "");
        let needs_result = match node.kind() {
            "method_declaration" => part(node, "type").kind() != "void_type",
            "lambda_expression" => {
                self.jumps[first_jump..].iter().any(|one| one.keyword == "return")
            }
            _ => false,
        };
        self.take_jumps(first_jump, "return", "value");
        self.has_error |= needs_result && self.state.is_reachable || self.jumps.len() > first_jump;
        self.declared.truncate(outer_names);
        std::mem::replace(&mut self.state, before).join(returned)
    }

    pub fn declare(&mut self, name: Node, has_value: bool) {
        let name = self.text(name);
        self.declared.push(name);
        if has_value {
            self.state.locals.remove(name)
        } else {
            self.state.locals.insert(name)
        };
    }

    /// `label` is the one that stands right before the statement.
    fn statement(&mut self, node: Node, label: &'t str) {
        self.has_error |= !self.state.is_reachable;
        let parts = children(node);
        let first_jump = self.jumps.len();
        match node.kind() {
            "break_statement" | "continue_statement" => {
                let keyword = if node.kind() == "break_statement" { "break" } else { "continue" };
                self.jump(keyword, parts.first().map_or("", |&label| self.text(label)));
            }
            "return_statement" | "yield_statement" | "throw_statement" => {
                parts.iter().for_each(|&value| self.expression(value));
                match node.kind() {
                    "throw_statement" => self.state = FlowState::default(),
                    "yield_statement" => self.jump("yield", ""),
                    _ => self.jump("return", if parts.is_empty() { "" } else { "value" }),
                }
            }
            "if_statement" => {
                let when_false = self.condition(parts[0]);
                self.statement(parts[1], "");
                let after_then = std::mem::replace(&mut self.state, when_false);
                parts[2..].iter().for_each(|&other| self.statement(other, ""));
                self.merge(after_then);
            }
            "while_statement" | "do_statement" | "for_statement" | "enhanced_for_statement" => {
                self.repeat(node, label);
            }
            "labeled_statement" => {
                let label = self.text(parts[0]);
                parts[1..].iter().for_each(|&inner| self.statement(inner, label));
                let left = self.take_jumps(first_jump, "break", label);
                self.merge(left);
            }
            "switch_expression" => self.switch(node, false),
            "expression_statement" if parts[0].kind() == "switch_expression" => {
                self.switch(parts[0], false);
            }
            "synchronized_statement" => self.statement(part(node, "body"), ""),
            "try_statement" | "try_with_resources_statement" => self.try_statement(node),
            "explicit_constructor_invocation" => {
                self.expression(part(node, "arguments"));
                if part(node, "constructor").kind() == "this" {
                    self.state.fields.clear();
                }
            }
            _ if is_statement_list(node) => {
                let outer_names = self.declared.len();
                parts.iter().for_each(|&inner| self.statement(inner, ""));
                for name in self.declared.split_off(outer_names) {
                    self.state.locals.remove(name);
                }
            }
            _ if is_type_declaration(node) => self.expression(part(node, "body")),
            _ => self.expression(node),
        }
    }

    fn repeat(&mut self, node: Node, label: &'t str) {
        let first_jump = self.jumps.len();
        let clauses = |field| Vec::from_iter(node.children_by_field_name(field, &mut node.walk()));
        [clauses("init"), clauses("value")].concat().iter().for_each(|&one| self.expression(one));
        clauses("name").iter().for_each(|&name| self.declare(name, true));
        let is_tested_last = node.kind() == "do_statement";
        let mut exit = if is_tested_last { FlowState::default() } else { self.loop_test(node) };
        self.statement(part(node, "body"), "");
        for target in ["", label] {
            let continued = self.take_jumps(first_jump, "continue", target);
            self.merge(continued);
        }
        clauses("update").iter().for_each(|&update| self.expression(update));
        if is_tested_last {
            exit = self.loop_test(node);
        }
        self.state = exit.join(self.take_jumps(first_jump, "break", ""));
    }

    /// Goes on into the loop, and gives the state in which the test ends it.
    fn loop_test(&mut self, node: Node) -> FlowState<'t> {
        let Some(condition) = node.child_by_field_name("condition") else {
            let is_endless = node.kind() == "for_statement";
            return if is_endless { FlowState::default() } else { self.state.clone() };
        };
        let mut exit = self.condition(condition);
        let constant = constant_value(condition);
        exit.is_reachable &= constant != Some(true);
        self.state.is_reachable &= constant != Some(false);
        exit
    }

    pub fn switch(&mut self, node: Node, gives_value: bool) {
        self.expression(part(node, "condition"));
        let first_jump = self.jumps.len();
        let entry = std::mem::take(&mut self.state);
        let arms = switch_arms(node);
        let keyword = if gives_value { "yield" } else { "break" };
        for arm in &arms {
            self.merge(entry.clone());
            arm.statements.iter().for_each(|&(inner, _)| self.statement(inner, ""));
            if arm.is_rule && self.state.is_reachable {
                self.has_error |= gives_value && arm.statements[0].0.kind() == "block";
                self.jump(keyword, "");
            }
        }
        let left = self.take_jumps(first_jump, keyword, "");
        self.has_error |= gives_value && (self.state.is_reachable || !left.is_reachable);
        self.merge(left);
        if !gives_value && !arms.iter().any(|arm| arm.is_default()) {
            self.merge(entry);
        }
    }

    fn try_statement(&mut self, node: Node) {
        let before = self.state.clone();
        node.child_by_field_name("resources").into_iter().for_each(|all| self.expression(all));
        self.statement(part(node, "body"), "");
        for clause in children(node).into_iter().filter(|one| one.kind().ends_with("_clause")) {
            let so_far = std::mem::replace(&mut self.state, before.clone());
            children(clause).pop().into_iter().for_each(|block| self.statement(block, ""));
            if clause.kind() == "catch_clause" {
                self.merge(so_far);
            } else {
                self.state.is_reachable &= so_far.is_reachable;
                self.state.locals.retain(|name| so_far.locals.contains(name));
                self.state.fields.retain(|name| so_far.fields.contains(name));
            }
        }
    }

    pub fn merge(&mut self, other: FlowState<'t>) {
        self.state = std::mem::take(&mut self.state).join(other);
    }

    fn jump(&mut self, keyword: &'t str, label: &'t str) {
        let state = std::mem::take(&mut self.state);
        self.jumps.push(Jump { keyword, label, state });
    }

    /// The joined states of the matching jumps from this index on.
    fn take_jumps(&mut self, first: usize, keyword: &str, label: &str) -> FlowState<'t> {
        let matches = |jump: &mut Jump| jump.keyword == keyword && jump.label == label;
        let taken = self.jumps.extract_if(first.., matches);
        taken.fold(FlowState::default(), |all, jump| all.join(jump.state))
    }
}

/// The value of a condition that is made of `true`, `false` and `!` alone.
fn constant_value(condition: Node) -> Option<bool> {
    let node = without_parentheses(condition);
    match node.kind() {
        "true" => Some(true),
        "false" => Some(false),
        "unary_expression" => constant_value(part(node, "operand")).map(|value| !value),
        _ => None,
    }
}
