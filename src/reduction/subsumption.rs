//! One mutant subsumes another when it is killed, and every test that kills it kills the other.

use std::cmp::Reverse;

use itertools::Itertools;

use super::kill_matrix::{Set, set_of, size, words};
use super::{KillBitMatrix, ReductionStepBudget};

/// The killed mutants that no other subsumes, unless it has the same killers. A suite that kills
/// them kills all that the whole suite does.
#[derive(Clone, Debug)]
pub struct DominatorMutants {
    /// Mutants with the same killers count once. The group with fewest killers comes first.
    pub groups: Vec<Vec<usize>>,
}

impl DominatorMutants {
    /// Gives nothing if the budget ends first.
    pub fn find(kills: &KillBitMatrix, budget: &mut ReductionStepBudget) -> Option<Self> {
        let (rows, mut open) = (kills.rows(), kills.dead());
        let sizes: Vec<_> = rows.iter().map(size).collect();

        let mut groups = Vec::new();
        for mutant in open.ones().sorted_by_key(|&mutant| sizes[mutant]) {
            if !open.contains(mutant) {
                continue;
            }
            if budget.is_over() {
                return None;
            }
            open.remove(mutant);
            let subsumed = supersets(mutant, (rows, kills.columns()), &open, budget);
            subsumed.iter().for_each(|&other| open.remove(other));
            let twins = subsumed.into_iter().filter(|&other| sizes[other] == sizes[mutant]);
            groups.push([mutant].into_iter().chain(twins).collect());
        }
        Some(Self { groups })
    }

    /// The share of the groups that these tests kill. None where the whole suite kills nothing.
    pub fn score(&self, kills: &KillBitMatrix, tests: &[usize]) -> Option<f64> {
        let victims = kills.victims(tests);
        let killed = self.groups.iter().filter(|group| victims.contains(group[0])).count();
        (!self.groups.is_empty()).then(|| killed as f64 / self.groups.len() as f64)
    }
}

/// The tests whose kills no other test has too, and of equal ones the first. Where the budget ends,
/// the tests not yet looked at are among them.
pub(super) fn uncovered_tests(
    kills: &KillBitMatrix,
    budget: &mut ReductionStepBudget,
) -> Vec<usize> {
    let columns = kills.columns();
    let killing = columns.iter().positions(|victims| !victims.is_clear());
    let mut kept = Set::with_capacity(kills.tests());
    for test in killing.sorted_by_cached_key(|&test| Reverse(size(&columns[test]))) {
        if budget.is_over() || supersets(test, (columns, kills.rows()), &kept, budget).is_empty() {
            kept.insert(test);
        }
    }
    kept.ones().collect()
}

/// Those `among` the sets that contain set number `of`. `holders` has the sets that hold each member.
fn supersets(
    of: usize,
    (sets, holders): (&[Set], &[Set]),
    among: &Set,
    budget: &mut ReductionStepBudget,
) -> Vec<usize> {
    let mut candidates = among.clone();
    for (seen, member) in (1_usize..).zip(sets[of].ones()) {
        candidates.intersect_with(&holders[member]);
        budget.spend(words(among));
        // Once few are left, it is quicker to ask each of them.
        if candidates.is_clear() || seen % 16 == 0 && size(&candidates) <= words(among) {
            break;
        }
    }
    budget.spend(words(among) + words(&sets[of]));
    candidates.ones().filter(|&other| sets[of].is_subset(&sets[other])).collect()
}

/// The top of the subsumption graph.
#[derive(Clone, Debug)]
pub struct SubsumptionDag {
    /// Mutants with the same killers. A node comes after all that subsume it.
    pub nodes: Vec<Vec<usize>>,
    /// From a node to one that it subsumes, without the edges that follow from others.
    pub edges: Vec<(usize, usize)>,
    /// How many nodes the whole graph has.
    pub whole: usize,
}

impl SubsumptionDag {
    /// Where there are more than `most` nodes, takes the hardest dominators, and then the hardest
    /// of what those subsume.
    pub fn new(kills: &KillBitMatrix, dominators: &DominatorMutants, most: usize) -> Self {
        let rows = kills.rows();
        let classes = kills.dead().ones().into_group_map_by(|&mutant| &rows[mutant]);
        let mut nodes: Vec<_> = classes.into_values().collect();
        nodes.sort_by_cached_key(|node| (size(&rows[node[0]]), node[0]));
        let (whole, subsumed) = (nodes.len(), nodes.len() - dominators.groups.len());

        let roots = dominators.groups.iter().take(most.saturating_sub(subsumed).max(most / 3));
        let roots: Vec<_> = roots.map(|group| group[0]).collect();
        let mut room = 0..most - roots.len();
        nodes.retain(|node| {
            let is_below = || roots.iter().any(|&root| rows[root].is_subset(&rows[node[0]]));
            roots.contains(&node[0]) || !room.is_empty() && is_below() && room.next().is_some()
        });

        let subsumes =
            |upper: usize, lower: usize| rows[nodes[upper][0]].is_subset(&rows[nodes[lower][0]]);
        let (mut above, mut edges) = (Vec::<Set>::new(), Vec::new());
        for node in 0..nodes.len() {
            let all = set_of(nodes.len(), (0..node).filter(|&upper| subsumes(upper, node)));
            let mut direct = all.clone();
            all.ones().for_each(|upper| direct.difference_with(&above[upper]));
            edges.extend(direct.ones().map(|upper| (upper, node)));
            above.push(all);
        }
        Self { nodes, edges, whole }
    }
}
