//! The messages of the websockets. The test below writes the whole protocol out as TypeScript.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::responses::HttpError;
use crate::accounts::AccountError;
use crate::admin::HealthError;
use crate::campaigns::CampaignError;
use crate::courses::{CourseError, ImportError};
use crate::games::{
    CallToGame, GameError, MoveReceipt, MoveRequest, RefusedSeedIndex, TrialRunRequest,
    TrialRunResult,
};
use crate::languages::LanguageSourceError;
use crate::mutation::{Position, SourceErrorKind};
use crate::projects::ProjectError;
use crate::puzzles::PuzzleError;
use crate::rules::{GameId, GameView, PublicLogEntry, RuleError};
use crate::site::{CommonError, ErrorBody};
use crate::subjects::SubjectError;
use crate::tournaments::TournamentError;

/// From the browser, on a game's socket.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    Move(MoveRequest),
    Trial {
        key: String,
        #[serde(flatten)]
        trial: TrialRunRequest,
    },
}

/// To the browser, on a game's socket.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    /// Sent first, and again ahead of each run of events, so that what they name is known.
    View { view: Box<GameView> },
    /// Stands for each view after the first, on a socket opened with `updates=true`. Its `mutants`
    /// and `tests` are only those that are new or have changed.
    Update { view: Box<GameView> },
    /// One entry of the game's log.
    Event(PublicLogEntry),
    /// Where a move or trial run stands with the judge: 1 is next, and 0 is running.
    Queue { key: String, place: usize },
    /// The move with this key was played.
    Accepted { key: String, receipt: MoveReceipt },
    /// The trial run with this key has its result.
    Tried { key: String, trial: TrialRunResult },
    /// A move, a trial run or a malformed message was refused.
    Refused {
        /// None where the message could not be read.
        key: Option<String>,
        problem: ErrorBody,
    },
    /// Sent every few seconds, since browsers do not show pings: silence means a dead connection.
    Heartbeat,
}

/// To the browser, on the lobby's socket. Being connected is what waiting means.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum MatchmakingMessage {
    /// How many others are waiting.
    Waiting { others: usize },
    /// An opponent was found. The socket closes.
    Paired { game: GameId },
    /// The player cannot wait, or their game could not be made. The socket closes.
    Refused { problem: ErrorBody },
    /// Sent every few seconds.
    Heartbeat,
}

/// To the browser, on the socket that every page of a signed-in person keeps open.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum CallsToGamesMessage {
    /// The whole list, sent first and after each change.
    Calls {
        calls: Vec<CallToGame>,
    },
    Heartbeat,
}

/// An error's body as TypeScript sees it, with every code and its parameters.
#[derive(Serialize, TS)]
#[allow(dead_code, reason = "only its TypeScript is used")]
pub struct TypedErrorBody {
    pub message: String,
    /// Where the mistake is, in the text that was sent.
    #[ts(optional)]
    pub position: Option<Position>,
    /// Which of a new game's seeds was refused.
    #[ts(optional)]
    pub seed: Option<RefusedSeedIndex>,
    /// Which question or weight `field` belongs to, as in `before.0` or `puzzles`.
    #[ts(optional)]
    pub part: Option<String>,
    #[serde(flatten)]
    pub code: ErrorCode,
}

/// The error type of every module. One that is missing here has no text in the front end.
#[derive(Serialize, TS)]
#[serde(untagged)]
#[allow(dead_code, reason = "only its TypeScript is used")]
pub enum ErrorCode {
    Rules(RuleError),
    Code(SourceErrorKind),
    Language(LanguageSourceError),
    Account(AccountError),
    Campaign(CampaignError),
    Common(CommonError),
    Course(CourseError),
    Game(GameError),
    Health(HealthError),
    Http(HttpError),
    Import(ImportError),
    Project(ProjectError),
    Puzzle(PuzzleError),
    Subject(SubjectError),
    Tournament(TournamentError),
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::{env, fs};

    use ts_rs::{Config, TS, TypeVisitor};

    use crate::web::{account_management, protocol};
    use crate::{
        accounts, admin, campaigns, courses, games, judge, languages, mutation, projects, puzzles,
        rules, site, subjects, tournaments,
    };

    const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/frontend/src/net/protocol.ts");
    const COMMAND: &str = "MUTADUEL_WRITE_PROTOCOL=1 cargo test --lib protocol";

    struct TypeScriptDeclarations(Config, BTreeMap<String, String>);

