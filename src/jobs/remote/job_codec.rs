//! The jobs that workers can run, and how they are sent. Any other job runs in the server.

use std::any::{Any, type_name};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::jobs::*;
use crate::judge::{Judge, JudgeFault, Result};
use crate::mutation::SourceError;
use crate::rules::Language;

/// The codec of a kind of job. Its language is that of its subject, unless a function gives another.
macro_rules! codec {
    ($kind:ty) => {
        codec!($kind, |job| job.subject.language)
    };
    ($kind:ty, $language:expr) => {
        codec::<$kind>(|job| {
            let language: fn(&$kind) -> Language = $language;
            language(job.downcast_ref().expect("a job has its own kind"))
        })
    };
}

/// All that compile or parse outside code.
static CODECS: &[JobCodec] = &[
    codec!(CountMutantsJob),
    codec!(SplitTestsJob, |job| job.language),
    codec!(ExplainMissesJob),
    codec!(FingerprintJob),
    codec!(GenerateMutantsJob),
    codec!(QuickSearchJob),
    codec!(LegalMutantsJob),
    codec!(KillMatrixJob),
    codec!(JudgeMutantJob),
    codec!(JudgeSeedTestsJob),
    codec!(ProposeSubjectTestsJob),
    codec!(FirstTestsJob),
    codec!(RefereeJob),
    codec!(SampleMutantsJob),
    codec!(CheckSubjectJob),
    codec!(CostComparisonJob),
    codec!(JudgeTestJob),
    codec!(TestRulesJob, |_| Language::Rust),
    codec!(PrecompileMutantsJob),
];

pub(in crate::jobs) struct JobCodec {
    name: fn() -> &'static str,
    /// The language whose toolchain the job needs.
    pub language: fn(&dyn Any) -> Language,
    pack: fn(&dyn Any) -> Vec<u8>,
    run: fn(&[u8], &Judge) -> Result<Vec<u8>, JudgeFault>,
    pub unpack: fn(&[u8]) -> Result<AnyAnswer>,
}

/// The answer to a job of any type.
pub(in crate::jobs) type AnyAnswer = Box<dyn Any>;

/// A job as a worker gets it: a line with its kind, and then its JSON.
pub(super) struct SerializedJob(pub Vec<u8>);

impl JobCodec {
    pub fn for_job<J: Job>() -> Option<&'static Self> {
        CODECS.iter().find(|it| (it.name)() == name::<J>())
    }

    pub fn pack(&self, job: &dyn Any) -> Vec<u8> {
        [(self.name)().as_bytes(), &(self.pack)(job)].join(&b'\n')
    }
}

impl Job for SerializedJob {
    type Answer = Vec<u8>;

    fn run(&self, judge: &Judge) -> Result<Self::Answer> {
        let (name, job) = first_line(&self.0);
        let codec = CODECS.iter().find(|it| (it.name)().as_bytes() == name);
        let unknown = || JudgeFault::Worker("the job is of no known kind".into());
        Ok((codec.ok_or_else(unknown)?.run)(job, judge)?)
    }
}

const fn codec<J>(language: fn(&dyn Any) -> Language) -> JobCodec
where
    J: Job<Answer: Serialize + DeserializeOwned> + Serialize + DeserializeOwned,
{
    JobCodec {
        name: name::<J>,
        language,
        pack: |job| encode(job.downcast_ref::<J>().expect("a job has its own kind")),
        run: |job, judge| Ok(encode(&crate::judge::split_rejection(decode::<J>(job)?.run(judge))?)),
        unpack: |answer| Ok(Box::new(decode::<Result<J::Answer, SourceError>>(answer)??)),
    }
}

fn name<J>() -> &'static str {
    type_name::<J>().rsplit("::").next().unwrap_or_default()
}

/// On one line.
pub(super) fn encode(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("jobs and answers have only text as keys")
}

pub(super) fn decode<T: DeserializeOwned>(json: &[u8]) -> Result<T, JudgeFault> {
    serde_json::from_slice(json)
        .map_err(|cause| JudgeFault::Worker(format!("unreadable data: {cause}")))
}

pub(super) fn first_line(bytes: &[u8]) -> (&[u8], &[u8]) {
    let mut parts = bytes.splitn(2, |&it| it == b'\n');
    (parts.next().unwrap_or_default(), parts.next().unwrap_or_default())
}
