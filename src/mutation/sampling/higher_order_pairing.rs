//! Chooses which first-order mutants go together into each higher-order one.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::{Random, SamplingOptions};
use crate::mutation::OperatorMutant;

/// How first-order mutants are chosen to go together.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum HigherOrderPairing {
    FirstToLast,
    DifferentOperators,
    Random,
}

impl SamplingOptions {
    /// Sets of indices that together hold every mutant, each set and all of them in the mutants'
    /// own order. Only mutants of one `scope` go together, and one without any stays alone.
    pub fn groups<K: Ord>(
        &self,
        mutants: &[&OperatorMutant],
        scope: impl Fn(usize) -> Option<K>,
    ) -> Vec<Vec<usize>> {
        let (mut by_scope, mut groups) = (BTreeMap::<K, Vec<usize>>::new(), Vec::new());
        for index in 0..mutants.len() {
            match scope(index).filter(|_| self.order > 1) {
                Some(scope) => by_scope.entry(scope).or_default().push(index),
                None => groups.push(vec![index]),
            }
        }
        let mut random = Random::seed_from_u64(self.seed);
        for mut own in by_scope.into_values() {
            if self.pairing == HigherOrderPairing::Random {
                own.shuffle(&mut random);
            }
            // One pile, or one for each operator.
            let mut piles = BTreeMap::<_, VecDeque<usize>>::new();
            for index in own {
                let apart = self.pairing == HigherOrderPairing::DifferentOperators;
                piles.entry(apart.then_some(mutants[index].operator)).or_default().push_back(index);
            }
            let unused: Vec<_> = piles.into_values().collect();
            let mut builder =
                HigherOrderCombiner { sampling: self, mutants, all: unused.clone(), unused };
            groups.extend(std::iter::from_fn(|| builder.group()));
        }
        groups.sort_unstable();
        groups
    }
}

/// The mutants that are only in groups that do not compile, and so have to be tried by themselves.
pub fn untried_parts<'a>(groups: impl Iterator<Item = (&'a [usize], bool)>) -> BTreeSet<usize> {
    let (mut lost, mut tried) = (BTreeSet::new(), BTreeSet::new());
    for (group, compiles) in groups {
        if compiles || group.len() == 1 { &mut tried } else { &mut lost }
            .extend(group.iter().copied());
    }
    &lost - &tried
}

struct HigherOrderCombiner<'a> {
    sampling: &'a SamplingOptions,
    mutants: &'a [&'a OperatorMutant],
    unused: Vec<VecDeque<usize>>,
    /// The same piles in full, for a mutant that fits none of the unused. They take turns.
    all: Vec<VecDeque<usize>>,
}

impl HigherOrderCombiner<'_> {
    fn group(&mut self) -> Option<Vec<usize>> {
        let mut group = Vec::new();
        while group.len() < self.sampling.order {
            let open = self.open_piles(&group);
            let unused = open.iter().find_map(|&pile| {
                let at = self.fitting(&self.unused[pile], &group)?;
                self.unused[pile].remove(at)
            });
            let member = unused.or_else(|| {
                open.iter().filter(|_| !group.is_empty()).find_map(|&pile| {
                    let at = self.all[pile].iter().position(|&it| self.fits(it, &group))?;
                    self.all[pile].rotate_left(at + 1);
                    self.all[pile].back().copied()
                })
            });
            let Some(member) = member else { break };
            group.push(member);
        }
        group.sort_unstable();
        (!group.is_empty()).then_some(group)
    }

    /// The fullest first, so that few mutants are left without an unused partner.
    fn open_piles(&self, group: &[usize]) -> Vec<usize> {
        let is_open = |&pile: &usize| {
            let operator = self.mutants[self.all[pile][0]].operator;
            self.sampling.pairing != HigherOrderPairing::DifferentOperators
                || group.iter().all(|&it| self.mutants[it].operator != operator)
        };
        let mut piles: Vec<_> = (0..self.all.len()).filter(is_open).collect();
        piles.sort_by_key(|&pile| Reverse(self.unused[pile].len()));
        piles
    }

    /// Members come from the two ends in turn.
    fn fitting(&self, pile: &VecDeque<usize>, group: &[usize]) -> Option<usize> {
        let fits = |&it: &usize| self.fits(it, group);
        match group.len() % 2 {
            0 => pile.iter().position(fits),
            _ => pile.iter().rposition(fits),
        }
    }

    /// Edits that only touch could still join into another token.
    fn fits(&self, mutant: usize, group: &[usize]) -> bool {
        let own = &self.mutants[mutant].splice.range;
        let mut others = group.iter().map(|&it| &self.mutants[it].splice.range);
        others.all(|other| own.end < other.start || other.end < own.start)
    }
}

#[cfg(test)]
mod tests {
    use super::HigherOrderPairing::*;
    use super::*;
    use crate::languages::rust::operators::tests::generated;
    use crate::mutation::sampling::HigherOrderMutant;

    fn groups(mutants: &[OperatorMutant], sampling: SamplingOptions) -> Vec<Vec<usize>> {
        sampling.groups(&Vec::from_iter(mutants), |it| Some(mutants[it].item()))
    }

    #[test]
    fn the_first_goes_with_the_last() {
        let text =
            "fn f(n: u8) { for _ in 0..n {} for _ in 1..n {} for _ in 2..n {} for _ in 3..n {} }";
        let all = generated("RANGE", text);
        let of_order = |order| groups(&all, SamplingOptions { order, ..Default::default() });
        assert_eq!(of_order(2), [[0, 3], [1, 2]]);
        assert_eq!(of_order(3), [[0, 1, 2], [0, 1, 3]]);
        assert_eq!(of_order(9), [[0, 1, 2, 3]]);
        let joined = HigherOrderMutant::from_parts(text, &[&all[0], &all[3]]).mutant;
        assert_eq!(joined.id, "f-RANGE-1+RANGE-4");
        assert_eq!(joined.splice.apply(text), text.replace("0..", "0..=").replace("3..", "3..="));
    }

    #[test]
    fn every_mutant_is_used_and_no_edits_overlap() {
        let text = include_str!("../../../puzzles/subjects/calendar.rs");
        let all = generated("all", text);
        for (pairing, order) in
            [(FirstToLast, 2), (DifferentOperators, 2), (Random, 2), (Random, 4)]
        {
            let sampling = SamplingOptions { order, pairing, ..Default::default() };
            let made = groups(&all, sampling);
            assert_eq!(BTreeSet::from_iter(made.concat()).len(), all.len());
            assert_eq!(BTreeSet::from_iter(&made).len(), made.len());
            assert!(made.len() < all.len() / order + all.len() / 6, "{pairing:?}: {}", made.len());
            for pair in made.iter().flat_map(|group| group.windows(2)) {
                let (a, b) = (&all[pair[0]], &all[pair[1]]);
                assert!(a.splice.range.end < b.splice.range.start && a.item() == b.item());
                assert!(pairing != DifferentOperators || a.operator != b.operator);
            }
            let reseeded = groups(&all, SamplingOptions { seed: 1, ..sampling });
            assert_eq!(reseeded == made, pairing != Random);
        }
    }

    #[test]
    fn a_part_is_untried_unless_a_group_that_compiles_holds_it() {
        let groups: [(&[usize], _); 3] = [(&[0, 1], false), (&[1, 2], true), (&[3], false)];
        assert_eq!(untried_parts(groups.into_iter()), [0].into());
    }
}
