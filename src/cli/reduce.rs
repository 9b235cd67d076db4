//! `mutaduel reduce`: picks a small subset of tests that kills all that the whole set kills.

use std::fs::File;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Random;
use serde::Serialize;

use super::{CliResult, at_path, output};
use crate::reduction::{
    DominatorMutants, GeneticSettings, ReducedSuite, ReductionMethod, ReductionStepBudget,
};
use crate::site::csv_files::KillMatrixFile;

/// The most mutants that a line for people names. `--json` has them all.
const LISTED: usize = 20;

/// Pick a small subset of tests that kills all that the whole set kills
#[derive(Args)]
pub struct ReduceArgs {
    /// A column `mutant`, then a column of 0 and 1 for each test
    #[arg(value_name = "MATRIX.csv")]
    matrix: PathBuf,
    /// Only agc may lose kills
    #[arg(long, default_value = "best", value_parser = methods())]
    method: ReductionMethod,
    /// Stop the search so long after the file is read, unless a proof ends it sooner
    #[arg(long, value_name = "N", default_value = "10", value_parser = seconds)]
    seconds: Duration,
    /// Seed for best, exact and agc
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    agc: GeneticReductionArgs,
}

#[derive(Args)]
#[command(next_help_heading = "For agc")]
struct GeneticReductionArgs {
    /// Tests in a subset [default: twice as many as greedy takes]
    #[arg(long, value_name = "N", value_parser = up_to(1_000_000))]
    subset_size: Option<usize>,
    /// Subsets in each population
    #[arg(long, value_name = "N", value_parser = up_to(1000), default_value_t = GeneticSettings::default().population)]
    population: usize,
    /// Generations to breed
    #[arg(long, value_name = "N", default_value_t = GeneticSettings::default().generations)]
    generations: usize,
    /// Subsets that compete to be a parent
    #[arg(long, value_name = "N", value_parser = up_to(1000), default_value_t = GeneticSettings::default().tournament)]
    tournament: usize,
    /// Fittest subsets that live on unchanged
    #[arg(long, value_name = "N", default_value_t = GeneticSettings::default().elite)]
    elite: usize,
    /// Chance that a child has two parents
    #[arg(long, value_name = "SHARE", value_parser = share, default_value_t = GeneticSettings::default().crossover)]
    crossover: f64,
    /// Chance that a gene of a child is replaced
    #[arg(long, value_name = "SHARE", value_parser = share, default_value_t = GeneticSettings::default().mutation)]
    mutation: f64,
    /// Share of the mutants in a subset of mutants
    #[arg(long, value_name = "SHARE", value_parser = share, default_value_t = GeneticSettings::default().mutant_share)]
    mutant_share: f64,
}

fn methods() -> impl TypedValueParser<Value = ReductionMethod> {
    let named =
        |name: String| ReductionMethod::ALL.into_iter().find(|method| method.name() == name);
    PossibleValuesParser::new(ReductionMethod::ALL.map(ReductionMethod::name))
        .map(move |it| named(it).unwrap_or_default())
}

fn up_to(most: u64) -> RangedU64ValueParser<usize> {
    (1..=most).into()
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    duration.ok_or("give a number of seconds, such as 10 or 0.5")
}

fn share(text: &str) -> Result<f64, &'static str> {
    let share = text.parse().ok().filter(|share| (0.0..=1.0).contains(share));
    share.ok_or("give a number from 0 to 1, such as 0.05")
}

pub fn run(arguments: ReduceArgs) -> CliResult {
    let ReduceArgs { matrix: path, method, seconds, seed, json, agc } = arguments;
    let file = File::open(&path).map_err(at_path(&path))?;
    let matrix = KillMatrixFile::read(file).map_err(at_path(&path))?;
    let started = Instant::now();
    let after = |share| move || started.elapsed().as_secs_f64() >= seconds.as_secs_f64() * share;
    let dominators =
        DominatorMutants::find(&matrix.kills, &mut ReductionStepBudget::until(&after(0.5)));
    // The rest of the time is for putting the answer together.
    let (stop, random) = (after(0.97), &mut Random::seed_from_u64(seed));
    let suite =
        method.reduce(&matrix.kills, &agc.into(), &mut ReductionStepBudget::until(&stop), random);
    let answer = ReduceOutput::new(&matrix, method, &suite, dominators.as_ref(), started.elapsed());
    output::show(json, &answer, || answer.text(&matrix, &suite))
}

