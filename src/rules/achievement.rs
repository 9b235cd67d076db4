//! Achievements: marks of good testing, read off a finished game. Puzzles give the last four.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::view::coverage;
use super::{
    Cause, ClaimEnd, Ending, Finding, FinishReason, Game, Level, Mutant, Outcome, Points, Seat,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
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

impl Achievement {
    pub const ALL: [Self; 16] = [
        FirstKill,
        BoundaryKill,
        PanicKill,
        TripleKill,
        Foresight,
        FullCoverage,
        RightClaim,
        Refutation,
        FairPlay,
        BlindSpot,
        Decider,
        BeatExpert,
        FirstPuzzle,
        ThreeStars,
        Chapter,
        Course,
    ];
}

impl Game {
    /// What a player has shown in this game.
    pub fn achievements(&self, seat: Seat) -> Vec<Achievement> {
        let is_earned = |wanted: &Achievement| !self.is_void() && self.shows(seat, *wanted);
        Achievement::ALL.into_iter().filter(is_earned).collect()
    }

    fn shows(&self, seat: Seat, achievement: Achievement) -> bool {
        let mut kills = self.mutants.iter().filter_map(|mutant| {
            let (test, failure) = mutant.killer()?;
            let is_defence = self.fate(mutant.id).ending != Some(Ending::ClaimRefuted);
            (is_defence && self.test(test).author == Some(seat)).then_some((mutant, test, failure))
        });
        let mut own = self.mutants.iter().filter(|mutant| mutant.author == Some(seat));
        let ending = |mutant: &Mutant| self.fate(mutant.id).ending;
        let claim = |mutant: &Mutant| self.fate(mutant.id).claim;
        let subject = &self.setup.subject;
        match achievement {
            FirstKill => kills.any(|(mutant, ..)| ending(mutant) != Some(Ending::KilledOnArrival)),
            BoundaryKill => {
                kills.any(|(mutant, ..)| moves_boundary(&subject.source, &mutant.edit.source))
            }
            PanicKill => kills.any(|(.., failure)| failure.cause == Cause::MissingPanic),
            TripleKill => kills
                .clone()
                .any(|(_, test, _)| kills.clone().filter(|kill| kill.1 == test).count() >= 3),
            Foresight => kills.any(|(mutant, ..)| ending(mutant) == Some(Ending::KilledOnArrival)),
            FullCoverage => {
                let covered = coverage(self.suite(seat));
                !covered.is_empty() && subject.code_lines.iter().all(|line| covered.contains(line))
            }
            RightClaim => self.mutants.iter().any(|mutant| {
                is_proved(mutant) && claim(mutant).is_some_and(|(claimer, _)| claimer == seat)
            }),
            Refutation => own.any(|mutant| ending(mutant) == Some(Ending::ClaimRefuted)),
            FairPlay => own.any(|mutant| {
                is_proved(mutant)
                    && claim(mutant).is_some_and(|(_, claim)| claim.end == Some(ClaimEnd::Accepted))
            }),
            BlindSpot => own.any(|mutant| {
                mutant.outcome() == Outcome::Survived
                    && matches!(mutant.finding, Some(Finding::Killable { .. }))
            }),
            Decider => {
                self.decider.as_ref().is_some_and(|it| it.points.get(seat.0) > Some(&Points(0)))
            }
            BeatExpert => {
                let won = self.result.as_ref().is_some_and(|result| {
                    result.reason == FinishReason::Played && result.winner == Some(seat)
                });
                won && self.is_duel() && self.player(Seat(1 - seat.0)).bot == Some(Level::Expert)
            }
            FirstPuzzle | ThreeStars | Chapter | Course => false,
        }
    }
}

fn is_proved(mutant: &Mutant) -> bool {
    mutant.killer().is_none() && matches!(mutant.finding, Some(Finding::Equivalent { .. }))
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
