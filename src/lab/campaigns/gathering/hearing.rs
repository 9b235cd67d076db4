//! Has the referee hear the survivors of subjects, and measures how near tests come to killing them.

use super::Gatherer;
use super::subjects::kills;
use crate::consensus::Traits;
use crate::jobs::{ExplainJob, ProposeJob, RefereeJob};
use crate::lab::campaigns::creation::{Preparation, PreparationStage};
use crate::lab::campaigns::killing::MAX_CALLS;
use crate::play::Error;
use crate::rules::{Grounds, Miss};
use crate::store::Ground;

/// How many mutants the referee is asked about at a time.
pub const BATCH: usize = 32;
/// How many proposed tests measure how hard a mutant is.
const YARDSTICK: usize = 16;

impl Gatherer<'_> {
    pub(super) async fn hear_survivors(&mut self) -> Result<(), Error> {
        let mut by_file = vec![Vec::new(); self.found.files.len()];
        for (place, mutant) in self.found.mutants.iter().enumerate() {
            // A project's survivors have been before the referee in its analysis.
            if mutant.survived && self.found.files[mutant.file].subject.is_some() {
                by_file[mutant.file].push(place);
            }
        }
        let total = by_file.iter().map(Vec::len).sum();
        let mut progress = Preparation { stage: PreparationStage::Refereeing, done: 0, total };
        for (file, survivors) in by_file.iter().enumerate().filter(|(_, it)| !it.is_empty()) {
            self.site.tell_progress(self.campaign, progress);
            let subject = self.found.files[file].text.clone();
            let (max_calls, count) = (MAX_CALLS, YARDSTICK);
            let job = ProposeJob { subject, max_calls, calls_each: 1, count, seed: 0 };
            let yardstick = self.errand.run(job).await?;
            for batch in survivors.chunks(BATCH) {
                self.measure(file, batch, &yardstick).await?;
                self.hear(file, batch).await?;
                progress.done += batch.len();
                self.site.tell_progress(self.campaign, progress);
            }
        }
        Ok(())
    }

    /// Leaves out those that a game or another campaign has settled.
    async fn hear(&mut self, file: usize, batch: &[usize]) -> Result<(), Error> {
        let open = batch.iter().filter(|&&it| self.found.mutants[it].ground.is_none());
        let open: Vec<_> = open.copied().collect();
        if !open.is_empty() {
            let (subject, mutants) = self.texts(file, &open);
            let job = RefereeJob { subject, mutants, stored_tests: vec![], max_calls: MAX_CALLS };
            for (place, finding) in open.into_iter().zip(self.errand.run(job).await?) {
                let found = Grounds::of_finding(finding);
                self.found.mutants[place].ground =
                    found.map(|it| Ground::of(&it, &self.site.versions));
            }
        }
        Ok(())
    }

    /// Reach and infection are those of the suite, or where there is none, of the yardstick.
    async fn measure(
        &mut self,
        file: usize,
        batch: &[usize],
        yardstick: &[String],
    ) -> Result<(), Error> {
        let (subject, mutants) = self.texts(file, batch);
        let edits = batch.iter().map(|&place| &self.found.mutants[place].splice).collect();
        let rows = self.errand.matrix(&subject, edits, yardstick).await?;
        for (&place, row) in batch.iter().zip(rows) {
            self.found.ease[place] = kills(&row);
        }
        let suite = &self.suites[file];
        let tests = if suite.is_empty() { yardstick } else { suite }.to_vec();
        if !tests.is_empty() {
            let rows = self.errand.run(ExplainJob { subject, mutants, tests }).await?;
            for (&place, row) in batch.iter().zip(rows) {
                note_misses(&mut self.found.mutants[place].traits, &row);
            }
        }
        Ok(())
    }

    /// A file, and these mutants of it.
    fn texts(&self, file: usize, mutants: &[usize]) -> (String, Vec<String>) {
        let text = &self.found.files[file].text;
        (
            text.clone(),
            mutants.iter().map(|&it| self.found.mutants[it].splice.apply(text)).collect(),
        )
    }
}

/// A test that kills has reached and infected.
fn note_misses(traits: &mut Traits, row: &[Option<Miss>]) {
    let furthest = row.iter().map(|miss| miss.unwrap_or(Miss::NotPropagated)).max();
    traits.reached = furthest.map(|miss| miss != Miss::NotReached);
    traits.infected = match furthest {
        Some(Miss::NotInfected) => Some(false),
        Some(Miss::NotPropagated) => Some(true),
        _ => None,
    };
}
