//! Every reason for which the rules refuse a command.

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{MutantId, TestId};

pub(super) type RuleResult<T = ()> = Result<T, RuleError>;

/// Why the rules refuse a command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, ToSchema, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum RuleError {
    #[error("You are not playing in this game.")]
    NotAPlayer,
    #[error("The game has not started: it is waiting for a player.")]
    NotStarted,
    #[error("The game has already started.")]
    AlreadyStarted,
    #[error("The game is over.")]
    GameOver,
    #[error("The game is not over yet.")]
    NotFinished,
    #[error("The game has all its players.")]
    GameFull,
    #[error("That side is taken.")]
    SeatTaken,
    #[error("Nobody is playing in that seat.")]
    NoSuchSeat,
    #[error("Only a battle has sides to choose from.")]
    NoSides,
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("Only the attacker can submit a mutant, at the start of a round.")]
    NotAttacking,
    #[error("Only the defender of a live mutant can claim that it is equivalent.")]
    NotDefending,
    #[error("There is no claim for you to answer.")]
    NoClaim,
    #[error("Accept the claim, or refute it with a test.")]
    MustAnswer,
    #[error("A mutant can be claimed only once its diff is revealed.")]
    NotRevealed,
    #[error(
        "You have used your {limit} tests on this mutant. Claim that it is equivalent, or pass."
    )]
    NoTriesLeft { limit: usize },
    #[error("You can add only {limit} tests before your next defence.")]
    NoSpareTests { limit: usize },
    #[error("The rounds are over, so your suite takes no more tests.")]
    RoundsOver,
    #[error("That round has ended. Your move was not played.")]
    RoundOver,
    #[error(
        "Your spare test arrived after the mutant, so it was not played and cost no try. Send it again to try it on the mutant."
    )]
    SpareTestTooLate,
    #[error("This test was sent for another turn, so it was not played and cost nothing.")]
    OtherTurn,
    #[error("The duel had already started, so it was not cancelled.")]
    TooLateToCancel,
    #[error("The clock ran out before the move arrived.")]
    TimeIsUp,
    #[error("Mutant {} is not in play.", mutant.0)]
    MutantNotInPlay { mutant: MutantId },
    #[error("This repeats mutant {} of this game. Change something else.", mutant.0)]
    RepeatedMutant { mutant: MutantId },
    #[error("This repeats `{name}`, which is already in your suite.")]
    RepeatedTest { test: TestId, name: String },
    #[error("A duel has no host, seeds or chat: it starts when its second player joins.")]
    NotForDuels,
    #[error("Only a duel has a rematch.")]
    OnlyForDuels,
    #[error("Your opponent's account no longer exists, so there is no rematch.")]
    OpponentGone,
    #[error("The host has not started the game yet.")]
    HostHasNotStarted,
    #[error("You have left this game. Join it again to play on.")]
    YouLeft,
    #[error("This game has no turns, so there is nothing to pass.")]
    NoTurns,
    #[error("Only attackers can submit mutants.")]
    AttackersOnly,
    #[error("Only defenders can add tests or make claims.")]
    DefendersOnly,
    #[error("Say which mutant this move is about, in `mutant`.")]
    MutantNeeded,
    #[error("You cannot claim your own mutant.")]
    OwnMutant,
    #[error("Mutant {} is already claimed.", mutant.0)]
    AlreadyClaimed { mutant: MutantId },
    #[error("You have {limit} open claims, which is the limit. Wait for an answer.")]
    TooManyClaims { limit: usize },
    #[error("You have {limit} mutants still earning, which is the limit. Wait for one to stop.")]
    TooManyEarning { limit: usize },
    #[error("Your mutant {} is still live on line {line}. Choose another line.", mutant.0)]
    LineTaken { line: u32, mutant: MutantId },
    #[error("A game has at most {limit} computer players.")]
    TooManyBots { limit: usize },
    #[error("The seeded test `{name}` kills this mutant. Leave out one of them.")]
    SeedKilled { name: String },
    #[error("The referee cannot settle this mutant, so it could not answer a claim on it.")]
    SeedUnsettled,
    #[error("The game is paused. Keep your text, and send it when play goes on.")]
    Paused,
    #[error("This game is part of a lab or a tournament, whose host says who plays.")]
    Organised,
    #[error("The host has turned the chat off.")]
    ChatOff,
    #[error("The game changed while this move was being judged. Send it again.")]
    Stale,
    #[error("`{field}` must be between {min} and {max}.")]
    OutOfRange { field: String, min: u32, max: u32 },
    #[error(
        "A mutant can be claimed only once its diff is revealed, so `{field}` must be less than \
         the {seconds} seconds that {clock} lasts."
    )]
    ClaimImpossible { field: String, clock: super::ClaimCutoff, seconds: u32 },
}
