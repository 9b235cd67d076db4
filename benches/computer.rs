//! Plays seeded duels of the expert against the novice, on each shipped subject in turn.
//!
//! `cargo bench --bench computer -- GAMES` plays another number than 50.

#[allow(dead_code)]
#[path = "../tests/engine/simulated_games.rs"]
mod arena;
mod fixtures;

use std::sync::Arc;

use arena::Arena;
use mutaduel::jobs::JobQueue;
use mutaduel::rules::{BotLevel, GameMode, Language, Seat};
use mutaduel::subjects::{subject_page, subjects_in};

#[tokio::main]
async fn main() {
    let games = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(50);
    let jobs = JobQueue::start(Arc::new(fixtures::judge()));
    let (mut wins, mut refusals, mut thinking) = (0, 0, Vec::new());
    let subjects: Vec<_> = subjects_in(Language::Rust).collect();
    for (seed, subject) in subjects.iter().cycle().take(games).enumerate() {
        // Each side starts on each subject.
        let expert = (seed + seed / subjects.len()) % 2;
        let mut levels = [BotLevel::Novice; 2];
        levels[expert] = BotLevel::Expert;
        let source = subject_page(&subject.id).unwrap().source;
        let mut arena =
            Arena::open(&jobs, (GameMode::Duel, "{}"), &source, &levels, seed as u64).await;
        arena.play_out().await;

        let [won, lost] = [expert, 1 - expert].map(|seat| arena.game.members[seat].score.0);
        println!("seed {seed:>2}  {:<16} expert {won:>2}, novice {lost:>2}", subject.id);
        wins += usize::from(arena.game.result.unwrap().winner == Some(Seat(expert)));
        refusals += arena.refusals.len();
        thinking.extend(arena.thinking);
    }
    thinking.sort();
    let at = |percent: usize| thinking[(thinking.len() - 1) * percent / 100];
    println!("The expert won {wins} of {games} games: {} %   (at least 80 %)", wins * 100 / games);
    println!(
        "{} moves, {refusals} refused. Thinking: median {:.0?}, 95th percentile {:.1?}, longest {:.1?}",
        thinking.len(),
        at(50),
        at(95),
        at(100)
    );
}
