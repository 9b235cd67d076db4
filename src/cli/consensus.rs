//! `mutaduel consensus`: combines people's judgements into one label for each item.

use std::fs::File;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use super::{CliResult, at_path, output};
use crate::site::csv_files::label_file::{self, AggregatedLabels, RaterVotesFile};

/// Combine people's judgements into a label for each item, and say how reliable each rater is
#[derive(Args)]
pub struct ConsensusArgs {
    /// A table with the columns item, rater and label
    #[arg(value_name = "LABELS.csv")]
    labels: PathBuf,
    #[arg(long, value_enum, default_value_t = ConsensusMethodArg::DawidSkene)]
    method: ConsensusMethodArg,
    /// Items whose true label is known: a table with the columns item and truth
    #[arg(long, value_name = "TRUTH.csv")]
    known: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum ConsensusMethodArg {
    /// Weigh each rater by how reliable they turn out to be
    DawidSkene,
    /// Count each vote the same
    Majority,
}

pub fn run(arguments: ConsensusArgs) -> CliResult {
    let mut labels =
        RaterVotesFile::read(open(&arguments.labels)?).map_err(at_path(&arguments.labels))?;
    if let Some(path) = &arguments.known
        && labels.read_true_labels(open(path)?).map_err(at_path(path))? == 0
    {
        let (known, labels) = (path.display(), arguments.labels.display());
        return Err(format!("{known}: It gives the truth of no item in {labels}.").into());
    }
    let method = match arguments.method {
        ConsensusMethodArg::DawidSkene => label_file::AggregationMethod::DawidSkene,
        ConsensusMethodArg::Majority => label_file::AggregationMethod::Majority,
    };
    let combined = labels.combine(method).map_err(at_path(&arguments.labels))?;
    if combined.blank > 0 {
        eprintln!("Rows without a label, which are left out: {}", combined.blank);
    }
    if combined.replaced > 0 {
        eprintln!("Rows replaced by a later one of that item and rater: {}", combined.replaced);
    }
    output::show(arguments.json, &combined, || tables(&combined))
}

fn open(path: &Path) -> Result<File, String> {
    File::open(path).map_err(at_path(path))
}

fn tables(combined: &AggregatedLabels) -> String {
    let items = combined.items.iter().map(|it| {
        [it.item.into(), it.label.into(), format!("{:.3}", it.probability), it.votes.to_string()]
    });
    let raters = combined.raters.iter();
    let raters =
        raters.map(|it| [it.rater.into(), it.votes.to_string(), format!("{:.3}", it.accuracy)]);
    format!(
        "{}\n{}\nKrippendorff's alpha: {}",
        output::table(["item", "label", "probability", "votes"], items),
        output::table(["rater", "votes", "accuracy"], raters),
        combined.alpha.map_or("undefined".to_owned(), |alpha| format!("{alpha:.3}"))
    )
}
