//! Refusals in the one form that clients see: a code, a sentence, and the code's parameters.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;
use utoipa::ToSchema;

use super::SeedPlace;
use super::puzzles::PuzzleRefusal;
use crate::accounts::AccountRefusal;
use crate::mutation::{Flaw, Position};
use crate::rules::Refusal;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Problem {
    pub code: String,
    /// In English.
    pub message: String,
    #[serde(flatten)]
    pub parameters: Map<String, Value>,
}

impl Problem {
    /// Keeps its shape, with only the start of each text in it.
    pub(super) fn shorten(&mut self) {
        shorten_text(&mut self.message);
        self.parameters.values_mut().for_each(shorten_value);
    }
}

fn shorten_value(value: &mut Value) {
    match value {
        Value::String(text) => shorten_text(text),
        Value::Array(items) => items.iter_mut().for_each(shorten_value),
        Value::Object(fields) => fields.values_mut().for_each(shorten_value),
        Value::Null | Value::Bool(_) | Value::Number(_) => {}
    }
}

fn shorten_text(text: &mut String) {
    const KEPT_BYTES: usize = 200;
    text.truncate(text.floor_char_boundary(KEPT_BYTES));
}

/// `Problem` as TypeScript sees it, with every code and its parameters.
#[derive(Serialize, TS)]
#[ts(rename = "Problem")]
pub struct ProblemShape {
    pub message: String,
    /// Where the flaw is, in the text that was sent.
    #[ts(optional)]
    pub position: Option<Position>,
    /// Which of a new game's seeds was refused.
    #[ts(optional)]
    pub seed: Option<SeedPlace>,
    /// Which question or weight `field` belongs to, as in `before.0` or `puzzles`.
    #[ts(optional)]
    pub part: Option<String>,
    #[serde(flatten)]
    pub why: Why,
}

#[derive(Serialize, TS)]
#[serde(untagged)]
pub enum Why {
    Rules(Refusal),
    Code(Flaw),
    Account(AccountRefusal),
    Puzzle(PuzzleRefusal),
    Site(Denial),
}

/// What is wrong with a typed value, where no other code says it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FieldFault {
    Empty,
    NotOneLine,
    NotADate,
    NotAnIdentifier,
    Repeated,
    StartsWithDash,
    NeedsOneSubject,
}

impl Denial {
    pub fn bad_field(field: &str, fault: FieldFault) -> Self {
        let complaint = match fault {
            FieldFault::Empty => "is empty",
            FieldFault::NotOneLine => "must be one line of text",
            FieldFault::NotADate => "must be milliseconds since 1970",
            FieldFault::NotAnIdentifier => "takes small letters, digits and `_`",
            FieldFault::Repeated => "is the same as an earlier one",
            FieldFault::StartsWithDash => "has a name that starts with `-`",
            FieldFault::NeedsOneSubject => "needs a single subject",
        };
        Self::BadField { detail: format!("`{field}` {complaint}"), field: field.to_owned(), fault }
    }
}

