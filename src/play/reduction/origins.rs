//! The kill matrices of a shipped subject and of a finished game.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Evidence, MatrixMutant, MatrixTest, Reduction, background};
use crate::jobs::MatrixJob;
use crate::mutation::Splice;
use crate::play::generated::cells;
use crate::play::judging::payer;
use crate::play::{Denial, Error, GeneratedMutant, Play, PublishedTest};
use crate::reduction::Kills;
use crate::rules::{Game, Mutant, PlayerId, Refusal, Seat};

impl Play {
    pub async fn subject_reduction(
        &self,
        id: &str,
        viewer: &PlayerId,
    ) -> Result<Arc<Reduction>, Error> {
        let page = self.subject_mutants(id, Some(viewer)).await?;
        let matrix = page.matrix.ok_or(Denial::PlayingOnSubject)?;
        let withheld = BTreeSet::from_iter(page.withheld_lines);
        let key = serde_json::to_string(&(id, &matrix, &withheld))?;
        let reduce = async {
            let test = |PublishedTest { name, source, proposed }| MatrixTest {
                name,
                source: Some(source),
                author: None,
                proposed,
            };
            let tests = matrix.tests.into_iter().map(test).collect();
            let mutants = page.mutants.into_iter().map(MatrixMutant::from).zip(matrix.rows);
            Reduction::of(Evidence::of(tests, mutants.collect(), &withheld), &self.jobs, "subjects")
                .await
        };
        self.reductions.get(&key, reduce).await
    }

    /// Every suite's tests, against the generated mutants and those of the game.
    pub(in crate::play) async fn game_reduction(
        &self,
        game: &Game,
    ) -> Result<Arc<Reduction>, Error> {
        game.result.as_ref().ok_or(Refusal::NotFinished)?;
        let (id, subject) = (&game.setup.id.0, &game.setup.subject.source);
        let withheld =
            self.mutants_in_play.secrets(&game.setup.subject.fingerprint, None, None).lines;
        let name = |seat: Option<Seat>| seat.map(|seat| game.player(seat).name.clone());
        let reduce = async {
            let (generated, rows) = self.game_matrix(game).await?;
            let generated = generated.iter().map(|it| GeneratedMutant::from(it).into());
            let job = MatrixJob {
                subject: subject.clone(),
                mutants: game.mutants.iter().map(|it| it.edit.source.clone()).collect(),
                tests: game.defences(None).map(|it| it.code.source.clone()).collect(),
            };
            let outcomes = background(&self.jobs, payer(game)).run(job).await?;
            let planted = game.mutants.iter().map(|it| planted(subject, it, name(it.author)));
            let planted = planted.zip(outcomes.iter().map(|row| cells(row)));
            let tests = game.defences(None).map(|test| MatrixTest {
                name: test.code.name.clone(),
                source: Some(test.code.source.clone()),
                author: name(test.author),
                proposed: false,
            });
            let mutants = planted.chain(generated.zip(rows.iter().cloned())).collect();
            Reduction::of(
                Evidence::of(tests.collect(), mutants, &withheld),
                &self.jobs,
                payer(game),
            )
            .await
        };
        self.reductions.get(&format!("{id} {withheld:?}"), reduce).await
    }
}

impl Evidence {
    /// Each mutant comes with its row, as `KillMatrix` writes it.
    fn of(
        tests: Vec<MatrixTest>,
        mut mutants: Vec<(MatrixMutant, String)>,
        withheld_lines: &BTreeSet<u32>,
    ) -> Self {
        let is_withheld =
            |(mutant, _): &mut (MatrixMutant, _)| withheld_lines.contains(&mutant.line);
        let withheld = mutants.extract_if(.., is_withheld).count();
        mutants.sort_by_key(|(mutant, _)| mutant.line);
        let (mutants, rows): (Vec<_>, Vec<_>) = mutants.into_iter().unzip();
        let marked = |mark: char| {
            let rows = rows.iter().map(|row| row.match_indices(mark).map(|(test, _)| test));
            Kills::of(tests.len(), rows)
        };
        Self {
            kills: Arc::new(marked('K')),
            reach: Some(marked('s')),
            tests,
            mutants,
            complete: true,
            withheld,
        }
    }
}

impl From<GeneratedMutant> for MatrixMutant {
    fn from(
        GeneratedMutant { id, line, column, original, replacement, .. }: GeneratedMutant,
    ) -> Self {
        Self { id, line, column: Some(column), original, replacement, ..Self::default() }
    }
}

fn planted(subject: &str, mutant: &Mutant, author: Option<String>) -> MatrixMutant {
    let Splice { range, text: replacement } = Splice::between_words(subject, &mutant.edit.source);
    let original = subject[range].to_owned();
    let (id, line) = (mutant.id.0.to_string(), mutant.edit.line);
    MatrixMutant { id, file: None, line, column: None, original, replacement, author }
}
