//! The messages of the websockets. The test below writes the whole protocol out as TypeScript.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::play::{GameCall, MoveRequest, Problem, ProblemShape, Receipt, Trial, TrialRequest};
use crate::rules::{GameId, GameView, Notice};

/// From the browser, on a game's socket.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    Move(MoveRequest),
    Trial {
        key: String,
        #[serde(flatten)]
        trial: TrialRequest,
    },
}

/// To the browser, on a game's socket.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    /// Sent first, and again ahead of each run of events, so that what they name is known.
    View {
        view: Box<GameView>,
    },
    /// Stands for each view after the first, on a socket opened with `updates=true`. Its `mutants`
    /// and `tests` are only those that are new or have changed.
    Update {
        view: Box<GameView>,
    },
    Event(Notice),
    /// Where a move or trial run stands with the judge: 1 is next, and 0 is running.
    Queue {
        key: String,
        place: usize,
    },
    Accepted {
        key: String,
        receipt: Receipt,
    },
    Tried {
        key: String,
        trial: Trial,
    },
    Refused {
        /// None where the message could not be read.
        key: Option<String>,
        #[ts(as = "ProblemShape")]
        problem: Problem,
    },
    /// Sent every few seconds, since browsers do not show pings: silence means a dead line.
    Heartbeat,
}

/// To the browser, on the lobby's socket. Being connected is what waiting means.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum LobbyMessage {
    /// How many others are waiting.
    Waiting {
        others: usize,
    },
    Paired {
        game: GameId,
    },
    Refused {
        #[ts(as = "ProblemShape")]
        problem: Problem,
    },
    Heartbeat,
}

