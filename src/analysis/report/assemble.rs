//! Puts the verdicts of an analysis together into its report.

use itertools::Itertools;

use super::{
    AnalysisReport, AnalysisSummary, ProjectKill, ProjectMutant, ProjectMutantStatus, ProjectTest,
    ReportedFile,
};
use crate::analysis::mutant_tester::MutantTester;
use crate::analysis::verdict_journal::{self, ProjectMutantResult};

pub(in crate::analysis) fn assemble(tester: &MutantTester) -> AnalysisReport {
    let (sources, suite) = (tester.sources, &tester.suite);
    let uses = suite.tests.iter().counts_by(|test| test.name.as_str());
    let tests = suite.tests.iter().map(|test| ProjectTest {
        name: if uses[&*test.name] > 1 { &test.key } else { &test.name }.clone(),
        level: suite.programs[test.program].level,
        file: test.file.clone(),
        line: test.line,
    });
    let tests: Vec<_> = tests.collect();
    let mutant = |(number, verdict): (usize, Option<ProjectMutantResult>)| {
        let (file, mutant) = sources.mutant(number);
        let ProjectMutantResult { status, kills, mut reached_by, impact, reason } =
            verdict.unwrap_or(ProjectMutantResult::with_status(ProjectMutantStatus::Skipped));
        let kill = |(test, ending): (u32, _)| {
            let test = &tests[test as usize];
            ProjectKill { test: test.name.clone(), level: test.level, ending }
        };
        reached_by.sort_unstable();
        let generated = mutant.generated.clone();
        ProjectMutant {
            id: sources.mutants[number].id.clone(),
            file: file.name.clone(),
            operator: generated.operator,
            line: generated.line,
            column: generated.column,
            original: generated.original,
            replacement: generated.replacement,
            kills: kills.into_iter().map(kill).collect(),
            duplicate_of: None,
            parts: sources.mutants[number].parts.clone(),
            status,
            reached_by,
            impact,
            reason,
        }
    };
    let mutants: Vec<_> = tester.journal.verdicts().into_iter().enumerate().map(mutant).collect();
    let files =
        sources.mutants.chunk_by(|a, b| a.file == b.file).map(|it| &sources.files[it[0].file]);
    let files = files.map(|it| ReportedFile {
        name: it.name.clone(),
        text: it.scheme.text.clone(),
        library: it.library.clone(),
    });
    let mut summary = AnalysisSummary {
        packages: tester.cargo.packages().map(|package| package.name.to_string()).collect(),
        tests: tests.len() as u32,
        full_matrix: tester.cargo.dir.options.full_matrix,
        reused: tester.journal.reused as u32,
        seconds: tester.seconds,
        notes: tester.notes.clone(),
        sample: sources.sample,
        ..AnalysisSummary::default()
    };
    summary.count(&mutants, &tests);
    let splices = (0..mutants.len()).map(|it| sources.mutant(it).1.generated.splice.clone());
    let splices = splices.collect();
    let code = Some(verdict_journal::digest(sources.code_prints()));
    AnalysisReport { summary, files: files.collect(), tests, splices, mutants, code }
}
