//! The achievements that a finished game earns. Puzzles give the last four.

use serde::{Deserialize, Serialize};
use strum::EnumIter;
use ts_rs::TS;
use utoipa::ToSchema;

use super::visibility::coverage;
use super::{
    BotLevel, ClaimOutcome, FailureCause, FinishReason, Game, KillOutcome, PlayedMutant, Points,
    RefereeFinding, RoundEnding, Seat,
};

/// A badge that a player earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema, EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum Achievement {
    /// Kill a live mutant.
    FirstKill,
    /// Kill a mutant that moves a boundary by one, such as `<` to `<=`.
    BoundaryKill,
    /// Kill a mutant with a test that expects a panic.
    PanicKill,
    /// Kill three mutants with one test.
    TripleKill,
    /// Have a test ready that kills a mutant on arrival.
    Foresight,
    /// Cover every line of the subject with your own tests.
    FullCoverage,
    /// Claim a mutant that the referee proves equivalent.
    RightClaim,
    /// Refute a claim.
    Refutation,
    /// Accept a claim that the referee proves right.
    FairPlay,
    /// Plant a killable mutant that the defenders' tests run, and never kill.
    BlindSpot,
    /// Give the right answer in a decider.
    Decider,
    /// Win a whole duel against the expert computer player.
    BeatExpert,
    /// Solve a puzzle.
    FirstPuzzle,
    /// Solve ten puzzles with full stars.
    ThreeStars,
    /// Solve every puzzle of a chapter.
    Chapter,
    /// Solve every puzzle.
    Course,
}

use Achievement::*;

pub(super) fn is_earned(game: &Game, seat: Seat, achievement: Achievement) -> bool {
    let mut kills = game.mutants.iter().filter_map(|mutant| {
        let (test, failure) = mutant.killer()?;
        let is_defence = game.fate(mutant.id).ending != Some(RoundEnding::ClaimRefuted);
        (is_defence && game.test(test).author == Some(seat)).then_some((mutant, test, failure))
    });
    let mut own = game.mutants.iter().filter(|mutant| mutant.author == Some(seat));
    let ending = |mutant: &PlayedMutant| game.fate(mutant.id).ending;
    let claim = |mutant: &PlayedMutant| game.fate(mutant.id).claim;
    let subject = &game.setup.subject;
    match achievement {
        FirstKill => kills.any(|(mutant, ..)| ending(mutant) != Some(RoundEnding::KilledOnArrival)),
        BoundaryKill => {
            kills.any(|(mutant, ..)| moves_boundary(&subject.source, &mutant.edit.source))
        }
        PanicKill => kills.any(|(.., failure)| failure.cause == FailureCause::MissingPanic),
        TripleKill => kills
            .clone()
            .any(|(_, test, _)| kills.clone().filter(|kill| kill.1 == test).count() >= 3),
        Foresight => kills.any(|(mutant, ..)| ending(mutant) == Some(RoundEnding::KilledOnArrival)),
        FullCoverage => {
            let covered = coverage(game.suite(seat));
            !covered.is_empty() && subject.code_lines.iter().all(|line| covered.contains(line))
        }
        RightClaim => game.mutants.iter().any(|mutant| {
            is_proved(mutant) && claim(mutant).is_some_and(|(claimer, _)| claimer == seat)
        }),
        Refutation => own.any(|mutant| ending(mutant) == Some(RoundEnding::ClaimRefuted)),
        FairPlay => own.any(|mutant| {
            is_proved(mutant)
                && claim(mutant).is_some_and(|(_, claim)| claim.end == Some(ClaimOutcome::Accepted))
        }),
        BlindSpot => own.any(|mutant| {
            mutant.outcome() == KillOutcome::Survived
                && matches!(mutant.finding, Some(RefereeFinding::Killable { .. }))
        }),
        Decider => game.decider.as_ref().is_some_and(|it| it.points.get(seat.0) > Some(&Points(0))),
        BeatExpert => {
            let won = game.result.as_ref().is_some_and(|result| {
                result.reason == FinishReason::Played && result.winner == Some(seat)
            });
            won && game.is_duel() && game.player(Seat(1 - seat.0)).bot == Some(BotLevel::Expert)
        }
        FirstPuzzle | ThreeStars | Chapter | Course => false,
    }
}

fn is_proved(mutant: &PlayedMutant) -> bool {
    mutant.killer().is_none() && mutant.finding.as_ref().is_some_and(RefereeFinding::is_proof)
}

/// Whether the whole edit is an `=` put after, or taken from, a `<`, a `>` or a `..`.
fn moves_boundary(subject: &str, mutant: &str) -> bool {
    let mut texts = [subject, mutant].map(|text| text.split_whitespace().collect::<String>());
    texts.sort_by_key(String::len);
    let [short, long] = texts.each_ref().map(String::as_bytes);
    let shared = short.iter().zip(long).take_while(|(a, b)| a == b).count();
    let (before, rest) = short.split_at(shared);
    long[shared..].strip_prefix(b"=") == Some(rest)
        && [&b"<"[..], b">", b".."].iter().any(|sign| before.ends_with(sign))
}

#[cfg(test)]
mod tests {
    use super::moves_boundary;

    #[test]
    fn a_boundary_moves_by_one_equals_sign() {
        for (subject, mutant) in [("a < b", "a <= b"), ("a >= b", "a>b"), ("0..n", "0..=n")] {
            assert!(moves_boundary(subject, mutant), "{subject} to {mutant}");
        }
        for (subject, mutant) in [("a < b", "a > b"), ("a < b", "a <= c"), ("a + b", "a += b")] {
            assert!(!moves_boundary(subject, mutant), "{subject} to {mutant}");
        }
    }
}
