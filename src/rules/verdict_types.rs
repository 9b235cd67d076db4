//! What the judge and the referee report. The rules turn it into points.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::Language;

/// What one test did to one mutant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "status", rename_all = "snake_case")]
pub enum KillOutcome {
    NotReached,
    Survived,
    Killed(FailedTestRun),
}

impl KillOutcome {
    pub fn kill(&self) -> Option<&FailedTestRun> {
        match self {
            Self::Killed(failure) => Some(failure),
            Self::NotReached | Self::Survived => None,
        }
    }
}

/// How a test failed, on a mutant or on the subject.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct FailedTestRun {
    pub cause: FailureCause,
    /// The message of the panic or the exception; empty where there was none.
    pub message: String,
    /// The line of the test's own text at which it failed.
    pub test_line: Option<u32>,
    /// The two sides of a failed comparison.
    pub compared: Option<ComparedValues>,
    /// The row of a parameterised test that failed, by the name that its framework gives it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub row: Option<String>,
}

impl FailedTestRun {
    /// Completes a sentence that starts with "The test".
    pub fn in_words(&self, language: Language) -> String {
        let cause = match (self.cause, language) {
            (FailureCause::WrongValue, _) => "fails",
            (FailureCause::Panic, Language::Rust) => "makes the code panic",
            (FailureCause::Panic, Language::Java) => "makes the code throw",
            (FailureCause::MissingPanic, Language::Rust) => "expects a panic that does not come",
            (FailureCause::MissingPanic, Language::Java) => {
                "expects an exception that is not thrown"
            }
            (FailureCause::StackOverflow, _) => "overflows the stack",
            (FailureCause::Steps, _) => "runs past the step budget, as an endless loop does",
            (FailureCause::Memory, _) => "runs past the memory limit",
            (FailureCause::Time, _) => "runs past the time limit",
            (FailureCause::Output, _) => "prints more than the output limit",
            (FailureCause::Exit, _) => "ends the process before it has finished",
        };
        let row = self.row.as_ref().map(|row| format!(" in the row {row}")).unwrap_or_default();
        match &self.compared {
            Some(values) => format!("{cause}{row} ({})", values.in_words(language)),
            None if self.message.is_empty() => format!("{cause}{row}"),
            None => format!("{cause}{row} ({})", self.message),
        }
    }
}

/// The two values that a failed assertion compared.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct ComparedValues {
    pub left: String,
    pub right: String,
    /// Absent where the assertion was not found in the test's text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub assertion: Option<FailedAssertion>,
}

impl ComparedValues {
    /// Names the two values as the language's own assertions do.
    fn in_words(&self, language: Language) -> String {
        let Self { left, right, assertion } = self;
        match (language, assertion) {
            (Language::Rust, _) => format!("left: {left}, right: {right}"),
            (Language::Java, Some(FailedAssertion { negated: true, .. })) => {
                format!("expected another value than {left}")
            }
            (Language::Java, Some(FailedAssertion { expects_left: false, .. })) => {
                format!("expected: {right}, actual: {left}")
            }
            (Language::Java, _) => format!("expected: {left}, actual: {right}"),
        }
    }
}

/// The assertion that compared two values. It holds no text, since the test may be hidden.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct FailedAssertion {
    /// Where it starts and ends, in characters from the start of the failure's `test_line`.
    pub characters: [u32; 2],
    /// Whether the left value is the expected one, and the right value the actual one.
    pub expects_left: bool,
    /// It wanted the two values to differ.
    pub negated: bool,
}

/// Why a test failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FailureCause {
    /// The test itself failed: by an assertion, an `unwrap`, or an `Err` that it returned.
    WrongValue,
    /// The code under test panicked, or threw an exception.
    Panic,
    /// A panic or an exception that the test expects did not come.
    MissingPanic,
    StackOverflow,
    Steps,
    Memory,
    Time,
    Output,
    /// The process ended, by a signal or with any status, before the test did.
    Exit,
}

impl FailureCause {
    /// Whether the run was stopped at a limit, which does not show that results differ.
    pub fn is_budget(self) -> bool {
        matches!(self, Self::StackOverflow | Self::Steps | Self::Memory | Self::Time | Self::Output)
    }
}

/// Why a test missed a mutant: the first of reach, infect and propagate that failed.
///
/// The order is how far the test got, so a suite's miss is the greatest of its tests'.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum MissReason {
    /// The change never ran.
    NotReached,
    /// It ran, and gave the same value every time.
    NotInfected,
    /// It ran, and no more can be said soundly.
    Reached,
    /// The value differed, and no assertion saw it.
    NotPropagated,
}

/// What the referee found out about a mutant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "finding", rename_all = "snake_case")]
pub enum RefereeFinding {
    Equivalent {
        method: RefereeMethod,
    },
    Killable {
        method: RefereeMethod,
        /// A whole test, whose kill the judge has confirmed.
        test: String,
        /// How often that test calls the subject.
        calls: u32,
        failure: FailedTestRun,
    },
    Unknown,
}

impl RefereeFinding {
    pub fn is_proof(&self) -> bool {
        matches!(self, Self::Equivalent { .. })
    }

    /// Whether it comes with a killing test that a player could have written.
    pub fn kills_within(&self, max_calls: u32) -> bool {
        matches!(self, Self::Killable { calls, .. } if *calls <= max_calls)
    }

    /// Whether it can answer a claim either way.
    pub fn settles_within(&self, max_calls: u32) -> bool {
        self.is_proof() || self.kills_within(max_calls)
    }
}

/// How the referee settled a mutant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RefereeMethod {
    /// Subject and mutant compile to the same optimised code.
    Compare,
    /// A search over inputs found a difference.
    Search,
    /// Every input of a small domain was run.
    Exhaust,
    /// The solver showed that no input tells them apart, or gave one that does.
    Prove,
    /// A test from an earlier game kills it.
    Stored,
}

/// How large an edit a mutant may be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum EditStrictness {
    Free,
    #[default]
    Fair,
    Operator,
}

/// A hash of tokens, in hexadecimal: layout, comments and line ends do not change it.
#[derive(
    Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema,
)]
pub struct Fingerprint(pub String);
