//! The coevolutionary genetic algorithm of Oliveira, Camilo-Junior and Vincenzi (2013). It alone
//! may lose kills.
//!
//! The parameters are the paper's. The mutants' fitness and the crossovers are our reconstruction.

use std::cmp::Reverse;

use rand::seq::{IndexedRandom, index};
use rand::{Rng, RngExt};

use super::greedy::{by_gain, greedy, without_redundant};
use super::kill_matrix::{Set, set_of, words};
use super::{KillBitMatrix, ReducedSuite, ReductionStepBudget};

/// The parameters of the genetic algorithm.
#[derive(Clone, Debug)]
pub struct GeneticSettings {
    /// The tests in a subset. With none, twice as many as `greedy` takes.
    pub subset: Option<usize>,
    /// The share of the mutants in a subset of mutants.
    pub mutant_share: f64,
    pub population: usize,
    pub generations: usize,
    pub tournament: usize,
    pub elite: usize,
    /// The chance that a child has two parents.
    pub crossover: f64,
    /// The chance, for each gene of a child, that a random one replaces it.
    pub mutation: f64,
}

impl Default for GeneticSettings {
    fn default() -> Self {
        Self {
            subset: None,
            mutant_share: 0.025,
            population: 4,
            generations: 50,
            tournament: 2,
            elite: 1,
            crossover: 0.95,
            mutation: 0.05,
        }
    }
}

/// Numbers of tests or of mutants, each at most once.
type Chromosome = Vec<usize>;

/// Gives the tests of the fittest subset that add a kill.
pub fn agc(
    kills: &KillBitMatrix,
    settings: &GeneticSettings,
    budget: &mut ReductionStepBudget,
    random: &mut impl Rng,
) -> ReducedSuite {
    // A mutant that nothing kills may be equivalent, and would win without being hard.
    let dead: Chromosome = kills.dead().ones().collect();
    if dead.is_empty() {
        return ReducedSuite { hard_mutants: Some(Vec::new()), ..ReducedSuite::default() };
    }
    let subset = settings.subset.unwrap_or_else(|| 2 * greedy(kills).len());
    let share = (settings.mutant_share * kills.mutants() as f64).ceil() as usize;
    let mut tests = GeneticPopulation::new((0..kills.tests()).collect(), subset, settings, random);
    let mut mutants = GeneticPopulation::new(dead, share, settings, random);
    let suite_steps = 16 * tests.size * words(&kills.columns()[0]);
    let mutant_steps = 16 * mutants.size * words(&kills.rows()[0]);

    for generation in 0.. {
        // Among equal scores, the subset that needs fewer of its tests is the fitter.
        tests.rank(|genes| (Reverse(kills.killed_by(genes)), effective(kills, genes).len()));
        let hunters = set_of(kills.tests(), tests.members.iter().flatten().copied());
        let hits = |mutant: &usize| kills.rows()[*mutant].intersection_count(&hunters);
        mutants.rank(|genes| genes.iter().map(hits).sum::<usize>());
        budget.spend(tests.members.len() * (suite_steps + mutant_steps));
        if generation == settings.generations || budget.is_over() {
            mutants.members[0].sort_by_cached_key(|mutant| (hits(mutant), *mutant));
            break;
        }
        tests.breed(random, |genes| {
            let effective = effective(kills, genes);
            let is_effective = set_of(kills.tests(), effective.iter().copied());
            genes.retain(|&test| !is_effective.contains(test));
            genes.splice(0..0, effective);
        });
        mutants.breed(random, |genes| genes.sort_by_cached_key(hits));
    }
    let mut tests = effective(kills, &tests.members[0]);
    tests.sort_unstable();
    ReducedSuite { tests, lower_bound: None, hard_mutants: Some(mutants.members.swap_remove(0)) }
}

/// The genes that add a kill to the others, the one that adds most first.
fn effective(kills: &KillBitMatrix, genes: &[usize]) -> Chromosome {
    let order = by_gain(kills, genes.iter().copied(), Set::with_capacity(kills.mutants()));
    without_redundant(kills, &Vec::from_iter(order))
}

struct GeneticPopulation<'a> {
    /// What a gene can be, in ascending order.
    pool: Chromosome,
    size: usize,
    /// After `rank`, the fittest first.
    members: Vec<Chromosome>,
    settings: &'a GeneticSettings,
}

impl<'a> GeneticPopulation<'a> {
    fn new(
        pool: Chromosome,
        size: usize,
        settings: &'a GeneticSettings,
        random: &mut impl Rng,
    ) -> Self {
        let size = size.clamp(1, pool.len());
        let member =
            |_| index::sample(random, pool.len(), size).iter().map(|at| pool[at]).collect();
        let members = (0..settings.population.max(1)).map(member).collect();
        Self { pool, size, members, settings }
    }

    fn rank<K: Ord>(&mut self, unfitness: impl Fn(&Chromosome) -> K) {
        self.members.sort_by_cached_key(unfitness);
    }

    /// `favour` sorts the genes of two parents, and their child takes the first ones.
    fn breed(&mut self, random: &mut impl Rng, favour: impl Fn(&mut Chromosome)) {
        let mut next: Vec<_> = self.members.iter().take(self.settings.elite).cloned().collect();
        while next.len() < self.members.len() {
            let mut child = self.parent(random).clone();
            if random.random_bool(self.settings.crossover) {
                let own = self.set(&child);
                child.extend(self.parent(random).iter().filter(|&&gene| !own.contains(gene)));
                favour(&mut child);
                child.truncate(self.size);
            }
            self.mutate(&mut child, random);
            next.push(child);
        }
        self.members = next;
    }

    fn parent(&self, random: &mut impl Rng) -> &Chromosome {
        let drawn =
            (0..self.settings.tournament).map(|_| random.random_range(0..self.members.len()));
        &self.members[drawn.min().unwrap_or(0)]
    }

    fn mutate(&self, genes: &mut Chromosome, random: &mut impl Rng) {
        let mut own = self.set(genes);
        for gene in genes {
            if random.random_bool(self.settings.mutation)
                && let Some(&other) = self.pool.choose(random).filter(|&&it| !own.contains(it))
            {
                own.insert(other);
                *gene = other;
            }
        }
    }

    fn set(&self, genes: &[usize]) -> Set {
        set_of(self.pool.last().map_or(0, |last| last + 1), genes.iter().copied())
    }
}
