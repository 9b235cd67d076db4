//! A seeded simulation of a campaign. No people took part: every rater here is a pair of odds.
//!
//! It compares missions with a majority of five votes, and looks at where guessers end up.

use clap::Parser;
use mutaduel::consensus::{ConsensusModel, EquivalenceVote, MutantPrior, RaterResponse};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const VOTES: usize = 5;
const CONFIDENCE: f64 = 0.95;
/// A rater who is right this often over both kinds is clearly no guesser.
const ABLE: f64 = 0.6;

#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value_t = 20)]
    runs: u64,
    #[arg(long, default_value_t = 1000)]
    mutants: usize,
    /// The share of them that is equivalent
    #[arg(long, default_value_t = 0.5)]
    equivalent: f64,
    /// Known mutants, besides those
    #[arg(long, default_value_t = 60)]
    checks: usize,
    /// A fifth of them guess
    #[arg(long, default_value_t = 25)]
    raters: usize,
    /// Draw a rater's accuracy on each answer by itself, which makes the raters more alike overall
    #[arg(long)]
    alike: bool,
    #[arg(long, hide = true)]
    bench: bool,
}

struct World {
    /// Whether each is equivalent. The checks come after the open mutants.
    truths: Vec<bool>,
    open: usize,
    /// How often each rater is right on a killable mutant, and on an equivalent one.
    raters: Vec<[f64; 2]>,
    guessers: usize,
    rng: StdRng,
}

fn main() {
    let arguments = Arguments::parse();
    let mut rows = Vec::new();
    println!("Simulated raters. Answers on checks count as answers, and there is no prior.");
    for seed in arguments.seed..arguments.seed + arguments.runs {
        let mut world = World::new(&arguments, seed);
        let majority = world.majority();
        let (crowd, needed) = world.missions(majority);
        let (rank, above_able, at_bottom) = world.guessers(&crowd);
        let retired =
            Vec::from_iter((0..world.open).filter_map(|it| Some((it, crowd.likely(it)?))));
        let right = retired.iter().filter(|&&(item, label)| world.truths[item] == label).count();
        let (accuracy, points) = (world.accuracy(&crowd), crowd.points());
        let mean = |points: &[mutaduel::consensus::CampaignPoints]| {
            points.iter().map(|it| f64::from(it.total)).sum::<f64>() / points.len() as f64
        };
        rows.push([
            100.0 * majority,
            100.0 * accuracy,
            100.0 * f64::from(accuracy >= majority),
            100.0 * needed,
            retired.len() as f64,
            right as f64,
            mean(&points[..world.guessers]),
            mean(&points[world.guessers..]),
            rank,
            100.0 * at_bottom,
            100.0 * above_able,
        ]);
    }
    let titles = [
        "Majority of five, % right",
        "Missions with 60 % of its answers, % right",
        "Runs in which missions are as good, %",
        "Share of its answers at which they first are, %",
        "Mutants retired by then",
        "  of which right",
        "Points of a guesser",
        "Points of another rater",
        "Place of a guesser on the leaderboard",
        "Guessers in the bottom third, %",
        "Pairs with a guesser above a rater of 60 % or more, %",
    ];
    println!("{:<54} {:>7} {:>7} {:>7}", "", "mean", "least", "most");
    for (column, title) in titles.into_iter().enumerate() {
        let values = || rows.iter().map(|row| row[column]);
        let [least, most] = [f64::min, f64::max].map(|pick| values().reduce(pick).unwrap());
        let mean = values().sum::<f64>() / rows.len() as f64;
        println!("{title:<54} {mean:>7.1} {least:>7.1} {most:>7.1}");
    }
}

impl World {
    fn new(arguments: &Arguments, seed: u64) -> Self {
        let (mut rng, open) = (StdRng::seed_from_u64(seed), arguments.mutants);
        let mut truths = Vec::from_iter((0..open).map(|_| rng.random_bool(arguments.equivalent)));
        truths.extend((0..arguments.checks).map(|check| check % 2 == 0));
        let guessers = arguments.raters / 5;
        let mut raters = vec![[0.5; 2]; guessers];
        raters.resize_with(arguments.raters, || {
            let [overall, other] = [(); 2].map(|()| rng.random_range(0.45..=0.89));
            let lean = rng.random_range(-0.1..=0.1);
            if arguments.alike { [overall, other] } else { [overall + lean, overall - lean] }
        });
        Self { truths, open, raters, guessers, rng }
    }

    fn says_equivalent(&mut self, rater: usize, item: usize) -> bool {
        let truth = self.truths[item];
        truth == self.rng.random_bool(self.raters[rater][usize::from(truth)])
    }

    fn majority(&mut self) -> f64 {
        let everyone = Vec::from_iter(0..self.raters.len());
        let right = (0..self.open).filter(|&item| {
            let panel = everyone.sample(&mut self.rng, VOTES);
            let ayes = panel.filter(|&&rater| self.says_equivalent(rater, item)).count();
            (2 * ayes > VOTES) == self.truths[item]
        });
        right.count() as f64 / self.open as f64
    }

    /// Everyone answers in turn, until 60 % of the majority's answers are spent. It also gives the
    /// share spent when the target was first met, or 1.
    fn missions(&mut self, target: f64) -> (ConsensusModel, f64) {
        let item = |(at, &truth): (usize, &bool)| {
            let is_check = at >= self.open;
            MutantPrior { equivalent: is_check.then_some(truth), is_check, prior: None }
        };
        let items = Vec::from_iter(self.truths.iter().enumerate().map(item));
        let (mut responses, mut needed, all) = (Vec::new(), 1.0_f64, VOTES * self.open);
        loop {
            let crowd = ConsensusModel::fit(&items, self.raters.len(), &responses, CONFIDENCE);
            let spent = responses.len();
            if self.accuracy(&crowd) >= target {
                needed = needed.min(spent as f64 / all as f64);
            }
            for rater in (0..self.raters.len()).take(all * 3 / 5 - spent) {
                let Some(item) = crowd.next_question(rater, &[], &mut self.rng) else { continue };
                let is_equivalent = self.says_equivalent(rater, item);
                let call = if is_equivalent {
                    EquivalenceVote::Equivalent
                } else {
                    EquivalenceVote::Killable
                };
                responses.push(RaterResponse {
                    item,
                    rater,
                    first: call,
                    last: call,
                    killed: false,
                });
            }
            if responses.len() == spent {
                return (crowd, needed);
            }
        }
    }

    fn accuracy(&self, crowd: &ConsensusModel) -> f64 {
        let is_right = |&item: &usize| (crowd.equivalent(item) > 0.5) == self.truths[item];
        (0..self.open).filter(is_right).count() as f64 / self.open as f64
    }

    /// Their mean place, how often one is above an able rater, and their share in the last third.
    fn guessers(&self, crowd: &ConsensusModel) -> (f64, f64, f64) {
        let totals = Vec::from_iter(crowd.points().iter().map(|points| points.total));
        let able =
            (0..totals.len()).filter(|&it| self.raters[it].iter().sum::<f64>() >= 2.0 * ABLE);
        let (mut places, mut above, mut last) = (0, 0, 0);
        for own in &totals[..self.guessers] {
            let place = 1 + totals.iter().filter(|&other| other > own).count();
            places += place;
            above += able.clone().filter(|&rater| totals[rater] < *own).count();
            last += usize::from(3 * place > 2 * totals.len());
        }
        let each = |sum: usize| sum as f64 / self.guessers as f64;
        (each(places), each(above) / able.count() as f64, each(last))
    }
}