/// To the browser, on the socket that every page of a signed-in person keeps open.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum CallsMessage {
    /// The whole list, sent first and after each change.
    Calls {
        calls: Vec<GameCall>,
    },
    Heartbeat,
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::{env, fs};

    use ts_rs::{Config, TS, TypeVisitor};

    use super::{CallsMessage, ClientMessage, LobbyMessage, ServerMessage};
    use crate::lab::campaigns;
    use crate::lab::projects;
    use crate::{accounts, courses, play};

    const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/frontend/src/net/protocol.ts");
    const COMMAND: &str = "MUTADUEL_WRITE_PROTOCOL=1 cargo test --lib protocol";

    struct Declarations(Config, BTreeMap<String, String>);

    impl TypeVisitor for Declarations {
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
        let mut all = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
        all.visit::<ClientMessage>();
        all.visit::<ServerMessage>();
        all.visit::<LobbyMessage>();
        all.visit::<CallsMessage>();
        all.visit::<accounts::AccountChange>();
        all.visit::<accounts::AccountNotice>();
        all.visit::<accounts::AdminClaim>();
        all.visit::<accounts::EmailChange>();
        all.visit::<courses::ClassOnSite>();
        all.visit::<courses::LinkPreview>();
        all.visit::<courses::Merge>();
        all.visit::<accounts::Credentials>();
        all.visit::<accounts::Me>();
        all.visit::<accounts::NewAccount>();
        all.visit::<accounts::NewGuest>();
        all.visit::<accounts::PermissionChange>();
        all.visit::<accounts::Permissions>();
        all.visit::<accounts::Session>();
        all.visit::<campaigns::BenchReceipt>();
        all.visit::<campaigns::BenchView>();
        all.visit::<campaigns::CampaignChange>();
        all.visit::<campaigns::CampaignLeaderboard>();
        all.visit::<campaigns::CampaignList>();
        all.visit::<campaigns::CampaignView>();
        all.visit::<campaigns::Joining>();
        all.visit::<campaigns::MutantCase>();
        all.visit::<campaigns::MutantDossier>();
        all.visit::<campaigns::NewAnswer>();
        all.visit::<campaigns::NewCampaign>();
        all.visit::<campaigns::NewKillingTest>();
        all.visit::<campaigns::NewRuling>();
        all.visit::<campaigns::ParticipantEntry>();
        all.visit::<campaigns::Skip>();
        all.visit::<campaigns::StepRequest>();
        all.visit::<accounts::LinkUse>();
        all.visit::<accounts::PasswordChange>();
        all.visit::<accounts::PersonEntry>();
        all.visit::<accounts::PersonalLink>();
        all.visit::<accounts::ResetRequest>();
        all.visit::<accounts::SiteRoleChange>();
        all.visit::<courses::Assignment>();
        all.visit::<courses::AssignmentChange>();
        all.visit::<courses::ClassChange>();
        all.visit::<courses::ClassCode>();
        all.visit::<courses::ClassEntry>();
        all.visit::<courses::ClassView>();
        all.visit::<courses::Farewell>();
        all.visit::<courses::Gradebook>();
        all.visit::<courses::Invitation>();
        all.visit::<courses::InvitationRequest>();
        all.visit::<courses::LabMonitor>();
        all.visit::<courses::LabOrder>();
        all.visit::<courses::LibraryEntry>();
        all.visit::<courses::LibrarySubject>();
        all.visit::<courses::MemberChange>();
        all.visit::<courses::MemberEntry>();
        all.visit::<courses::NewAssignment>();
        all.visit::<courses::NewClass>();
        all.visit::<courses::NewLab>();
        all.visit::<courses::NewLibrarySubject>();
        all.visit::<courses::NewSuiteTest>();
        all.visit::<courses::NewTournament>();
        all.visit::<courses::RosterPreview>();
        all.visit::<courses::Seating>();
        all.visit::<courses::StudentRecord>();
        all.visit::<courses::SuiteView>();
        all.visit::<courses::TournamentEntry>();
        all.visit::<courses::TournamentOrder>();
        all.visit::<courses::TournamentView>();
        all.visit::<crate::web::people::Welcome>();
        all.visit::<crate::lab::reports::LabelReport>();
        all.visit::<crate::lab::vitals::SiteStatus>();
        all.visit::<projects::NewProject>();
        all.visit::<projects::NewRun>();
        all.visit::<projects::ProjectList>();
        all.visit::<projects::ProjectReport>();
        all.visit::<projects::ProjectSource>();
        all.visit::<projects::ProjectView>();
        all.visit::<play::BotRequest>();
        all.visit::<play::ChatRequest>();
        all.visit::<play::ChatSwitch>();
        all.visit::<play::CreatedGame>();
        all.visit::<play::GameReport>();
        all.visit::<play::JoinRequest>();
        all.visit::<play::Leaderboard>();
        all.visit::<play::MoveRequest>();
        all.visit::<play::NewGame>();
        all.visit::<play::Profile>();
        all.visit::<play::puzzles::PuzzleAction>();
        all.visit::<play::puzzles::PuzzleAnswer>();
        all.visit::<play::puzzles::PuzzleMap>();
        all.visit::<play::puzzles::PuzzleMove>();
        all.visit::<play::reduction::ReductionPage>();
        all.visit::<play::RefereeFault>();
        all.visit::<play::Replacement>();
        all.visit::<play::SeedOffer>();
        all.visit::<play::SeedOfferRequest>();
        all.visit::<play::SideRequest>();
        all.visit::<play::SubjectEntry>();
        all.visit::<play::SubjectMutants>();
        all.visit::<play::SubjectPage>();
        all.visit::<play::TrialRequest>();
        all.visit::<crate::jobs::SubjectTechniques>();
        all.visit::<crate::play::MutantToughness>();
        all.visit::<crate::mutation::Api>();
        all.visit::<crate::rules::GameSummary>();
        all.visit::<crate::rules::Notice>();
        let body = all.1.into_values().collect::<Vec<_>>().join("\n").replace(" \n", "\n");
        format!("// Generated from the server's types by `{COMMAND}`.\n\n{body}")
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
