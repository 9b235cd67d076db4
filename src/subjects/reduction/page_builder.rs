//! Picks as much of a reduction as a screen can show.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::ReductionInput;
use super::page::{
    MatrixMutant, ReducedSuiteRow, ReductionMutant, ReductionPage, ReductionTestRow,
    SubsumptionGraph, SubsumptionNode, TestRedundancy,
};
use crate::jobs::ReductionResults;
use crate::reduction::{DominatorMutants, ReducedSuite, ReductionMethod, SubsumptionDag};
use crate::rules::Language;

const TESTS: usize = 200;
const MUTANTS: usize = 600;
const MUTANTS_OF_A_NODE: usize = 5;
const CHARACTERS: usize = 120;

pub fn page(input: &ReductionInput, found: &ReductionResults, smallest: &[usize]) -> ReductionPage {
    let ReductionInput { kills, complete, .. } = input;
    let subsumption = found.subsumption.as_ref().filter(|_| *complete);
    let groups = subsumption.iter().flat_map(|(dominators, _)| &dominators.groups);
    let dominators: BTreeSet<_> = groups.flatten().copied().collect();
    let (columns, tests): (Vec<_>, _) = tests(input, found, smallest).unzip();
    let rows = rows(kills.mutants(), subsumption.map(|(_, graph)| graph));

    let mutant = |&row: &usize| {
        let is_reached = |test| input.reach.as_ref().is_some_and(|it| it.kills(test, row));
        let cell = |&test: &usize| match kills.kills(test, row) {
            true => 'K',
            false if is_reached(test) => 's',
            false => '.',
        };
        let mutant = &input.mutants[row];
        let [original, replacement] = [&mutant.original, &mutant.replacement].map(|it| clipped(it));
        ReductionMutant {
            mutant: MatrixMutant { original, replacement, ..mutant.clone() },
            row: columns.iter().map(cell).collect(),
            kills: kills.killers(row).count(),
            dominator: dominators.contains(&row),
        }
    };
    let killed = kills.killed();
    let lower_bound =
        found.suites.iter().filter_map(|it| it.lower_bound).max().filter(|_| *complete);
    let method = |(method, suite): (ReductionMethod, &ReducedSuite)| {
        let (tests, own) = (suite.tests.len(), kills.killed_by(&suite.tests));
        ReducedSuiteRow {
            method,
            tests,
            killed: own,
            dominator_score: subsumption.and_then(|(it, _)| it.score(kills, &suite.tests)),
            optimal: own == killed && lower_bound == Some(tests),
        }
    };
    ReductionPage {
        language: input.subject.as_ref().map_or(Language::Rust, |subject| subject.language),
        complete: *complete,
        all_tests: kills.tests(),
        all_mutants: kills.mutants(),
        withheld: input.withheld,
        killed,
        kept: smallest.len(),
        lower_bound,
        tests,
        mutants: rows.iter().map(mutant).collect(),
        methods: ReductionMethod::ALL.into_iter().zip(&found.suites).map(method).collect(),
        graph: subsumption.map(|it| graph(it, &rows, kills.mutants() - killed)),
    }
}

/// Each with its column in the matrix.
fn tests(
    input: &ReductionInput,
    found: &ReductionResults,
    smallest: &[usize],
) -> impl Iterator<Item = (usize, ReductionTestRow)> {
    let role = |test: usize| match smallest.binary_search(&test) {
        Ok(_) if input.complete && found.essential.contains(&test) => TestRedundancy::Essential,
        Ok(_) => TestRedundancy::Kept,
        Err(_) => TestRedundancy::Redundant,
    };
    let rank = |test| (role(test), Reverse(input.kills.killed_by(&[test])), test);
    let mut ranked: Vec<_> = (0..input.tests.len()).map(rank).collect();
    ranked.sort_unstable();
    ranked.into_iter().take(TESTS).map(|(role, Reverse(kills), at)| {
        (at, ReductionTestRow { test: input.tests[at].clone(), kills, role })
    })
}

/// The mutants that the graph names, and an even spread of the others.
fn rows(mutants: usize, graph: Option<&SubsumptionDag>) -> Vec<usize> {
    let nodes = graph.iter().flat_map(|graph| &graph.nodes);
    let mut rows: BTreeSet<_> =
        nodes.flat_map(|it| it.iter().take(MUTANTS_OF_A_NODE)).copied().collect();
    let others: Vec<_> = (0..mutants).filter(|row| !rows.contains(row)).collect();
    let room = others.len().min(MUTANTS.saturating_sub(rows.len()));
    rows.extend((0..room).map(|at| others[at * others.len() / room]));
    rows.into_iter().collect()
}

fn graph(
    (dominators, graph): &(DominatorMutants, SubsumptionDag),
    rows: &[usize],
    alive: usize,
) -> SubsumptionGraph {
    let row = |mutant: &usize| rows.binary_search(mutant);
    let node = |(at, mutants): (usize, &Vec<usize>)| SubsumptionNode {
        size: mutants.len(),
        mutants: mutants.iter().take(MUTANTS_OF_A_NODE).flat_map(row).collect(),
        parents: graph.edges.iter().filter(|edge| edge.1 == at).map(|edge| edge.0).collect(),
    };
    let groups = dominators.groups.len();
    SubsumptionGraph {
        dominators: groups,
        score: (groups + alive > 0).then(|| groups as f64 / (groups + alive) as f64),
        all_nodes: graph.whole,
        nodes: graph.nodes.iter().enumerate().map(node).collect(),
    }
}

fn clipped(text: &str) -> String {
    let line = Vec::from_iter(text.split_whitespace()).join(" ");
    match line.char_indices().nth(CHARACTERS) {
        Some((cut, _)) => format!("{}…", &line[..cut]),
        None => line,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_matrix_shows_the_mutants_of_its_graph_and_a_spread_of_the_rest() {
        let graph = SubsumptionDag { nodes: vec![vec![7, 4001]], edges: Vec::new(), whole: 1 };
        let shown = rows(5000, Some(&graph));
        assert_eq!(shown.len(), MUTANTS);
        assert!(shown.contains(&7) && shown.contains(&4001) && shown[MUTANTS - 1] > 4980);
        assert_eq!(rows(3, None), [0, 1, 2]);
    }
}
