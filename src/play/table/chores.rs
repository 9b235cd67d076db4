//! Work that a game needs besides its moves. What is due follows from the state alone, so a game
//! that is loaded again picks up where it was.

use std::time::Duration;

use super::bots::{Bots, Thought};
use super::dealer::{Dealer, Done};
use super::refereeing::Refereeing;
use crate::jobs::{ExplainJob, Priority, WarmJob};
use crate::play::Error;
use crate::play::judging::Errand;
use crate::rules::{Command, Finding, Miss, MutantId, Settled, TestId};

/// How long an explanation waits for an idle core before it is hurried.
const EXPLAIN_PATIENCE: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct Chores {
    /// The newest mutant that schemata were built for.
    warmed: Option<MutantId>,
    is_warming: bool,
    is_explaining: bool,
    pub refereeing: Refereeing,
    pub bots: Bots,
}

/// A chore's result.
pub(super) enum Chore {
    Warmed,
    Explained(Vec<(MutantId, Vec<(TestId, Miss)>)>),
    Refereed(MutantId, Finding),
    DeciderDrawn(Option<Settled>),
    Thought(Box<Thought>),
}

impl Dealer {
    pub async fn attend_to_chores(&mut self) -> Result<(), Error> {
        self.hand_in_findings().await?;
        self.warm();
        self.explain();
        self.referee();
        self.draw_decider();
        self.wake_bots();
        Ok(())
    }

    pub async fn finish_chore(&mut self, chore: Chore) -> Result<(), Error> {
        match chore {
            Chore::Warmed => self.chores.is_warming = false,
            Chore::Explained(misses) => {
                self.chores.is_explaining = false;
                self.execute(Command::Explain(misses)).await?;
            }
            Chore::Refereed(mutant, finding) => self.chores.refereeing.seal(mutant, finding),
            Chore::DeciderDrawn(settled) => self.execute(Command::Decider(settled)).await?,
            Chore::Thought(thought) => self.act_on(*thought).await?,
        }
        Ok(())
    }

    /// Each kind of chore takes its turn in the judge's queue like one more player.
    pub fn errand(&self, chore: &str, priority: Priority) -> Errand {
        Errand::for_game(&self.play.jobs, &self.game, chore, priority)
    }

    pub fn begin(&mut self, chore: impl Future<Output = Chore> + Send + 'static) {
        self.work.spawn(async { Done::Chore(chore.await) });
    }

    /// Resolves when the game has ended, so that work which only serves its play can be dropped.
    pub fn game_over(&self) -> impl Future<Output = ()> + use<> {
        let mut feed = self.feed.subscribe();
        async move { _ = feed.wait_for(|snapshot| snapshot.game.result.is_some()).await }
    }

    /// Compiles the live mutants together before a test needs them. Those that die can stay in.
    fn warm(&mut self) {
        let game = &self.game;
        let live = || game.mutants.iter().filter(|mutant| game.is_in_play(mutant.id));
        let newest = live().next_back().map(|mutant| mutant.id);
        if self.chores.is_warming || newest.map(|id| id.0) <= self.chores.warmed.map(|id| id.0) {
            return;
        }
        (self.chores.warmed, self.chores.is_warming) = (newest, true);
        let mutants = live().map(|mutant| mutant.edit.source.clone()).collect();
        let job = WarmJob { subject: game.setup.subject.source.clone(), mutants };
        let errand = self.errand("warm", Priority::Background);
        let game_over = self.game_over();
        self.begin(async move {
            // If it fails, the next test builds what it needs.
            tokio::select! {
                _ = errand.run(job) => {}
                () = game_over => {}
            }
            Chore::Warmed
        });
    }

    /// One job at a time, for all misses that have gathered since the last.
    fn explain(&mut self) {
        let game = &self.game;
        let mutants = game.mutants.iter().map(|mutant| (mutant.id, game.unexplained(mutant.id)));
        let wanted: Vec<_> = mutants.filter(|(_, tests)| !tests.is_empty()).collect();
        if self.chores.is_explaining || wanted.is_empty() {
            return;
        }
        self.chores.is_explaining = true;
        let is_wanted = |test: &TestId| wanted.iter().any(|(_, tests)| tests.contains(test));
        let tests: Vec<TestId> = game.tests.iter().map(|test| test.id).filter(is_wanted).collect();
        let job = ExplainJob {
            subject: game.setup.subject.source.clone(),
            mutants: wanted.iter().map(|(id, _)| game.mutant(*id).edit.source.clone()).collect(),
            tests: tests.iter().map(|&test| game.test(test).code.source.clone()).collect(),
        };
        let errand = self
            .errand("explain", Priority::Background)
            .hurried_by(tokio::time::sleep(EXPLAIN_PATIENCE));
        self.begin(async move {
            let rows = errand.run(job).await.unwrap_or_default();
            // That the test ran the change is known already, and is all there is to say on a fault.
            let miss = |row: usize, column: usize| {
                rows.get(row).and_then(|row| *row.get(column)?).unwrap_or(Miss::Reached)
            };
            let misses =
                |row| tests.iter().enumerate().map(|(at, &test)| (test, miss(row, at))).collect();
            Chore::Explained(
                wanted.iter().enumerate().map(|(row, (id, _))| (*id, misses(row))).collect(),
            )
        });
    }
}
