//! `mutaduel backup` and `mutaduel restore`: all of a site's data in one file, and back.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;

use super::data::DataArgs;
use super::{Exit, output};
use crate::lab::backup;

/// Write all of a site's data to one file, even while it runs
#[derive(Args)]
pub struct Backup {
    #[command(flatten)]
    data: DataArgs,
    /// The file to write, a zip file
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

/// Make a site from a backup, on either database
#[derive(Args)]
pub struct Restore {
    /// What `backup` wrote
    file: PathBuf,
    #[command(flatten)]
    data: DataArgs,
}

#[tokio::main]
pub async fn write(Backup { data, out }: Backup) -> Exit {
    let written = backup::write(&data.readable().await?, &data.folder, &out).await;
    written.map_err(|cause| format!("{} was not written: {cause}", out.display()))?;
    output::print(&format!("The backup is in {}", out.display()))?;
    Ok(ExitCode::SUCCESS)
}

#[tokio::main]
pub async fn restore(Restore { file, data }: Restore) -> Exit {
    let _claim = data.claim().await?;
    let restored = backup::restore(&file, &data.database(), &data.folder).await;
    restored.map_err(|cause| format!("{}: {cause}", file.display()))?;
    output::print(&format!("Restored into {}", data.database()))?;
    Ok(ExitCode::SUCCESS)
}
