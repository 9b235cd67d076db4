//! `mutaduel backup` and `mutaduel restore`: all of a site's data in one file, and back.

use std::path::PathBuf;

use clap::Args;

use super::data_args::DataFolderArgs;
use super::{CliResult, at_path, output};
use crate::admin::backup;

/// Write all of a site's data to one file, even while it runs
#[derive(Args)]
pub struct BackupArgs {
    #[command(flatten)]
    data: DataFolderArgs,
    /// The file to write, a zip file
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

/// Make a site from a backup, on either database
#[derive(Args)]
pub struct RestoreArgs {
    /// What `backup` wrote
    file: PathBuf,
    #[command(flatten)]
    data: DataFolderArgs,
}

#[tokio::main]
pub async fn write(BackupArgs { data, out }: BackupArgs) -> CliResult {
    let written = backup::write(&data.readable().await?, &data.folder, &out).await;
    written.map_err(|cause| format!("{} was not written: {cause}", out.display()))?;
    output::print(&format!("The backup is in {}", out.display()))
}

#[tokio::main]
pub async fn restore(RestoreArgs { file, data }: RestoreArgs) -> CliResult {
    let _claim = data.claim().await?;
    let restored = backup::restore(&file, &data.database(), &data.folder).await;
    restored.map_err(at_path(&file))?;
    output::print(&format!("Restored into {}", data.database()))
}
