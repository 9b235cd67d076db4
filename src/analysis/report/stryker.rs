//! The report in the format of Stryker's `mutation-testing-report-schema`.

use std::collections::{BTreeMap, HashMap};

use serde_json::{Value, json};

use super::{AnalysisReport, ProjectMutant, ProjectMutantStatus};

pub(super) fn to_json(report: &AnalysisReport) -> Value {
    let ids: HashMap<_, _> = report.tests.iter().map(|test| &*test.name).zip(0u32..).collect();
    let (mut files, mut test_files) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
    let by_file = report.mutants.chunk_by(|a, b| a.file == b.file);
    for (file, mutants) in report.files.iter().zip(by_file) {
        let lines: Vec<_> = file.text.split('\n').collect();
        let mutants: Vec<_> = mutants.iter().map(|it| mutant(it, &lines, &ids)).collect();
        let entry = json!({ "language": "rust", "source": file.text, "mutants": mutants });
        files.insert(&file.name, entry);
    }
    for (id, test) in report.tests.iter().enumerate() {
        let entry = json!({ "id": id.to_string(), "name": test.name });
        test_files.entry(&test.file).or_default().push(entry);
    }
    let test_files = test_files.into_iter().map(|(name, tests)| (name, json!({ "tests": tests })));
    json!({
        "schemaVersion": "2",
        "thresholds": { "high": 80, "low": 60 },
        "framework": { "name": "Mutaduel", "version": env!("CARGO_PKG_VERSION") },
        "files": files,
        "testFiles": BTreeMap::from_iter(test_files),
    })
}

fn mutant(mutant: &ProjectMutant, lines: &[&str], ids: &HashMap<&str, u32>) -> Value {
    use ProjectMutantStatus::*;
    let (status, reason) = match mutant.status {
        Killed => ("Killed", mutant.reason.as_deref()),
        Timeout => ("Timeout", mutant.reason.as_deref()),
        Survived => ("Survived", None),
        NotReached => ("NoCoverage", None),
        Invalid => ("CompileError", mutant.reason.as_deref()),
        Equivalent => ("Ignored", Some("Equivalent: it compiles to the same optimised code.")),
        Inactive => ("Ignored", Some("A `cfg` leaves this code out of the build.")),
        Skipped => ("Pending", Some("It was not judged in this run.")),
    };
    let duplicate = mutant.duplicate_of.as_ref().map(|id| format!("A duplicate of {id}."));
    let impact = mutant.impact.map(|count| format!("Impact {count}."));
    // Columns count as in JavaScript.
    let width = |text: &str| text.encode_utf16().count();
    let before: String =
        lines[mutant.line as usize - 1].chars().take(mutant.column as usize - 1).collect();
    let (column, breaks) = (width(&before) + 1, mutant.original.matches('\n').count());
    let last = width(mutant.original.rsplit('\n').next().unwrap_or_default());
    let end = json!({ "line": mutant.line as usize + breaks, "column": last + if breaks == 0 { column } else { 1 } });
    let mut entry = json!({
        "id": mutant.id,
        "mutatorName": mutant.operators(),
        "replacement": mutant.replacement,
        "location": { "start": { "line": mutant.line, "column": column }, "end": end },
        "status": status,
        "coveredBy": Vec::from_iter(mutant.reached_by.iter().map(u32::to_string)),
        "killedBy": Vec::from_iter(mutant.kills.iter().map(|kill| ids[&*kill.test].to_string())),
    });
    if let Some(reason) = reason.map(str::to_owned).or(duplicate).or(impact) {
        entry["statusReason"] = reason.into();
    }
    entry
}
