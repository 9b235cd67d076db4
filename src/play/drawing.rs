//! Draws settled mutants from the generated ones, for a decider and for seeds.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::{Error, Inquiry};
use crate::jobs::{LegalJob, MatrixJob, ProposeJob};
use crate::mutation::Operators;
use crate::rules::{Edit, Finding, Outcome, Settled};

/// How many mutants the referee is asked about at a time, and how often for one decider.
const BATCH: usize = 32;
const MOST_BATCHES: usize = 10;
/// How many proposed tests measure how hard a mutant is.
const YARDSTICK: usize = 16;

impl Inquiry<'_> {
    /// The decider's mutant: an equivalent one, or else one that is hard to kill.
    /// None where the subject lacks either kind, since the answer would then be known.
    pub async fn decider(&self, seed: u64, equivalent: bool) -> Result<Option<Settled>, Error> {
        let (mut proved, killable) = self.both_kinds(seed).await?;
        if proved.is_empty() || killable.is_empty() {
            return Ok(None);
        }
        // Done for either answer, or the length of the wait would tell which it is.
        let hardest = self.hardest(killable, seed).await?;
        Ok(if equivalent { proved.pop() } else { hardest })
    }

    /// One that the game's tests miss if possible, and that few of some varied tests kill.
    async fn hardest(&self, killable: Vec<Settled>, seed: u64) -> Result<Option<Settled>, Error> {
        let (subject, max_calls) =
            (self.game.setup.subject.source.clone(), self.game.setup.settings.max_calls);
        let job = ProposeJob { subject, max_calls, calls_each: 1, count: YARDSTICK, seed };
        let played = self.game.tests.iter().map(|test| test.code.source.clone());
        let tests = played.chain(self.errand.run(job).await?).collect();
        let rows = self.meet(killable.iter().map(|settled| &settled.edit), tests).await?;
        let kills = |row: &[Outcome]| row.iter().filter_map(Outcome::kill).count();
        let ease = |row: &[Outcome]| (kills(&row[..self.game.tests.len()]) > 0, kills(row));
        Ok(killable
            .into_iter()
            .zip(rows)
            .min_by_key(|(_, row)| ease(row))
            .map(|(settled, _)| settled))
    }

    /// Some equivalent mutants and some killable ones. This is the slow part of `decider`, and
    /// done ahead of it with the same seed, it leaves the findings remembered.
    pub(super) async fn both_kinds(
        &self,
        seed: u64,
    ) -> Result<(Vec<Settled>, Vec<Settled>), Error> {
        let (mut proved, mut killable) = (Vec::new(), Vec::new());
        for batch in self.shuffled(seed).await?.chunks(BATCH).take(MOST_BATCHES) {
            for settled in self.settled(batch).await?.into_iter().filter(|it| self.is_new(&it.edit))
            {
                match &settled.finding {
                    Finding::Equivalent { .. } => proved.push(settled),
                    Finding::Killable { failure, .. } if !failure.cause.is_budget() => {
                        killable.push(settled)
                    }
                    _ => {}
                }
            }
            if !proved.is_empty() && !killable.is_empty() {
                break;
            }
        }
        Ok((proved, killable))
    }

    /// Up to `count` that the game's tests miss, each with what those tests do to it.
    pub(super) async fn seeds(
        &self,
        count: usize,
        is_allowed: impl Fn(&Edit) -> bool,
    ) -> Result<Vec<(Settled, Vec<Outcome>)>, Error> {
        let mut edits = self.shuffled(rand::random()).await?;
        edits.retain(|edit| self.is_new(edit) && is_allowed(edit));
        let tests = self.game.defences(None).map(|test| test.code.source.clone()).collect();
        let rows = self.meet(edits.iter(), tests).await?;
        let mut missed =
            edits.into_iter().zip(rows).filter(|(_, row)| row.iter().all(|it| it.kill().is_none()));
        let mut seeds = Vec::new();
        loop {
            let batch: Vec<_> = missed.by_ref().take(count - seeds.len()).collect();
            if batch.is_empty() {
                return Ok(seeds);
            }
            let (edits, rows): (Vec<_>, Vec<_>) = batch.into_iter().unzip();
            let max_calls = self.game.setup.settings.max_calls;
            let all = self.settled(&edits).await?.into_iter().zip(rows);
            seeds.extend(all.filter(|(seed, _)| seed.finding.settles_within(max_calls)));
        }
    }

    async fn shuffled(&self, seed: u64) -> Result<Vec<Edit>, Error> {
        let (subject, strictness) =
            (&self.game.setup.subject.source, self.game.setup.settings.strictness);
        let job =
            LegalJob { subject: subject.clone(), operators: Operators::default(), strictness };
        let legal = self.errand.run(job).await?;
        let edits = legal.into_iter().map(|(generated, checked)| Edit {
            source: generated.splice.apply(subject),
            fingerprint: checked.fingerprint,
            line: checked.line,
            last_line: checked.last_line,
            operator: Some(generated.operator.to_string()),
        });
        let mut edits: Vec<_> = edits.collect();
        edits.shuffle(&mut StdRng::seed_from_u64(seed));
        Ok(edits)
    }

    async fn settled(&self, edits: &[Edit]) -> Result<Vec<Settled>, Error> {
        let findings =
            self.settle(&Vec::from_iter(edits.iter().map(|edit| edit.source.clone()))).await?;
        Ok(edits
            .iter()
            .cloned()
            .zip(findings)
            .map(|(edit, finding)| Settled { edit, finding })
            .collect())
    }

    async fn meet(
        &self,
        edits: impl Iterator<Item = &Edit>,
        tests: Vec<String>,
    ) -> Result<Vec<Vec<Outcome>>, Error> {
        let mutants = edits.map(|edit| edit.source.clone()).collect();
        self.errand
            .run(MatrixJob { subject: self.game.setup.subject.source.clone(), mutants, tests })
            .await
    }

    fn is_new(&self, edit: &Edit) -> bool {
        self.game.mutants.iter().all(|old| old.edit.fingerprint != edit.fingerprint)
    }
}
