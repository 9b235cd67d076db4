//! What generated mutants show about one game: its report, its smallest suite, and its legal edits.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::move_judging::{game_client, queue_owner, suite_sources};
use super::report_views::{GameMissedMutant, GameReport, PostGameSuiteReport, SuggestedEdit};
use super::tests_for_referee::client_with_stored_tests;
use crate::jobs::JobPriority;
use crate::mutation::{EnabledOperators, OperatorMutant, Splice};
use crate::rules::{Game, GameMode, MissReason, PlayedMutant, PlayedTest, RuleError, Seat, Team};
use crate::site::{JobClient, RequestError, Result, SiteMemoCache};
use crate::subjects::{
    GeneratedMutant, MOST_REPORTED, MatrixMutant, MatrixTest, ReducedSuites, ReductionInput,
    SubjectService, cells,
};

/// The operators whose edits are offered to players: with variables, so that any token can be picked.
const CLICKABLE: &str = "default,VAR";

const SHOWN: usize = 4;
/// Misses of each suite that the referee looks at, since an equivalent one teaches nothing.
const EXAMINED: usize = 10;

/// The generated mutants, and their rows against all suites, as `KillMatrix` writes them.
type GameKillMatrix = (Arc<[OperatorMutant]>, Arc<[String]>);

/// A suite by the columns of its tests, and its misses by their rows.
struct GameReportSuite {
    seat: Option<Seat>,
    tests: Vec<usize>,
    missed: Vec<usize>,
}

impl GameReportSuite {
    /// `misses` has one mutant's miss by each test of the game.
    fn furthest_miss(&self, misses: &[Option<MissReason>]) -> MissReason {
        self.tests.iter().filter_map(|&test| misses[test]).max().unwrap_or(MissReason::NotReached)
    }
}

/// Builds and remembers the pages of a game that need the judge.
pub struct GameReports {
    subjects: Arc<SubjectService>,
    reports: SiteMemoCache<GameReport>,
    matrices: SiteMemoCache<GameKillMatrix>,
    reductions: SiteMemoCache<Arc<ReducedSuites>>,
    replacements: SiteMemoCache<Vec<SuggestedEdit>>,
}

impl GameReports {
    pub fn new(subjects: Arc<SubjectService>) -> Self {
        let (reports, matrices, reductions, replacements) = Default::default();
        Self { subjects, reports, matrices, reductions, replacements }
    }

    pub async fn report(&self, game: &Game) -> Result<GameReport> {
        game.result.as_ref().ok_or(RuleError::NotFinished)?;
        let mut report = self.reports.get(&game.setup.id.0, self.write_report(game)).await?;
        let withheld = self.subjects.withheld_lines(&game.setup.subject);
        for suite in &mut report.suites {
            suite.missed.retain(|missed| !withheld.contains(&missed.mutant.line));
        }
        Ok(report)
    }

    fn job_client(&self, game: &Game, purpose: &str, priority: JobPriority) -> JobClient {
        JobClient::new(&self.subjects.site.jobs, queue_owner(game), purpose, priority)
    }

    async fn game_matrix(&self, game: &Game) -> Result<GameKillMatrix> {
        let jobs = self.job_client(game, "report", JobPriority::Awaited);
        let client = game_client(&jobs, game);
        let judge = async {
            let generated = client.reported_mutants().await?;
            let rows = client.kill_matrix(&generated, &suite_sources(game)).await?;
            Ok((generated, rows.iter().map(|row| cells(row)).collect()))
        };
        self.matrices.get(&game.setup.id.0, judge).await
    }

