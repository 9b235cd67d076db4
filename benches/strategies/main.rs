//! Plays each dull strategy in seeded games, and the honest novice in the same seat of the same games.
//!
//! `cargo bench --bench strategies -- GAMES` plays another number than 12 for each row.

#[allow(dead_code)]
#[path = "../../tests/engine/simulated_games.rs"]
mod arena;
mod battles;
mod duels;
#[path = "../fixtures/mod.rs"]
mod fixtures;

use std::sync::Arc;

use battles::BattlePlan;
use duels::DuelPlan;
use mutaduel::jobs::JobQueue;
use mutaduel::rules::{BotLevel, Language};
use mutaduel::subjects::{subject_page, subjects_in};

/// What one player got out of some games, and how many of their moves were refused.
#[derive(Clone, Copy, Default)]
struct Takings {
    /// In a duel, their points less their opponent's.
    points: i32,
    rated_wins: i32,
    refusals: usize,
}

impl std::ops::AddAssign for Takings {
    fn add_assign(&mut self, other: Self) {
        self.points += other.points;
        self.rated_wins += other.rated_wins;
        self.refusals += other.refusals;
    }
}

struct Bench {
    jobs: JobQueue,
    games: usize,
    /// The strategies that did better than the honest novice.
    better: Vec<String>,
}

#[tokio::main]
async fn main() {
    let games = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(12);
    let mut bench =
        Bench { jobs: JobQueue::start(Arc::new(fixtures::judge())), games, better: Vec::new() };
    let all: Vec<_> = subjects_in(Language::Rust).map(|subject| subject.id.as_str()).collect();
    println!("{:<52} {:>8} {:>8} {:>8}", "Mean of each game", "strategy", "novice", "refused");

    for opponent in [BotLevel::Novice, BotLevel::Expert] {
        let honest = bench.duels(DuelPlan::Honest, opponent, &all).await;
        for plan in
            [DuelPlan::AlwaysClaim, DuelPlan::AlwaysPass, DuelPlan::EmptyTests, DuelPlan::AskExpert]
        {
            let dull = bench.duels(plan, opponent, &all).await;
            let name = format!("{plan:?} against the {opponent:?}, lead");
            bench.compare(&name, [dull.points, honest.points], dull.refusals);
        }
        if opponent == BotLevel::Novice {
            let dull = bench.duels(DuelPlan::OpponentsResign, opponent, &all).await;
            let wins = [dull.rated_wins, honest.rated_wins];
            bench.compare("OpponentsResign, rated wins", wins, dull.refusals);
        }
    }

    let honest = bench.duels(DuelPlan::Honest, BotLevel::Expert, &["triangle"]).await;
    for plan in [DuelPlan::SineNeedle, DuelPlan::RemainderNeedle] {
        let dull = bench.duels(plan, BotLevel::Expert, &["triangle"]).await;
        let name = format!("{plan:?} against the Expert, lead");
        bench.compare(&name, [dull.points, honest.points], dull.refusals);
    }

    let honest = bench.battles(BattlePlan::Honest, &all).await;
    for plan in [BattlePlan::FedByFriend, BattlePlan::OwnSeeds] {
        let dull = bench.battles(plan, &all).await;
        let name = format!("{plan:?} in a battle, points");
        bench.compare(&name, [dull.points, honest.points], dull.refusals);
    }
    println!("Better than the honest novice: {:?}   (none)", bench.better);
}

impl Bench {
    async fn duels(&self, plan: DuelPlan, opponent: BotLevel, subjects: &[&str]) -> Takings {
        let mut takings = Takings::default();
        for (seed, source) in self.sources(subjects) {
            takings += duels::play(&self.jobs, plan, opponent, &source, seed).await;
        }
        takings
    }

    async fn battles(&self, plan: BattlePlan, subjects: &[&str]) -> Takings {
        let mut takings = Takings::default();
        for (seed, source) in self.sources(subjects) {
            takings += battles::play(&self.jobs, plan, &source, seed).await;
        }
        takings
    }

    /// The seed and the subject of each game.
    fn sources(&self, subjects: &[&str]) -> Vec<(u64, String)> {
        let ids = subjects.iter().cycle().take(self.games);
        (0..).zip(ids.map(|id| subject_page(id).unwrap().source)).collect()
    }

    fn compare(&mut self, name: &str, [dull, honest]: [i32; 2], refusals: usize) {
        let mean = |total: i32| f64::from(total) / self.games as f64;
        println!("{name:<52} {:>8.1} {:>8.1} {refusals:>8}", mean(dull), mean(honest));
        if dull > honest {
            self.better.push(name.to_owned());
        }
    }
}
