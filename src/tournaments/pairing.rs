//! Who meets whom. Players are numbers, and a pair without a second one is a bye.

use itertools::{Itertools, chain};
use petgraph::algo::maximum_matching;
use petgraph::graph::UnGraph;

pub(super) type PlayerPair = (usize, Option<usize>);

/// `ranked` has the players, the leader first. `past` has the pairs of all earlier rounds.
///
/// The bye goes to a player who is present, if any is, and among those to one who has had fewest.
/// No round could have fewer repeated meetings. Within that, the bye goes as low as it can, and each
/// player meets the nearest below them.
pub(super) fn swiss(
    ranked: &[usize],
    past: &[PlayerPair],
    is_present: impl Fn(usize) -> bool,
) -> Vec<PlayerPair> {
    let earlier = past.iter().flat_map(|&(one, other)| chain([one], other));
    let size = ranked.iter().copied().chain(earlier).max().map_or(0, |last| last + 1);
    let (mut met, mut byes) = (vec![vec![false; size]; size], vec![0; size]);
    for &(one, other) in past {
        match other {
            Some(other) => (met[one][other], met[other][one]) = (true, true),
            None => byes[one] += 1,
        }
    }
    let without = |all: &[usize], gone: &[usize]| {
        Vec::from_iter(all.iter().copied().filter(|it| !gone.contains(it)))
    };
    let (mut open, mut bye, mut pairs) = (ranked.to_vec(), None, Vec::new());
    if open.len() % 2 == 1 {
        let due = open.iter().copied().rev().min_set_by_key(|&it| (!is_present(it), byes[it]));
        let fresh = |&it: &usize| fresh_pairs(&without(&open, &[it]), &met);
        let perfect = due.iter().copied().find(|it| fresh(it) == open.len() / 2);
        bye = perfect.or_else(|| due.into_iter().min_by_key(|it| std::cmp::Reverse(fresh(it))));
        open = without(&open, bye.as_slice());
    }
    let mut wanted = fresh_pairs(&open, &met);
    while let Some(&first) = open.first() {
        let gain = |other: usize| usize::from(!met[first][other]);
        let keeps_the_rest = |&&other: &&usize| {
            gain(other) + fresh_pairs(&without(&open, &[first, other]), &met) >= wanted
        };
        let other =
            *open[1..].iter().find(keeps_the_rest).expect("a largest matching gives it a partner");
        wanted -= gain(other);
        pairs.push((first, Some(other)));
        open = without(&open, &[first, other]);
    }
    pairs.extend(bye.map(|it| (it, None)));
    pairs
}

/// The most pairs among these players who have not met.
fn fresh_pairs(players: &[usize], met: &[Vec<bool>]) -> usize {
    // By Dirac's theorem, all can be paired where each has met fewer than half. That is nearly always.
    let strangers =
        |&one: &usize| players.iter().filter(|&&other| other != one && !met[one][other]).count();
    if players.iter().all(|it| 2 * strangers(it) >= players.len()) {
        return players.len() / 2;
    }
    let all = (0..players.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let edges = all.filter(|&(one, other)| !met[players[one]][players[other]]);
    maximum_matching(&UnGraph::<(), (), usize>::from_edges(edges)).len()
}

/// The first round of a knockout among the seeds `0..players`. The best seeds get the byes, and can
/// meet only late. In each later round, neighbours' winners meet.
pub(super) fn bracket(players: usize) -> Vec<PlayerPair> {
    let mut order = vec![0];
    while order.len() < players {
        let last = 2 * order.len() - 1;
        order = order.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    order.chunks(2).map(|pair| (pair[0], pair.get(1).copied().filter(|&it| it < players))).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use rand::rngs::StdRng;
    use rand::seq::SliceRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn players(pairs: &[PlayerPair]) -> Vec<usize> {
        pairs.iter().flat_map(|&(one, other)| chain([one], other)).sorted().collect()
    }

    fn is_repeat(one: usize, other: usize, past: &[PlayerPair]) -> bool {
        past.contains(&(one, Some(other))) || past.contains(&(other, Some(one)))
    }

    /// By trying every way to pair them.
    fn fewest_repeats(players: &[usize], past: &[PlayerPair]) -> usize {
        let Some((&first, rest)) = players.split_first() else { return 0 };
        let with = |at: usize| {
            let others = [&rest[..at], &rest[at + 1..]].concat();
            usize::from(is_repeat(first, rest[at], past)) + fewest_repeats(&others, past)
        };
        (0..rest.len()).map(with).min().unwrap()
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 120, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Default::default() })]

        #[test]
        fn swiss_rounds_are_whole_fair_in_byes_and_as_fresh_as_can_be(count in 2..10_usize, seed: u64) {
            let (rng, mut past) = (&mut StdRng::seed_from_u64(seed), Vec::new());
            for _ in 0..count + 2 {
                // Any results can give any order, and people come and go.
                let present = Vec::from_iter((0..count).filter(|_| rng.random_bool(0.9)));
                let mut ranked = present.clone();
                ranked.shuffle(rng);
                let round = swiss(&ranked, &past, |_| true);
                prop_assert_eq!(&players(&round), &present);

                let byes = |player: usize| past.iter().filter(|&&it| it == (player, None)).count();
                let fewest = present.iter().map(|&it| byes(it)).min();
                let resting = Vec::from_iter(round.iter().filter(|it| it.1.is_none()).map(|it| Some(byes(it.0))));
                prop_assert_eq!(resting, vec![fewest; present.len() % 2]);

                let rest = |bye: usize| Vec::from_iter(present.iter().copied().filter(|&it| it != bye));
                let due = present.iter().filter(|&&it| Some(byes(it)) == fewest);
                let least = match present.len() % 2 {
                    0 => fewest_repeats(&present, &past),
                    _ => due.map(|&it| fewest_repeats(&rest(it), &past)).min().unwrap(),
                };
                let repeats = round.iter().filter(|it| it.1.is_some_and(|other| is_repeat(it.0, other, &past)));
                prop_assert_eq!(repeats.count(), least);
                past.extend(round);
            }
        }
    }

    #[test]
    fn a_player_meets_the_nearest_stranger() {
        let past = [(0, Some(1)), (2, Some(3)), (4, None)];
        let round = swiss(&[0, 1, 2, 3, 4], &past, |_| true);
        assert_eq!(round, [(0, Some(2)), (1, Some(4)), (3, None)]);
    }

    #[test]
    fn a_bracket_holds_everyone_once_and_gives_its_byes_to_the_best() {
        assert_eq!(bracket(5), [(0, None), (3, Some(4)), (1, None), (2, None)]);
        for count in 2..70 {
            let round = bracket(count);
            assert_eq!(players(&round), Vec::from_iter(0..count));
            let byes = count.next_power_of_two() - count;
            assert!(round.iter().all(|it| it.1.is_none() == (it.0 < byes)));
        }
    }
}