    async fn write_report(&self, game: &Game) -> Result<GameReport> {
        let jobs = self.job_client(game, "report", JobPriority::Awaited);
        let subject = &game.setup.subject.source;
        let (generated, rows) = self.game_matrix(game).await?;

        let all: Vec<&PlayedTest> = game.defending_tests(None).collect();

        let tally = |seat: Option<Seat>| {
            let tests: Vec<_> =
                (0..all.len()).filter(|&at| seat.is_none() || all[at].author == seat).collect();
            let misses =
                |row: &usize| tests.iter().all(|&test| rows[*row].as_bytes()[test] != b'K');
            GameReportSuite { seat, missed: (0..rows.len()).filter(misses).collect(), tests }
        };
        let tallies: Vec<_> = owners(game).map(tally).collect();

        let examined: BTreeSet<_> =
            tallies.iter().flat_map(|it| it.missed.iter().take(EXAMINED)).copied().collect();
        let mutants: Vec<_> = examined.iter().map(|&row| &generated[row].splice).collect();
        let client = client_with_stored_tests(&self.subjects.site.store, &jobs, game, None).await?;
        let findings = client.findings(&mutants).await?;
        let misses = client.misses(&mutants, suite_sources(game)).await?;
        let suite = |tally: GameReportSuite| {
            let all = examined.iter().zip(&findings).zip(&misses);
            let shown = all.filter(|((row, it), _)| tally.missed.contains(row) && !it.is_proof());
            let missed = shown.take(SHOWN).map(|((&row, _), misses)| GameMissedMutant {
                mutant: (&generated[row]).into(),
                source: generated[row].splice.apply(subject),
                miss: tally.furthest_miss(misses),
            });
            PostGameSuiteReport {
                seat: tally.seat,
                tests: tally.tests.len(),
                mutants: rows.len(),
                killed: rows.len() - tally.missed.len(),
                missed: missed.collect(),
            }
        };
        let is_sample = client.count_mutants(EnabledOperators::default()).await? > MOST_REPORTED;
        Ok(GameReport { suites: tallies.into_iter().map(suite).collect(), is_sample })
    }

    /// Every suite's tests, against the generated mutants and those of the game.
    pub async fn reduction(&self, game: &Game) -> Result<Arc<ReducedSuites>> {
        game.result.as_ref().ok_or(RuleError::NotFinished)?;
        let (id, subject) = (&game.setup.id.0, &game.setup.subject.source);
        let withheld = self.subjects.withheld_lines(&game.setup.subject);
        let name = |seat: Option<Seat>| seat.map(|seat| game.player(seat).name.clone());
        let reduce = async {
            let (generated, rows) = self.game_matrix(game).await?;
            let generated = generated.iter().map(|it| GeneratedMutant::from(it).into());
            let jobs = self.job_client(game, "reduction", JobPriority::Background);
            let played: Vec<_> = game.mutants.iter().map(|it| it.edit.source.as_str()).collect();
            let outcomes =
                game_client(&jobs, game).kill_matrix(&played, &suite_sources(game)).await?;
            let planted = game.mutants.iter().map(|it| planted(subject, it, name(it.author)));
            let planted = planted.zip(outcomes.iter().map(|row| cells(row)));
            let tests = game.defending_tests(None).map(|test| MatrixTest {
                name: test.code.name.clone(),
                source: Some(test.code.source.clone()),
                author: name(test.author),
                proposed: false,
            });
            let mutants = planted.chain(generated.zip(rows.iter().cloned())).collect();
            let source = (&game.setup.subject).into();
            let input = ReductionInput::from_rows(source, tests.collect(), mutants, &withheld);
            ReducedSuites::compute(input, &self.subjects.site.jobs, queue_owner(game)).await
        };
        self.reductions.get(&format!("{id} {withheld:?}"), reduce).await
    }

    pub async fn replacements(&self, game: &Game) -> Result<Vec<SuggestedEdit>> {
        let (subject, strictness) = (&game.setup.subject.source, game.setup.settings.strictness);
        let jobs = self.job_client(game, "replacements", JobPriority::Awaited);
        let offset = |byte: usize| subject[..byte].encode_utf16().count();
        let list = async {
            let operators = CLICKABLE.parse().map_err(RequestError::internal)?;
            let legal = game_client(&jobs, game).legal_mutants(operators, strictness).await?;
            let replacement = |(mutant, _): &(OperatorMutant, _)| SuggestedEdit {
                mutant: mutant.into(),
                from: offset(mutant.splice.range.start),
                to: offset(mutant.splice.range.end),
                insert: mutant.splice.text.clone(),
            };
            Ok(legal.iter().map(replacement).collect())
        };
        // The fingerprint stands for the language and the helpers.
        let key = format!("{strictness:?} {} {subject}", game.setup.subject.fingerprint.0);
        self.replacements.get(&key, list).await
    }
}

/// Everyone who defended, and in a battle first of all the whole team.
fn owners(game: &Game) -> impl Iterator<Item = Option<Seat>> {
    let team = (game.setup.mode == GameMode::Battle).then_some(None);
    let defenders =
        game.seats().filter(|&seat| game.is_duel() || game.is_on(seat, Team::Defenders));
    team.into_iter().chain(defenders.map(Some))
}

fn planted(subject: &str, mutant: &PlayedMutant, author: Option<String>) -> MatrixMutant {
    let Splice { range, text: replacement } = Splice::between_words(subject, &mutant.edit.source);
    let original = subject[range].to_owned();
    let (id, line) = (mutant.id.0.to_string(), mutant.edit.line);
    MatrixMutant { id, file: None, line, column: None, original, replacement, author }
}
