//! An analysis for people: its progress, and its results as tables.

use std::path::Path;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::analysis::report::{self, AnalysisReport, MutantCountRow, ProjectMutantStatus, percent};
use crate::analysis::{AnalysisProgress, AnalysisStage};
use crate::cli::output::table;

pub const REFRESH: Duration = Duration::from_millis(100);
const SURVIVORS_SHOWN: usize = 15;

/// Where standard error is no terminal, it writes a line at each stage and now and then.
pub struct AnalysisProgressBar {
    bar: ProgressBar,
    told: (AnalysisStage, Instant),
}

impl AnalysisProgressBar {
    pub fn new() -> Self {
        let style =
            ProgressStyle::with_template("{spinner} {msg:28} {wide_bar} {pos}/{len} {elapsed:>4}");
        let bar = ProgressBar::new(0).with_finish(ProgressFinish::AndClear);
        style.into_iter().for_each(|style| bar.set_style(style));
        Self { bar, told: (AnalysisStage::Waiting, Instant::now()) }
    }

    pub fn show(&mut self, AnalysisProgress { stage, done, total }: AnalysisProgress) {
        let doing = match stage {
            AnalysisStage::Waiting | AnalysisStage::Fetching => "Copying and fetching",
            AnalysisStage::Building => "Building the project",
            AnalysisStage::Checking => "Running its tests",
            AnalysisStage::Mutating => "Building the mutants",
            AnalysisStage::Testing => "Testing the mutants",
            AnalysisStage::Triage => "Comparing optimised code",
        };
        self.bar.set_length(total.into());
        self.bar.set_position(done.into());
        self.bar.set_message(doing);
        self.bar.tick();
        if self.bar.is_hidden() && (stage != self.told.0 || self.told.1.elapsed().as_secs() >= 15) {
            self.told = (stage, Instant::now());
            let count = if total > 0 { format!(" ({done}/{total})") } else { String::new() };
            eprintln!("{doing}{count}");
        }
    }
}

pub fn tables(report: &AnalysisReport, out: &Path, is_listing: bool) -> String {
    let (summary, ranked) = (&report.summary, report.ranked());
    let file = |MutantCountRow { name, counts }: &MutantCountRow| {
        let [killed, alive] =
            [counts.killed + counts.timeout, counts.survived + counts.not_reached];
        let [total, killed, alive] = [counts.total, killed, alive].map(|count| count.to_string());
        [name.clone(), total, killed, alive, percent(counts.score)]
    };
    let mut text =
        table(["file", "mutants", "killed", "alive", "score"], summary.files.iter().map(file));
    if !ranked.is_empty() {
        let rows = ranked.iter().take(SURVIVORS_SHOWN).map(|it| {
            let impact = match (it.status, it.impact) {
                (ProjectMutantStatus::NotReached, _) => "not reached".to_owned(),
                (_, impact) => impact.map(|count| count.to_string()).unwrap_or_default(),
            };
            let place = format!("{}:{}:{}", it.file, it.line, it.column);
            [place, it.operators(), impact, it.original.clone(), it.replacement.clone()]
        });
        text += "\n";
        text += &table(["survivor", "operator", "impact", "original", "replacement"], rows);
        if ranked.len() > SURVIVORS_SHOWN {
            text += &format!("and {} more\n", ranked.len() - SURVIVORS_SHOWN);
        }
    }
    let [score, unit, system] =
        [summary.counts.score, summary.unit_score, summary.system_score].map(percent);
    text += &format!("\n{}\n", summary.counts);
    text += &format!("Score: {score} (unit tests {unit}, integration tests {system})\n");
    text.extend(summary.caveat().map(|caveat| format!("{caveat}\n")));
    text.extend(summary.sample.map(|sample| format!("{sample}\n")));
    let reused = summary.reused;
    if reused > 0 {
        text +=
            &format!("{reused} verdicts are those of an earlier run; --fresh judges them again.\n");
    }
    if summary.counts.skipped > 0 && !is_listing && !summary.partial {
        text += "Those not judged need builds of their own: run again to go on, or raise --max-builds.\n";
    }
    text + &format!("Report: {}", out.join(report::PAGE).display())
}
