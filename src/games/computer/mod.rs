//! Computer players. Each gets the view that a person in its seat would get, and answers with a
//! move that a person could send. It uses the judge and the referee only on what that view shows.

mod attack;
mod defence;
mod knowledge;

use std::collections::HashSet;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::rules::{
    BotLevel, GamePhase, GameView, MoveKind, MutantId, MutantStatus, MutantView, PlayerTaskKind,
    TestPurpose, TestView,
};
use crate::site::JobClient;
use attack::{answer_claim, choose_attack};
use defence::{awaits_reveal, defend, prepare_test};
use knowledge::BotKnowledge;

/// One player in one game. A new one can take over a game at any point.
pub struct ComputerPlayer {
    level: BotLevel,
    seed: u64,
    knowledge: BotKnowledge,
    /// Each text that it has tried, with the mutant that it was aimed at. The view does not show
    /// refused moves, and offering one again would never end.
    offered: HashSet<(Option<MutantId>, String)>,
}

/// A mutant that a computer player has to deal with, and the view that shows it.
#[derive(Clone, Copy)]
struct BotTargetMutant<'a> {
    view: &'a GameView,
    mutant: &'a MutantView,
}

/// A move that a computer player wants to make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChosenMove {
    pub kind: MoveKind,
    pub source: Option<String>,
    pub mutant: Option<MutantId>,
    pub reason: Option<String>,
}

impl ComputerPlayer {
    pub fn new(level: BotLevel, seed: u64, jobs: JobClient) -> Self {
        let knowledge = BotKnowledge::new(level, seed, jobs);
        Self { level, seed, knowledge, offered: HashSet::new() }
    }

    /// None while there is nothing to do until the game changes. After a refusal, ask again.
    pub async fn next(&mut self, view: &GameView) -> Option<ChosenMove> {
        use GamePhase::*;
        let choice = match view.phase {
            Waiting | Settling | Finished => None,
            Battle => self.in_battle(view).await,
            Attack | Defend | Answer | Decider => self.in_duel(view).await,
        }?;
        self.offered.extend(choice.source.clone().map(|source| (choice.mutant, source)));
        Some(choice)
    }

    async fn in_duel(&mut self, view: &GameView) -> Option<ChosenMove> {
        let Some(task) = view.task.as_ref().filter(|task| Some(task.seat) == view.you) else {
            return prepare_test(self, view).await;
        };
        let pass = ChosenMove::plain(MoveKind::Pass, view.mutant);
        if task.kind == PlayerTaskKind::Attack {
            return choose_attack(self, view).await.or(Some(pass));
        }
        let target = find(view, view.mutant)?;
        if task.kind == PlayerTaskKind::Answer {
            return Some(answer_claim(self, target).await);
        }
        let defence = defend(self, target).await;
        defence.or((!awaits_reveal(self, target)).then_some(pass))
    }

    async fn in_battle(&mut self, view: &GameView) -> Option<ChosenMove> {
        if let Some(claimed) = view.task.as_ref().and_then(|task| find(view, task.mutant)) {
            return Some(answer_claim(self, claimed).await);
        }
        // In a melee it alternates between attack and defence, so that it neglects neither.
        if self.offered.len().is_multiple_of(2)
            && let Some(attack) = choose_attack(self, view).await
        {
            return Some(attack);
        }
        let mut targets: Vec<_> = (view.mutants.iter())
            .filter(|it| view.moves.test.is_none() && it.status == MutantStatus::Live)
            .filter(|it| it.author != view.you)
            .collect();
        // Revealed ones first, in an order of its own, so that teammates work on different ones.
        targets
            .sort_by_cached_key(|it| (it.source.is_none(), self.rng_for(it.id, 0).random::<u32>()));
        for mutant in targets {
            if let Some(defence) = defend(self, BotTargetMutant { view, mutant }).await {
                return Some(defence);
            }
        }
        match choose_attack(self, view).await {
            None => prepare_test(self, view).await,
            attack => attack,
        }
    }

    /// The same for the same question, so that being asked twice is no second chance.
    fn rng_for(&self, mutant: MutantId, question: usize) -> StdRng {
        StdRng::seed_from_u64(self.seed ^ (mutant.0 as u64) << 40 ^ (question as u64) << 32)
    }

    fn has_offered(&self, mutant: Option<MutantId>, source: &str) -> bool {
        self.offered.contains(&(mutant, source.to_owned()))
    }
}

impl ChosenMove {
    fn plain(kind: MoveKind, mutant: Option<MutantId>) -> Self {
        Self { kind, source: None, mutant, reason: None }
    }

    fn code(kind: MoveKind, mutant: Option<MutantId>, source: String) -> Self {
        Self { source: Some(source), ..Self::plain(kind, mutant) }
    }
}

fn find(view: &GameView, id: Option<MutantId>) -> Option<BotTargetMutant<'_>> {
    view.mutants
        .iter()
        .find(|mutant| Some(mutant.id) == id)
        .map(|mutant| BotTargetMutant { view, mutant })
}

/// The texts of those tests in suites that the view shows and `counts` accepts.
fn suite(view: &GameView, counts: impl Fn(&TestView) -> bool) -> Vec<String> {
    (view.tests.iter())
        .filter(|test| matches!(test.purpose, TestPurpose::Preparation | TestPurpose::Defence))
        .filter(|test| counts(test))
        .filter_map(|test| test.source.clone())
        .collect()
}