impl From<GeneticReductionArgs> for GeneticSettings {
    fn from(given: GeneticReductionArgs) -> Self {
        Self {
            subset: given.subset_size,
            mutant_share: given.mutant_share,
            population: given.population,
            generations: given.generations,
            tournament: given.tournament,
            elite: given.elite,
            crossover: given.crossover,
            mutation: given.mutation,
        }
    }
}

#[derive(Serialize)]
struct ReduceOutput<'a> {
    method: ReductionMethod,
    tests: Vec<&'a str>,
    killed: usize,
    optimal: bool,
    lower_bound: Option<usize>,
    /// The mutants that the whole set kills and these tests do not.
    lost: Vec<&'a str>,
    all_tests: usize,
    mutants: usize,
    score: Option<f64>,
    dominators: Option<Vec<Vec<&'a str>>>,
    dominator_score: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hard_mutants: Option<Vec<&'a str>>,
    seconds: f64,
}

impl<'a> ReduceOutput<'a> {
    fn new(
        KillMatrixFile { tests, mutants, kills }: &'a KillMatrixFile,
        method: ReductionMethod,
        suite: &ReducedSuite,
        dominators: Option<&DominatorMutants>,
        time: Duration,
    ) -> Self {
        let ids = |numbers: &Vec<usize>| numbers.iter().map(|&it| mutants[it].as_str()).collect();
        let killed = kills.killed_by(&suite.tests);
        Self {
            method,
            tests: suite.tests.iter().map(|&test| tests[test].as_str()).collect(),
            killed,
            optimal: suite.is_optimal(),
            lower_bound: suite.lower_bound,
            lost: ids(&kills.lost_by(&suite.tests)),
            all_tests: tests.len(),
            mutants: mutants.len(),
            score: (!mutants.is_empty()).then(|| killed as f64 / mutants.len() as f64),
            dominators: dominators.map(|it| it.groups.iter().map(ids).collect()),
            dominator_score: dominators.and_then(|it| it.score(kills, &suite.tests)),
            hard_mutants: suite.hard_mutants.as_ref().map(ids),
            seconds: time.as_secs_f64(),
        }
    }

    fn text(&self, matrix: &KillMatrixFile, suite: &ReducedSuite) -> String {
        // The name is not cut short as a table's cell would be: it is the result.
        let row = |(&test, name): (&usize, &&str)| {
            format!("{:>5}  {}\n", matrix.kills.killed_by(&[test]), plain(name))
        };
        let rows: String = suite.tests.iter().zip(&self.tests).map(row).collect();
        let proof = match self.lower_bound {
            _ if self.optimal => "proved to be the fewest".to_owned(),
            Some(bound) => format!("not proved to be the fewest; at least {bound} are needed"),
            None => format!("`{}` does not prove a minimum", self.method.name()),
        };
        let loss = match self.lost.len() {
            0 => "no kill is lost".to_owned(),
            lost => format!("{lost} lost: {}", listed(&self.lost)),
        };
        let mut lines = vec![
            format!("kills  test\n{rows}"),
            format!("Tests: {} of {} ({proof})", self.tests.len(), self.all_tests),
            format!("Killed: {} of {} ({loss})", self.killed, self.mutants),
        ];
        match (&self.dominators, self.dominator_score) {
            (None, _) => lines.push("Dominators: not found in time. Give more `--seconds`.".into()),
            (Some(groups), Some(score)) => {
                let firsts: Vec<_> = groups.iter().map(|group| group[0]).collect();
                lines.push(format!("Dominators: {} ({})", groups.len(), listed(&firsts)));
                lines.push(format!("Score over the dominators: {:.1} %", 100.0 * score));
            }
            (Some(_), None) => {}
        }
        lines.extend(self.hard_mutants.iter().map(|ids| format!("Hard mutants: {}", listed(ids))));
        lines.join("\n")
    }
}

fn listed(names: &[&str]) -> String {
    let more = if names.len() > LISTED { ", …" } else { "" };
    plain(&names[..names.len().min(LISTED)].join(", ")) + more
}

/// Outside text must not move the terminal's cursor.
fn plain(text: &str) -> String {
    text.replace(char::is_control, " ")
}
