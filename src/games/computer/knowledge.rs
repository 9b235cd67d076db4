//! What a computer player works out for itself: sample mutants and tests, and what each does to
//! each. A tool that fails leaves a gap in what it knows, and the player goes on without.

use std::collections::{HashMap, HashSet};

use crate::mutation::EnabledOperators;
use crate::rules::{BotLevel, GameView, KillOutcome, RefereeFinding};
use crate::site::JobClient;
use crate::subjects::SubjectClient;

/// Samples times proposals is the number of runs before the first move.
const SAMPLES: usize = 96;
const PROPOSALS: usize = 16;
const QUICK_SEARCHES: usize = 12;

pub(super) struct BotKnowledge {
    level: BotLevel,
    seed: u64,
    jobs: JobClient,
    is_studied: bool,
    /// Generated mutants: what it attacks with, and what it expects of others.
    pub samples: Vec<BotSampleMutant>,
    /// Tests that pass on the subject, the simplest first.
    pub proposals: Vec<String>,
    /// For a test's text, what it does to each sample.
    effects: HashMap<String, Vec<ReachOrKill>>,
    findings: HashMap<String, RefereeFinding>,
    searched: HashSet<usize>,
}

pub(super) struct BotSampleMutant {
    pub source: String,
    pub line: u32,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum ReachOrKill {
    None,
    Reaches,
    Kills,
}

impl BotKnowledge {
    pub fn new(level: BotLevel, seed: u64, jobs: JobClient) -> Self {
        Self {
            level,
            seed,
            jobs,
            is_studied: false,
            samples: Vec::new(),
            proposals: Vec::new(),
            effects: HashMap::new(),
            findings: HashMap::new(),
            searched: HashSet::new(),
        }
    }

    /// Draws the samples and the proposals once, and runs these and `tests` on the samples.
    pub async fn study(&mut self, view: &GameView, tests: &[String]) {
        if !self.is_studied {
            self.draw(view).await;
        }
        let all = self.proposals.iter().chain(tests);
        let tests: Vec<_> = all.filter(|&it| !self.effects.contains_key(it)).cloned().collect();
        if tests.is_empty() {
            return;
        }
        let mutants: Vec<_> = self.samples.iter().map(|sample| sample.source.as_str()).collect();
        let rows = self.client(view).kill_matrix(&mutants, &tests).await.ok();
        for (column, test) in tests.into_iter().enumerate() {
            let effects = rows.iter().flatten().map(|row| match row.get(column) {
                Some(KillOutcome::Killed(_)) => ReachOrKill::Kills,
                Some(KillOutcome::Survived) => ReachOrKill::Reaches,
                _ => ReachOrKill::None,
            });
            self.effects.insert(test, effects.collect());
        }
    }

    pub fn effect(&self, test: &str, sample: usize) -> ReachOrKill {
        let effect = self.effects.get(test).and_then(|effects| effects.get(sample));
        effect.copied().unwrap_or(ReachOrKill::None)
    }

    /// The samples that all of these studied tests miss.
    pub fn survivors(&self, tests: &[String]) -> Vec<usize> {
        let survives = |&sample: &usize| !tests.iter().any(|test| self.kills(test, sample));
        (0..self.samples.len()).filter(survives).collect()
    }

    /// The proposals that kill this sample.
    pub fn killers(&self, sample: usize) -> impl Iterator<Item = &String> {
        self.proposals.iter().filter(move |test| self.kills(test, sample))
    }

    pub fn kills(&self, test: &str, sample: usize) -> bool {
        self.effect(test, sample) == ReachOrKill::Kills
    }

    /// Asks the referee for a full check, unless the mutant is settled already.
    pub async fn settle(&mut self, view: &GameView, mutant: &str) {
        if self.findings.contains_key(mutant) {
            return;
        }
        let finding = self.client(view).finding(mutant).await;
        self.findings.insert(mutant.to_owned(), finding.unwrap_or(RefereeFinding::Unknown));
    }

    /// Looks briefly for tests that kill the first few of these samples that it has not looked at.
    /// A full check of an equivalent one takes seconds.
    pub async fn quick_search(&mut self, view: &GameView, mut samples: Vec<usize>) {
        samples.retain(|sample| !self.searched.contains(sample));
        samples.truncate(QUICK_SEARCHES);
        if samples.is_empty() {
            return;
        }
        let mutants: Vec<_> = samples.iter().map(|&it| self.samples[it].source.as_str()).collect();
        let found = self.client(view).quick_findings(&mutants).await;
        let found = mutants.into_iter().map(String::from).zip(found.unwrap_or_default());
        self.findings.extend(found.filter(|(_, finding)| *finding != RefereeFinding::Unknown));
        self.searched.extend(samples);
    }

    pub fn finding(&self, mutant: &str) -> Option<&RefereeFinding> {
        self.findings.get(mutant)
    }

    /// The referee's test, if it has been asked and found one that the game allows.
    pub fn killing_test(&self, view: &GameView, mutant: &str) -> Option<&String> {
        match self.finding(mutant).filter(|it| it.kills_within(view.settings.max_calls))? {
            RefereeFinding::Killable { test, .. } => Some(test),
            RefereeFinding::Equivalent { .. } | RefereeFinding::Unknown => None,
        }
    }

    /// Compiles it as a person may before a move. Gives its line, if the game allows it.
    pub async fn try_out(&self, view: &GameView, mutant: String) -> Option<u32> {
        let client = self.client(view);
        Some(client.run_mutant(mutant, view.settings.strictness, Vec::new()).await.ok()?.line)
    }

    async fn draw(&mut self, view: &GameView) {
        let client = self.client(view);
        let (operators, calls) = match self.level {
            BotLevel::Novice => (EnabledOperators::default(), 2),
            BotLevel::Expert => (EnabledOperators::all(), 4),
        };
        let (samples, proposals) = tokio::join!(
            client.sample(operators, SAMPLES, self.seed),
            client.proposed_tests(PROPOSALS, client.max_calls.min(calls), self.seed),
        );
        self.samples = (samples.into_iter().flatten())
            .map(|it| BotSampleMutant {
                source: it.splice.apply(&view.subject.source),
                line: it.line,
            })
            .collect();
        self.proposals = proposals.unwrap_or_default();
        self.is_studied = true;
    }

    fn client<'a>(&'a self, view: &'a GameView) -> SubjectClient<'a> {
        SubjectClient::new(&self.jobs, &view.subject).with_max_calls(view.settings.max_calls)
    }
}
