//! The commands, one file each. Results go to standard output, and all else to standard error.

mod analyze;
mod backup;
mod bounds;
mod consensus;
mod data;
mod doctor;
mod engine;
mod export;
mod fewer;
mod imports;
mod input;
mod judge;
mod mutants;
mod output;
mod project;
mod puzzles;
mod reduce;
mod referee;
mod roster;
mod secret;
mod serve;
mod service;
mod threshold;
mod worker;

use std::io::IsTerminal;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use tracing_subscriber::EnvFilter;

use crate::judge::{PARSER_COMMAND, serve_parser};

/// A multiplayer game that teaches testing, and the mutation engine behind it.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Write each line of the log as a JSON object
    #[arg(long, global = true, env = "MUTADUEL_LOG_JSON", help_heading = "Log")]
    log_json: bool,
}

#[derive(Subcommand)]
enum Command {
    Serve(Box<serve::Arguments>),
    Worker(worker::Arguments),
    Backup(backup::Backup),
    Restore(backup::Restore),
    Export(export::Arguments),
    Doctor(doctor::Arguments),
    Judge(judge::Arguments),
    Mutants(mutants::Arguments),
    Referee(referee::Arguments),
    Consensus(consensus::Arguments),
    Reduce(reduce::Arguments),
    Roster(roster::Arguments),
    Puzzles(puzzles::Arguments),
    Analyze(Box<analyze::Arguments>),
    /// Print the script that completes these commands in a shell
    Completions {
        shell: Shell,
    },
    #[command(name = PARSER_COMMAND, hide = true)]
    Parser,
}

/// How a command ends. An error is one message that names the file and the cause.
type Exit = Result<ExitCode, Box<dyn std::error::Error>>;

pub fn main() -> ExitCode {
    let Arguments { command, log_json } = Arguments::parse();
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

fn run(command: Command) -> Exit {
    match command {
        Command::Serve(arguments) => serve::run(*arguments),
        Command::Worker(arguments) => worker::run(arguments),
        Command::Backup(arguments) => backup::write(arguments),
        Command::Restore(arguments) => backup::restore(arguments),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "mutaduel", &mut script);
            Ok(output::print(&String::from_utf8(script)?).map(|()| ExitCode::SUCCESS)?)
        }
        Command::Export(arguments) => export::run(arguments),
        Command::Doctor(arguments) => doctor::run(arguments),
        Command::Judge(arguments) => judge::run(arguments),
        Command::Referee(arguments) => referee::run(arguments),
        Command::Consensus(arguments) => consensus::run(arguments),
        Command::Roster(arguments) => roster::run(arguments),
        Command::Reduce(arguments) => reduce::run(arguments),
        Command::Mutants(arguments) => mutants::run(arguments),
        Command::Puzzles(arguments) => puzzles::run(arguments),
        Command::Analyze(arguments) => analyze::run(*arguments),
        Command::Parser => Ok(serve_parser().map(|()| ExitCode::SUCCESS)?),
    }
}
