//! The report as one HTML file that needs no network: the scores, the ranked survivors, and
//! Stryker's viewer for the source.

use rust_embed::Embed;

use super::{AnalysisNote, AnalysisReport, ProjectMutant, ProjectMutantStatus};

/// The front end's build copies the viewer there from its npm package.
#[derive(Embed)]
#[folder = "$OUT_DIR/dist/report"]
#[allow_missing = true]
struct StrykerViewer;

const TEMPLATE: &str = include_str!("page.html");
const SHOWN: usize = 200;

pub fn percent(score: Option<f64>) -> String {
    score.map_or("none".to_owned(), |score| format!("{:.1} %", score * 100.0))
}

pub(super) fn render(report: &AnalysisReport, stryker: &str) -> String {
    let (summary, ranked) = (&report.summary, report.ranked());
    let scores = [
        ("Mutation score", summary.counts.score),
        ("By unit tests", summary.unit_score),
        ("By integration tests", summary.system_score),
    ];
    let score = |(name, score): &(&str, _)| {
        format!("<div><dt>{name}</dt><dd>{}</dd></div>", percent(*score))
    };
    let notes =
        summary.caveat().into_iter().chain(summary.notes.iter().map(AnalysisNote::to_string));
    let notes = notes.map(|note| format!("<li>{}</li>", escape(&note)));
    let rows: String = ranked.iter().take(SHOWN).map(|mutant| row(report, mutant)).collect();
    let survivors = match ranked.len() {
        0 if summary.counts.skipped > 0 => "No survivors among those judged".to_owned(),
        0 => "No survivors".to_owned(),
        count if count > SHOWN => format!("The {SHOWN} survivors with most impact, of {count}"),
        count => format!("Survivors by impact ({count})"),
    };
    let viewer =
        StrykerViewer::get("mutation-test-elements.js").map(|file| file.data).unwrap_or_default();
    let value = |name: &str| match name {
        "title" => {
            escape(&summary.packages.join(", ")) + if summary.partial { " (partial)" } else { "" }
        }
        "scores" => scores.iter().filter(|it| it.1.is_some()).map(score).collect(),
        "counts" => {
            let sample = summary.sample.map(|it| format!(" {it}")).unwrap_or_default();
            format!("{}. Tests: {}.{sample}", summary.counts, summary.tests)
        }
        "notes" => notes.clone().collect(),
        "survivors" => survivors.clone(),
        "rows" => rows.clone(),
        "viewer" => String::from_utf8_lossy(&viewer).replace("</script", "<\\/script"),
        // JSON has `<` only inside strings, where this escape means the same.
        _ => stryker.replace('<', "\\u003c"),
    };
    // The template is filled in one pass, so that no value is mistaken for a placeholder.
    let parts = TEMPLATE.split("@@").enumerate();
    parts.map(|(index, part)| if index % 2 == 0 { part.to_owned() } else { value(part) }).collect()
}

fn row(report: &AnalysisReport, mutant: &ProjectMutant) -> String {
    let text = report.files.iter().find(|file| file.name == mutant.file).map_or("", |it| &it.text);
    let line = text.lines().nth(mutant.line as usize - 1).unwrap_or_default();
    let start = line.char_indices().nth(mutant.column as usize - 1);
    let (before, rest) = line.split_at(start.map_or(line.len(), |it| it.0));
    let after = rest.strip_prefix(&mutant.original).unwrap_or_default();
    let [before, old, new, after] =
        [before.trim_start(), &mutant.original, &mutant.replacement, after].map(|text| {
            let first = text.lines().next().unwrap_or_default();
            let shown = &first[..first.floor_char_boundary(100)];
            escape(shown) + if shown.len() < text.len() { "…" } else { "" }
        });
    let impact = match (mutant.status, mutant.impact) {
        (ProjectMutantStatus::NotReached, _) => "not reached".to_owned(),
        (_, impact) => impact.map_or("–".to_owned(), |count| count.to_string()),
    };
    let (file, line, operator, id) =
        (escape(&mutant.file), mutant.line, mutant.operators(), escape(&mutant.id));
    // The viewer leaves out the folders that all files share.
    let is_shared =
        |end: &usize| report.files.iter().all(|it| it.name.starts_with(&mutant.file[..*end]));
    let shared = mutant.file.rmatch_indices('/').map(|(at, _)| at + 1).find(is_shared);
    let route = escape(&mutant.file[shared.unwrap_or(0)..]);
    format!(
        "<tr><td>{impact}</td><td><a href=\"#mutant/{route}\" title=\"{id}\">{file}:{line}</a></td><td>{operator}</td>\
         <td><code>{before}<del>{old}</del><ins>{new}</ins>{after}</code></td></tr>\n"
    )
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
