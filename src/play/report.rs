//! After a game: how each suite does against all generated mutants, and the first that it misses.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::generated::{MOST_REPORTED, cells};
use super::judging::Errand;
use super::{Error, GameReport, MissedMutant, Play, SuiteReport};
use crate::jobs::{CountJob, ExplainJob, Priority};
use crate::mutation::{Generated, Operators};
use crate::rules::{Finding, Game, Miss, Mode, Refusal, Seat, Team, Test};

const SHOWN: usize = 4;
/// Misses of each suite that the referee looks at, since an equivalent one is no lesson.
const EXAMINED: usize = 10;

/// The generated mutants, and their rows against all suites, as `KillMatrix` writes them.
pub type GameMatrix = (Arc<[Generated]>, Arc<[String]>);

/// A suite by the columns of its tests, and its misses by their rows.
struct Tally {
    seat: Option<Seat>,
    tests: Vec<usize>,
    missed: Vec<usize>,
}

impl Play {
    pub(super) async fn report(&self, game: &Game) -> Result<GameReport, Error> {
        game.result.as_ref().ok_or(Refusal::NotFinished)?;
        let mut report = self.reports.get(&game.setup.id.0, self.write_report(game)).await?;
        let secrets = self.mutants_in_play.secrets(&game.setup.subject.fingerprint, None, None);
        for suite in &mut report.suites {
            suite.missed.retain(|missed| !secrets.lines.contains(&missed.mutant.line));
        }
        Ok(report)
    }

    pub(super) async fn game_matrix(&self, game: &Game) -> Result<GameMatrix, Error> {
        let errand = Errand::for_game(&self.jobs, game, "report", Priority::Awaited);
        let subject = &game.setup.subject.source;
        let judge = async {
            let generated = self.generated(&errand, &game.setup.subject).await?;
            let edits = generated.iter().map(|mutant| &mutant.splice).collect();
            let tests: Vec<_> = game.defences(None).map(|test| test.code.source.clone()).collect();
            let rows = errand.matrix(subject, edits, &tests).await?;
            Ok((generated, rows.iter().map(|row| cells(row)).collect()))
        };
        self.game_matrices.get(&game.setup.id.0, judge).await
    }

    async fn write_report(&self, game: &Game) -> Result<GameReport, Error> {
        let errand = Errand::for_game(&self.jobs, game, "report", Priority::Awaited);
        let subject = &game.setup.subject.source;
        let (generated, rows) = self.game_matrix(game).await?;
        let source = |row: usize| generated[row].splice.apply(subject);
        let all: Vec<&Test> = game.defences(None).collect();
        let tests: Vec<_> = all.iter().map(|test| test.code.source.clone()).collect();

        let tally = |seat: Option<Seat>| {
            let tests: Vec<_> =
                (0..all.len()).filter(|&at| seat.is_none() || all[at].author == seat).collect();
            let misses =
                |row: &usize| tests.iter().all(|&test| rows[*row].as_bytes()[test] != b'K');
            Tally { seat, missed: (0..rows.len()).filter(misses).collect(), tests }
        };
        let tallies: Vec<_> = owners(game).map(tally).collect();

        let examined: BTreeSet<_> =
            tallies.iter().flat_map(|it| it.missed.iter().take(EXAMINED)).copied().collect();
        let mutants: Vec<_> = examined.iter().map(|&row| source(row)).collect();
        let findings = self.inquiry(&errand, game, None).await?.settle(&mutants).await?;
        let misses = errand.run(ExplainJob { subject: subject.clone(), mutants, tests }).await?;
        let suite = |tally: Tally| {
            let lessons =
                examined.iter().zip(&findings).zip(&misses).filter(|((row, finding), _)| {
                    tally.missed.contains(row) && !matches!(finding, Finding::Equivalent { .. })
                });
            let missed = lessons.take(SHOWN).map(|((&row, _), misses)| MissedMutant {
                mutant: (&generated[row]).into(),
                source: source(row),
                miss: tally
                    .tests
                    .iter()
                    .filter_map(|&test| misses[test])
                    .max()
                    .unwrap_or(Miss::NotReached),
            });
            SuiteReport {
                seat: tally.seat,
                tests: tally.tests.len(),
                mutants: rows.len(),
                killed: rows.len() - tally.missed.len(),
                missed: missed.collect(),
            }
        };
        let count = CountJob { subject: subject.clone(), operators: Operators::default() };
        let is_sample = errand.run(count).await? > MOST_REPORTED;
        Ok(GameReport { suites: tallies.into_iter().map(suite).collect(), is_sample })
    }
}

/// Everyone who defended, and in a battle first of all the whole team.
fn owners(game: &Game) -> impl Iterator<Item = Option<Seat>> {
    let team = (game.setup.mode == Mode::Battle).then_some(None);
    let defenders =
        game.seats().filter(|&seat| game.is_duel() || game.is_on(seat, Team::Defenders));
    team.into_iter().chain(defenders.map(Some))
}
