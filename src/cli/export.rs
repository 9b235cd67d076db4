//! `mutaduel export`: writes a site's games out as tables.

use std::path::PathBuf;

use clap::Args;

use super::data_args::DataFolderArgs;
use super::{CliResult, output};
use crate::admin::export::{ExportConsentScope, export};
use crate::projects::PrivateCodeHashes;
use crate::store::Store;

/// Write games, moves, claims and labels as CSV, under pseudonyms. Works beside a running server
///
/// It leaves out those who have said no to research use.
#[derive(Args)]
pub struct ExportArgs {
    #[command(flatten)]
    data: DataFolderArgs,
    /// Leave out everyone who has not agreed to research use
    #[arg(long)]
    research: bool,
    /// Include those who have said no to research use
    #[arg(long, conflicts_with = "research")]
    everyone: bool,
    /// Folder to write to
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[tokio::main]
pub async fn run(arguments: ExportArgs) -> CliResult {
    let scope = match arguments {
        ExportArgs { research: true, .. } => ExportConsentScope::Research,
        ExportArgs { everyone: true, .. } => ExportConsentScope::Everyone,
        _ => ExportConsentScope::NotRefused,
    };
    let store = Store::open_to_read(&arguments.data.readable().await?).await?;
    let project_code = PrivateCodeHashes::load(&store, &arguments.data.projects()).await?;
    let written = export(&store, project_code, scope, &arguments.out).await?;
    if written.has_outdated_proofs {
        eprintln!(
            "note: no label rests on the proofs of an earlier referee. `mutaduel serve` settles \
             them again; export once more after that."
        );
    }
    let rows =
        written.files.iter().map(|file| [file.path.display().to_string(), file.rows.to_string()]);
    let people = match written.left_out {
        1 => "1 person who has".to_owned(),
        count => format!("{count} people who have"),
    };
    let note = match scope {
        ExportConsentScope::Everyone => String::new(),
        ExportConsentScope::NotRefused => format!("Left out: {people} said no to research use."),
        ExportConsentScope::Research => format!("Left out: {people} not agreed to research use."),
    };
    let text = || format!("{}\n{note}", output::table(["file", "rows"], rows));
    output::show(arguments.json, &written, text)
}