    impl TypeVisitor for TypeScriptDeclarations {
        fn visit<T: TS + 'static + ?Sized>(&mut self) {
            if T::output_path().is_none() {
                return;
            }
            let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.0));
            match self.1.insert(T::ident(&self.0), text.clone()) {
                Some(earlier) => assert_eq!(earlier, text, "two types share a name"),
                None => T::visit_dependencies(self),
            }
        }
    }

    fn typescript() -> String {
        let mut all =
            TypeScriptDeclarations(Config::new().with_large_int("number"), BTreeMap::new());
        macro_rules! visit {
            ($module:ident: $($name:ident),+) => { $(all.visit::<$module::$name>();)+ };
        }
        visit!(protocol: CallsToGamesMessage, ClientMessage, MatchmakingMessage, ServerMessage, TypedErrorBody);
        visit!(accounts: AccountChange, AccountNotice, AdminSetupRequest, Credentials, EmailChange,
            UseLinkRequest, OwnAccount, NewAccount, NewGuest, PasswordChange, SitePermissionChange, SitePermissions,
            AccountListEntry, AccountRecoveryLink, PasswordResetRequest, Session, SiteRoleChange);
        visit!(admin: SiteStatus);
        visit!(campaigns: LabellingPageChanges, LabellingView, CampaignChange, CampaignLeaderboard,
            CampaignList, CampaignView, JoinCampaignRequest, LabelReport, CampaignMutantDetails, CampaignMutantSummary, NewAnswer,
            NewCampaign, RaterKillAttempt, NewCampaignRuling, ParticipantEntry, SkipRequest, StudyStepRequest);
        visit!(courses: AddedLibraryPuzzles, ImportedClass,
            AddedLibrarySubject, Assignment, AssignmentChange, ClassChange, JoinClassRequest, ClassListEntry,
            AdminClassEntry, ClassView, DeleteAccount, Gradebook, ClassInvitation, ClassInvitationRequest, LabMonitorView,
            LabAction, LibraryEntry, InstructorSubject, SignInLinkPreview, MemberRoleChange, ClassMemberEntry, MergeStudentsRequest,
            NewAssignment, NewClass, NewLab, NewLibrarySubject, NewSuiteTest, RosterPreview,
            StudentGradeDetails, SoloSuiteView);
        visit!(games: AddBotRequest, ChatRequest, ChatToggleRequest, CreatedGame, GameReport, JoinRequest,
            Leaderboard, MoveRequest, NewGame, PlayerProfile, WrongEquivalenceProof, SuggestedEdit, AttendanceReply,
            SeedTestCandidates, SeedTestsRequest, TeamChangeRequest, TrialRunRequest);
        visit!(judge: SubjectTechniqueCosts);
        visit!(mutation: PublicApi, OperatorTables);
        visit!(account_management: SignUpOptions);
        visit!(projects: NewGitProject, RerunAnalysisRequest, ProjectList, ProjectReport, ProjectSourceFile,
            ProjectView);
        visit!(puzzles: PuzzleAction, PuzzleMoveResult, PuzzleList, PuzzleMove);
        visit!(rules: GameSummary, PublicLogEntry);
        visit!(site: SiteLanguages);
        visit!(subjects: SubjectMutantDifficulty, ReductionPage, SubjectEntry, SubjectMutantKills, SubjectDetails);
        visit!(tournaments: NewTournament, TournamentListEntry, TournamentHostAction, TournamentView);
        let body = all.1.into_values().collect::<Vec<_>>().join("\n").replace(" \n", "\n");
        let one_line_comment = regex::Regex::new(r"/\*\*\n \* (.*)\n \*/").unwrap();
        let body = one_line_comment.replace_all(&body, "/** $1 */");
        let tables = rules::Language::ALL.map(|language| {
            (crate::store::variant_name(language), languages::support(language).tables)
        });
        let tables = serde_json::to_string(&BTreeMap::from(tables)).unwrap();
        format!(
            "// Generated from the server's types by `{COMMAND}`.\n\n{body}\n\
             export const OPERATOR_TABLES: Record<Language, OperatorTables> = {tables};\n"
        )
    }

    #[test]
    fn the_typescript_is_up_to_date() {
        if env::var_os("MUTADUEL_WRITE_PROTOCOL").is_some() {
            fs::write(FILE, typescript()).unwrap();
        }
        let is_fresh = fs::read_to_string(FILE).unwrap() == typescript();
        assert!(is_fresh, "protocol.ts is stale: run `{COMMAND}`");
    }
}
