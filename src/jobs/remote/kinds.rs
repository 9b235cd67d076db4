//! The jobs that can travel, and their form on the way. Any other job runs in the server.

use std::any::{Any, type_name};
use std::sync::LazyLock;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::jobs::*;
use crate::judge::{Error, Fault, Judge};
use crate::mutation::Rejection;

/// All that compile or parse outside code.
static KINDS: LazyLock<[Kind; 19]> = LazyLock::new(|| {
    [
        kind::<CountJob>(),
        kind::<EachTestJob>(),
        kind::<ExplainJob>(),
        kind::<FingerprintJob>(),
        kind::<GenerateJob>(),
        kind::<GlanceJob>(),
        kind::<LegalJob>(),
        kind::<MatrixJob>(),
        kind::<MutantJob>(),
        kind::<OfferJob>(),
        kind::<ProposeJob>(),
        kind::<FirstTryJob>(),
        kind::<RefereeJob>(),
        kind::<SampleJob>(),
        kind::<SubjectJob>(),
        kind::<TechniquesJob>(),
        kind::<TestJob>(),
        kind::<TestRulesJob>(),
        kind::<WarmJob>(),
    ]
});

pub(in crate::jobs) struct Kind {
    name: &'static str,
    pack: fn(&dyn Any) -> Vec<u8>,
    run: fn(&[u8], &Judge) -> Result<Vec<u8>, Fault>,
    unpack: fn(&[u8]) -> Result<AnyAnswer, Error>,
}

type AnyAnswer = Box<dyn Any>;

/// A job as a worker gets it: a line with its kind, and then its JSON.
pub(super) struct Packed(pub Vec<u8>);

impl Kind {
    pub fn of<J: Job>() -> Option<&'static Self> {
        KINDS.iter().find(|it| it.name == name::<J>())
    }

    pub fn pack(&self, job: &impl Job) -> Vec<u8> {
        [self.name.as_bytes(), &(self.pack)(job)].join(&b'\n')
    }

    pub fn unpack<J: Job>(&self, answer: &[u8]) -> Result<J::Answer, Error> {
        Ok(*(self.unpack)(answer)?.downcast().expect("a job has its own kind"))
    }
}

impl Job for Packed {
    type Answer = Vec<u8>;

    fn run(&self, judge: &Judge) -> Result<Self::Answer, Error> {
        let (name, job) = first_line(&self.0);
        let kind = KINDS.iter().find(|it| it.name.as_bytes() == name);
        Ok((kind.ok_or_else(|| Fault::Worker("the job is of no known kind".into()))?.run)(
            job, judge,
        )?)
    }
}

fn kind<J>() -> Kind
where
    J: Job<Answer: Serialize + DeserializeOwned> + Serialize + DeserializeOwned,
{
    Kind {
        name: name::<J>(),
        pack: |job| encode(job.downcast_ref::<J>().expect("a job has its own kind")),
        run: |job, judge| Ok(encode(&crate::judge::split(decode::<J>(job)?.run(judge))?)),
        unpack: |answer| Ok(Box::new(decode::<Result<J::Answer, Rejection>>(answer)??)),
    }
}

fn name<J>() -> &'static str {
    type_name::<J>().rsplit("::").next().unwrap_or_default()
}

/// On one line.
pub(super) fn encode(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("jobs and answers have only text as keys")
}

pub(super) fn decode<T: DeserializeOwned>(json: &[u8]) -> Result<T, Fault> {
    serde_json::from_slice(json).map_err(|cause| Fault::Worker(format!("unreadable data: {cause}")))
}

pub(super) fn first_line(bytes: &[u8]) -> (&[u8], &[u8]) {
    let mut parts = bytes.splitn(2, |&it| it == b'\n');
    (parts.next().unwrap_or_default(), parts.next().unwrap_or_default())
}
