//! A kill matrix, as sets of bits by mutant and by test.

use std::sync::OnceLock;

pub(super) use fixedbitset::FixedBitSet as Set;

/// Which tests kill which mutants.
#[derive(Clone, Debug)]
pub struct KillBitMatrix {
    tests: usize,
    /// Each mutant's killers.
    rows: Vec<Set>,
    columns: OnceLock<Vec<Set>>,
}

impl KillBitMatrix {
    pub fn new(tests: usize) -> Self {
        Self { tests, rows: Vec::new(), columns: OnceLock::new() }
    }

    /// From the killers of each mutant.
    pub fn from_rows(
        tests: usize,
        rows: impl IntoIterator<Item: IntoIterator<Item = usize>>,
    ) -> Self {
        let mut kills = Self::new(tests);
        rows.into_iter().for_each(|killers| kills.push(killers));
        kills
    }

    pub fn push(&mut self, killers: impl IntoIterator<Item = usize>) {
        self.rows.push(set_of(self.tests, killers));
        self.columns.take();
    }

    pub fn tests(&self) -> usize {
        self.tests
    }

    pub fn mutants(&self) -> usize {
        self.rows.len()
    }

    pub fn killers(&self, mutant: usize) -> impl Iterator<Item = usize> {
        self.rows[mutant].ones()
    }

    pub fn kills(&self, test: usize, mutant: usize) -> bool {
        self.rows[mutant].contains(test)
    }

    /// How many mutants the whole suite kills.
    pub fn killed(&self) -> usize {
        size(&self.dead())
    }

    pub fn killed_by(&self, tests: &[usize]) -> usize {
        size(&self.victims(tests))
    }

    /// The mutants that the whole suite kills, and these tests do not.
    pub fn lost_by(&self, tests: &[usize]) -> Vec<usize> {
        self.dead().difference(&self.victims(tests)).collect()
    }

    pub(super) fn rows(&self) -> &[Set] {
        &self.rows
    }

    /// Each test's victims.
    pub(super) fn columns(&self) -> &[Set] {
        self.columns.get_or_init(|| {
            let mut columns = vec![Set::with_capacity(self.mutants()); self.tests];
            for (mutant, row) in self.rows.iter().enumerate() {
                row.ones().for_each(|test| columns[test].insert(mutant));
            }
            columns
        })
    }

    pub(super) fn dead(&self) -> Set {
        set_of(self.mutants(), (0..self.mutants()).filter(|&it| !self.rows[it].is_clear()))
    }

    pub(super) fn victims(&self, tests: &[usize]) -> Set {
        let mut victims = Set::with_capacity(self.mutants());
        tests.iter().for_each(|&test| victims.union_with(&self.columns()[test]));
        victims
    }

    /// These rows and columns alone, numbered anew in the order given.
    pub(super) fn restrict(&self, mutants: &[usize], tests: &[usize]) -> Self {
        let mut places = vec![None; self.tests];
        tests.iter().enumerate().for_each(|(place, &test)| places[test] = Some(place));
        let row = |&mutant: &usize| self.killers(mutant).filter_map(|test| places[test]);
        Self::from_rows(tests.len(), mutants.iter().map(row))
    }
}

pub(super) fn set_of(capacity: usize, members: impl IntoIterator<Item = usize>) -> Set {
    let mut set = Set::with_capacity(capacity);
    members.into_iter().for_each(|member| set.insert(member));
    set
}

pub(super) fn size(set: &Set) -> usize {
    set.count_ones(..)
}

/// The steps that one pass over a set takes.
pub(super) fn words(set: &Set) -> usize {
    set.as_slice().len() + 4
}