/// Refusals that come from neither the rules, the judge nor an account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, ToSchema, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Denial {
    #[error("The request is malformed: {detail}.")]
    BadRequest { detail: String },
    /// A malformed request whose fault is in one value that a person has typed.
    #[serde(rename = "bad_request")]
    #[error("The request is malformed: {detail}.")]
    BadField { detail: String, field: String, fault: FieldFault },
    #[error("There is nothing at this address.")]
    NotFound,
    #[error("This address does not take that method.")]
    MethodNotAllowed,
    #[error("There is no such game. Check the link.")]
    NoSuchGame,
    #[error("There is no such player.")]
    NoSuchPlayer,
    #[error("There is no such subject.")]
    NoSuchSubject,
    #[error("There is no such puzzle.")]
    NoSuchPuzzle,
    #[error("Only the game's creator can do this.")]
    NotCreator,
    #[error("A game can be seeded with at most {tests} tests and {mutants} mutants.")]
    TooManySeeds { tests: usize, mutants: usize },
    #[error(
        "Only {available} generated mutants survive the seeded tests and can be settled. Ask for no more."
    )]
    TooFewGenerated { available: usize },
    #[error("An earlier test has the same code, and a game takes it only once.")]
    RepeatedSeed,
    #[error("The limit is {per_minute} messages a minute. Wait a moment.")]
    TooManyMessages { per_minute: u32 },
    #[error("`{field}` is longer than the limit of {limit} characters.")]
    TooLong { field: String, limit: usize },
    #[error(
        "`{field}` is invisible, or has a hidden character that reverses the text. Type it again."
    )]
    HiddenCharacters { field: String },
    #[error("The request is larger than the limit of {limit_kib} KiB.")]
    RequestTooLarge { limit_kib: usize },
    #[error("The limit is {per_minute} moves and trial runs a minute. Wait a moment.")]
    RateLimited { per_minute: u32 },
    #[error("The limit is one move or trial run at a time, and your last is still running.")]
    Busy,
    #[error(
        "The site takes no more new players from here just now. Sign in, use your class's code, or try later."
    )]
    TooManyNewcomers,
    #[error("Your limit of unfinished games is {limit}. Finish or cancel one of them first.")]
    TooManyOpenGames { limit: usize },
    #[error("Your limit of computer players in unfinished games is {limit}. End a game first.")]
    TooManyComputerPlayers { limit: usize },
    #[error("You have stored as much as one player may in a day. Go on tomorrow.")]
    StoredTooMuch,
    #[error("There is no such project. It may have been deleted.")]
    NoSuchProject,
    #[error("Only instructors can import and analyse projects here. Ask the site's admin.")]
    MayNotImport,
    #[error("Only the project's owner can do this.")]
    NotProjectOwner,
    #[error("The limit is {limit} projects for each account. Delete one first.")]
    TooManyProjects { limit: usize },
    #[error("The limit is {limit} analyses in line for each account. Wait for one, or cancel it.")]
    TooManyAnalyses { limit: usize },
    #[error("This project's analysis has not ended. Wait for it, or cancel it.")]
    AnalysisRunning,
    #[error("This project has no results yet.")]
    NoReport,
    #[error("A subject's tests are hidden while you have a game on it. Finish that first.")]
    PlayingOnSubject,
    #[error("This would tell the answer to a mutant that is in play in a game. Try again later.")]
    AnswerInPlay,
    #[error("The zip file is larger than the limit of {limit_mib} MiB. Leave out `target`.")]
    UploadTooLarge { limit_mib: u32 },
    #[error("That is not a zip file, or it is damaged.")]
    NotZip,
    #[error("Give a URL that starts with `https://`, without a user name or password.")]
    NotHttps,
    #[error("`{host}` is a private address, which this site does not clone from.")]
    PrivateAddress { host: String },
    #[error("There is no such campaign. It may have been deleted.")]
    NoSuchCampaign,
    #[error("This campaign has no such mutant for you.")]
    NoSuchMutant,
    #[error("Only the campaign's owner can do this.")]
    NotCampaignOwner,
    #[error("Join the campaign first.")]
    NotJoined,
    #[error("The limit is {limit} campaigns for each account. Delete one first.")]
    TooManyCampaigns { limit: usize },
    #[error(
        "These operators make {count} mutants, and a campaign takes at most {limit}. Choose fewer operators, or less code."
    )]
    TooManyMutants { count: usize, limit: usize },
    #[error("You have more than {limit} finished games. Choose which of them to take.")]
    TooManyGames { limit: u32 },
    #[error("This campaign is not open.")]
    CampaignNotOpen,
    #[error("Every place in this study is taken.")]
    StudyFull,
    #[error("That worker id has already joined. Go on in the browser where you started.")]
    WorkerTaken,
    #[error("You have already taken part without this worker id. Sign out to join under it.")]
    OtherWorker,
    #[error("That is not the step that you have come to in this campaign.")]
    WrongStep,
    #[error("That is shown once you have answered, and in a study once you have finished.")]
    NotAnswered,
    #[error("Fetch the mutant before you answer or skip it.")]
    ItemNotOpened,
    #[error("The reply to `{question}` is missing, or does not fit the question.")]
    BadReply { question: String },
    #[error("A test or a proof has settled this mutant.")]
    AlreadySettled,
    #[error("This file is not part of a library, so a killing test cannot call it.")]
    NoLibrary,
    #[error("A campaign takes only games that have finished.")]
    GameNotFinished,
    #[error("No mutant survived, so there is nothing to label.")]
    NothingToLabel,
    #[error("The project has been changed or deleted since, so the test cannot be run.")]
    ProjectChanged,
    #[error("The test could not be run on the mutant:\n{detail}")]
    TestNotRun { detail: String },
    #[error("There is no such class, or you are not in it.")]
    NoSuchClass,
    #[error("No class that takes new students has this code. Check it with your instructor.")]
    BadClassCode,
    #[error("Only the class's owner and assistants can do this.")]
    NotStaff,
    #[error("Only the class's owner can do this.")]
    NotClassOwner,
    #[error("The roster cannot be read: {detail}")]
    BadRoster { detail: String },
    #[error("The file or the class has changed since that preview. Preview the roster again.")]
    PreviewOutdated,
    #[error("Choose two different students. Staff cannot be merged.")]
    NotTwoStudents,
    #[error("The roster has a row for each of them, so they are two students.")]
    BothOnRoster,
    #[error("This account has been merged with another one in this class. Sign in to that one.")]
    MergedAway,
    #[error("Your account has its own place in this class, so it cannot take this student's.")]
    CannotTakeRow,
    #[error("They must set a password before they can own a class.")]
    OwnerNeedsPassword,
    #[error("The puzzles cannot be used: {detail}")]
    BadPuzzle { detail: String },
    #[error("The limit of {limit} is reached. Delete one first.")]
    TooMany { limit: usize },
    #[error("This site sends no e-mail. Ask its admin for a link.")]
    NoMail,
    #[error("Nobody is present. Have the students open the class's page.")]
    NobodyPresent,
    #[error("The class has a lab running. End it first.")]
    LabRunning,
    #[error("The lab has ended.")]
    LabOver,
    #[error("The due date has passed.")]
    PastDue,
    #[error("The suite is full, with {limit} tests. Remove one first.")]
    SuiteFull { limit: u32 },
    #[error("Suites are still being graded. Try again when that is done.")]
    StillGrading,
    #[error("There is no such tournament. Check the link.")]
    NoSuchTournament,
    #[error("Only the tournament's host can do this.")]
    NotHost,
    #[error("This tournament takes no more players.")]
    TournamentClosed,
    #[error("A tournament needs at least two players.")]
    TooFewPlayers,
    #[error("The tournament has moved on, or is not there yet.")]
    WrongStage,
    #[error("Delete your classes, or hand them over, first.")]
    OwnsClasses,
    #[error("Requests from other sites are refused.")]
    CrossSite,
    #[error("The judge failed, through no fault of yours. Nothing was counted: try again.")]
    JudgeFault,
    #[error("No worker is connected, so moves wait.")]
    NoWorker,
    #[error("The server cannot use its database just now. Nothing stored is lost: try again soon.")]
    StorageFault,
    #[error("The server's disk is full, so it takes nothing new. Nothing is lost: tell its admin.")]
    DiskFull,
    #[error("The server failed. Try again.")]
    Internal,
}
