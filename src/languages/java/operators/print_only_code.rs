//! The code that does nothing but print. Printed text is no difference, so it is not mutated.

use std::collections::HashSet;
use std::ops::Range;

use tree_sitter::Node;

use super::purity::Purity;
use crate::languages::java::parsing::{
    JavaFile, call_arguments, children, descendants, is_statement_list, part, switch_arms,
};

#[derive(Default)]
pub(super) struct PrintOnlyCode {
    /// Runs of statements.
    stretches: Vec<Range<usize>>,
}

struct PrintFinder<'a> {
    file: &'a JavaFile,
    purity: Purity<'a>,
    /// The names whose methods all only print.
    printing_methods: HashSet<&'a str>,
}

impl PrintOnlyCode {
    pub fn find(file: &JavaFile) -> Self {
        let mut found = Self::default();
        if !file.tokens.iter().any(|token| matches!(&*token.text, "System" | "printStackTrace")) {
            return found;
        }
        let mut finder =
            PrintFinder { file, purity: Purity::new(file), printing_methods: HashSet::new() };
        finder.classify_methods();
        for node in descendants(file.root()) {
            if is_statement_list(node) {
                let statements = children(node);
                let prints = finder.printing_statements(&statements);
                let marked: Vec<_> = statements.into_iter().zip(prints).collect();
                let runs = marked.chunk_by(|first, second| first.1 == second.1);
                found.stretches.extend(
                    runs.filter(|run| run[0].1)
                        .map(|run| run[0].0.start_byte()..run[run.len() - 1].0.end_byte()),
                );
            } else if finder.only_prints(node) {
                found.stretches.push(node.byte_range());
            }
        }
        found
    }

    pub fn contains(&self, edit: &Range<usize>) -> bool {
        self.stretches.iter().any(|bytes| bytes.start <= edit.start && edit.end <= bytes.end)
    }
}

impl<'a> PrintFinder<'a> {
    fn classify_methods(&mut self) {
        let file = self.file;
        let is_method = |node: &Node| node.kind() == "method_declaration";
        let methods: Vec<_> = descendants(file.root()).filter(is_method).collect();
        loop {
            let (mut names, mut others) = (HashSet::new(), HashSet::new());
            for &method in &methods {
                let body = method.child_by_field_name("body");
                let prints = body.is_some_and(|body| self.only_prints(body));
                if prints { &mut names } else { &mut others }.insert(file.name_of(method));
            }
            let printing = &names - &others;
            if printing == self.printing_methods {
                return;
            }
            self.printing_methods = printing;
        }
    }

    /// For each statement, whether it only prints or only computes what is printed.
    fn printing_statements(&self, statements: &[Node]) -> Vec<bool> {
        let mut prints = vec![false; statements.len()];
        let (mut printed, mut used) = (HashSet::new(), HashSet::new());
        for (index, &statement) in statements.iter().enumerate().rev() {
            prints[index] = match statement.kind() {
                "local_variable_declaration" => {
                    let mut cursor = statement.walk();
                    let variables = statement.children_by_field_name("declarator", &mut cursor);
                    let mut names = variables.map(|variable| self.file.name_of(variable));
                    names.all(|name| printed.contains(name) && !used.contains(name))
                        && self.purity.is_pure(self.file, statement)
                }
                _ => self.only_prints(statement),
            };
            let names = descendants(statement).filter(|node| node.kind() == "identifier");
            let words = if prints[index] { &mut printed } else { &mut used };
            words.extend(names.map(|name| self.file.text_of(name)));
        }
        prints
    }

    fn only_prints(&self, node: Node) -> bool {
        let is_pure = |inner| self.purity.is_pure_within(self.file, inner, node);
        match node.kind() {
            "block" => {
                let prints = self.printing_statements(&children(node));
                !prints.is_empty() && !prints.contains(&false)
            }
            "expression_statement" => self.only_prints(children(node)[0]),
            "if_statement" => {
                children(node)[1..].iter().all(|&branch| self.only_prints(branch))
                    && is_pure(part(node, "condition"))
            }
            "for_statement" | "enhanced_for_statement" => {
                let body = part(node, "body");
                self.only_prints(body)
                    && children(node).into_iter().all(|one| one == body || is_pure(one))
            }
            "switch_expression" => {
                let all = switch_arms(node).into_iter().flat_map(|arm| arm.statements);
                let working: Vec<_> =
                    all.filter(|(one, _)| self.file.text_of(*one) != "break;").collect();
                !working.is_empty()
                    && working.iter().all(|&(statement, _)| self.only_prints(statement))
                    && is_pure(part(node, "condition"))
            }
            "method_invocation" => {
                let name = self.file.name_of(node);
                let object = node.child_by_field_name("object");
                let prints = match object.map(|object| self.file.text_of(object)) {
                    Some("System.out" | "System.err") => true,
                    None | Some("this") => self.printing_methods.contains(name),
                    Some(_) => name == "printStackTrace" && call_arguments(node).is_empty(),
                };
                prints && call_arguments(node).into_iter().chain(object).all(is_pure)
            }
            _ => false,
        }
    }
}
