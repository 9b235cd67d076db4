//! The job that judges, as moves, the tests which came with a subject.

use serde::{Deserialize, Serialize};

use super::Job;
use crate::judge::{Error, Judge, OfferedTests};

#[derive(Serialize, Deserialize)]
pub struct OfferJob {
    pub subject: String,
    pub file: Option<String>,
    pub max_calls: u32,
    pub most: usize,
}

impl Job for OfferJob {
    type Answer = OfferedTests;

    fn run(&self, judge: &Judge) -> Result<Self::Answer, Error> {
        judge.offer_tests(&self.subject, self.file.as_deref(), self.max_calls, self.most)
    }
}
