//! The variables of a body, and which of them a name means at the current point of the walk.

use std::collections::HashMap;

use super::TypeVar;

/// How many declarations back a neighbour may be, so that long functions stay linear.
const NEIGHBOURHOOD: usize = 16;

#[derive(Default)]
pub(in super::super) struct VariableScope {
    pub variables: Vec<LocalVariable>,
    open: Vec<usize>,
    by_name: HashMap<String, Vec<usize>>,
}

pub(in super::super) struct LocalVariable {
    pub name: String,
    pub ty: TypeVar,
    pub is_mutable: bool,
    /// Declared without a value, as in `let x;`.
    pub is_deferred: bool,
}

impl VariableScope {
    pub(super) fn declare(&mut self, name: String, ty: TypeVar, is_mutable: bool) {
        self.open.push(self.variables.len());
        self.by_name.entry(name.clone()).or_default().push(self.variables.len());
        self.variables.push(LocalVariable { name, ty, is_mutable, is_deferred: false });
    }

    pub(super) fn find(&self, name: &str) -> Option<usize> {
        self.by_name.get(name)?.last().copied()
    }

    /// The latest variables that have a value and are not shadowed, the nearest first.
    pub(super) fn neighbours(&self) -> Vec<usize> {
        let is_usable = |&index: &usize| {
            let variable = &self.variables[index];
            !variable.is_deferred && self.find(&variable.name) == Some(index)
        };
        self.open.iter().rev().take(NEIGHBOURHOOD).copied().filter(is_usable).collect()
    }

    pub(super) fn mark(&self) -> usize {
        self.open.len()
    }

    pub(super) fn defer_since(&mut self, mark: usize) {
        self.open[mark..].iter().for_each(|&index| self.variables[index].is_deferred = true);
    }

    pub(super) fn close(&mut self, mark: usize) {
        for index in self.open.split_off(mark) {
            self.by_name.get_mut(&self.variables[index].name).and_then(Vec::pop);
        }
    }
}
