//! Games as they are played: the lobby, one task per live game, and the pages around them.

mod account_deletion;
mod actor;
mod calls_to_games;
pub mod computer;
mod creation;
mod error;
mod lab_tournament_presence;
mod lab_tournament_writes;
mod library_seeds;
mod lobby;
mod move_judging;
mod mutant_selection;
mod open_game_limits;
mod outdated_proofs;
mod profile;
mod project_zip;
mod ratings;
mod registry;
mod report_views;
mod reports;
mod requests;
mod seed_test_candidates;
mod seeded_tests_and_mutants;
mod tests_for_referee;
mod verdict_times;
mod wrong_proofs;

pub use account_deletion::withdraw_person;
pub use actor::{
    GameHandle, GameSnapshot, MoveRecord, MoveVerdict, PlayerGameHandle, RecentMoveAttempts,
    RefusalKind,
};
pub use calls_to_games::CallToGame;
pub use creation::{computer_player, create_game, organised_game, person};
pub use error::GameError;
pub use lab_tournament_presence::AttendanceReply;
pub use lab_tournament_writes::{OrganisedGameService, OrganisedGameWrites};
pub use library_seeds::check_seeds;
pub use lobby::{LobbyStatus, enter_lobby};
pub use move_judging::{game_client, judge_move, queue_owner};
pub use mutant_selection::draw_decider;
pub use open_game_limits::OpenGameLimits;
pub use profile::{Leaderboard, PlayerProfile, view_leaderboard, view_profile};
pub use project_zip::project_zip;
pub use registry::GameRegistry;
pub use report_views::{GameReport, SuggestedEdit};
pub use reports::GameReports;
pub use requests::*;
pub use seed_test_candidates::{SeedTestCandidates, SeedTestsRequest, offer_seeds};
pub use verdict_times::VerdictTimes;
pub use wrong_proofs::{WrongEquivalenceProof, referee_faults};
