//! The commands, one file each. Results go to standard output, and all else to standard error.

mod analyze;
mod backup;
mod consensus;
mod daemon;
mod data_args;
mod doctor;
mod engine_args;
mod export;
mod fail_under;
mod input_file;
mod judge;
mod mutants;
mod output;
mod player_limit_args;
mod project_and_mail_args;
mod project_limit_args;
mod puzzles;
mod reduce;
mod referee;
mod roster;
mod sampling_args;
mod secret_flags;
mod serve;
mod subject_args;
mod worker;

use std::io::IsTerminal;
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use tracing_subscriber::EnvFilter;

use crate::{analysis, languages};

/// A multiplayer game that teaches testing, and the mutation engine behind it.
#[derive(Parser)]
#[command(version)]
struct CliArgs {
    #[command(subcommand)]
    command: CliCommand,
    /// Write each line of the log as a JSON object
    #[arg(long, global = true, env = "MUTADUEL_LOG_JSON", help_heading = "Log")]
    log_json: bool,
}

#[derive(Subcommand)]
enum CliCommand {
    Serve(Box<serve::ServeArgs>),
    Worker(worker::WorkerArgs),
    Backup(backup::BackupArgs),
    Restore(backup::RestoreArgs),
    Export(export::ExportArgs),
    Doctor(doctor::DoctorArgs),
    Judge(judge::JudgeArgs),
    Mutants(mutants::MutantsArgs),
    Referee(referee::RefereeArgs),
    Consensus(consensus::ConsensusArgs),
    Reduce(reduce::ReduceArgs),
    Roster(roster::RosterArgs),
    Puzzles(puzzles::PuzzlesArgs),
    Analyze(Box<analyze::AnalyzeArgs>),
    /// Print the script that completes these commands in a shell
    Completions {
        shell: Shell,
    },
    #[command(name = crate::judge::parser_process::COMMAND, hide = true)]
    Parser,
    #[command(name = analysis::PARSER_COMMAND, hide = true)]
    ProjectParser,
}

/// An error is one message that names the file and the cause.
type CliResult<T = ()> = Result<T, Box<dyn std::error::Error>>;

pub fn main() -> ExitCode {
    let CliArgs { command, log_json } = CliArgs::parse();
    let filter = EnvFilter::try_from_env("MUTADUEL_LOG")
        .unwrap_or_else(|_| EnvFilter::new("mutaduel=info,warn"));
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr);
    if log_json {
        log.json().flatten_event(true).init();
    } else {
        log.with_ansi(std::io::stderr().is_terminal()).init();
    }
    run(command).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}

fn run(command: CliCommand) -> CliResult<ExitCode> {
    match command {
        CliCommand::Serve(arguments) => serve::run(*arguments)?,
        CliCommand::Worker(arguments) => worker::run(arguments)?,
        CliCommand::Backup(arguments) => backup::write(arguments)?,
        CliCommand::Restore(arguments) => backup::restore(arguments)?,
        CliCommand::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut CliArgs::command(), "mutaduel", &mut script);
            output::print(&String::from_utf8(script)?)?;
        }
        CliCommand::Export(arguments) => export::run(arguments)?,
        CliCommand::Doctor(arguments) => return doctor::run(arguments),
        CliCommand::Judge(arguments) => return judge::run(arguments),
        CliCommand::Referee(arguments) => referee::run(arguments)?,
        CliCommand::Consensus(arguments) => consensus::run(arguments)?,
        CliCommand::Roster(arguments) => roster::run(arguments)?,
        CliCommand::Reduce(arguments) => reduce::run(arguments)?,
        CliCommand::Mutants(arguments) => mutants::run(arguments)?,
        CliCommand::Puzzles(arguments) => puzzles::run(arguments)?,
        CliCommand::Analyze(arguments) => return analyze::run(*arguments),
        CliCommand::Parser => languages::serve_parser()?,
        CliCommand::ProjectParser => analysis::serve_parser()?,
    }
    Ok(ExitCode::SUCCESS)
}

/// For `map_err`: puts the path before the message.
fn at_path<E: ToString>(path: &Path) -> impl FnOnce(E) -> String {
    move |cause| format!("{}: {}", path.display(), cause.to_string())
}
