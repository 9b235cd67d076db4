//! Scripted websocket clients on loopback against the real server. Every move is legal and new.
//!
//! `cargo bench --bench load -- --help` lists the scenarios. The clients share the machine.

#[allow(dead_code)]
#[path = "../../tests/site/client.rs"]
mod client;
mod crowds;
mod players;
#[path = "../rig/mod.rs"]
mod rig;
#[allow(dead_code)]
#[path = "../../tests/cluster/services.rs"]
mod services;
mod stall;
mod tactics;
mod wear;

use clap::{Parser, Subcommand};

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    scenario: Option<Scenario>,
    #[arg(long, hide = true, global = true)]
    bench: bool,
}

/// Without one, the first four.
#[derive(Subcommand)]
enum Scenario {
    /// Each player makes a move a minute, half of them in duels and half in battles of ten
    Hall {
        #[arg(long, default_value_t = 200)]
        players: usize,
        #[arg(long, default_value_t = 5)]
        minutes: u32,
    },
    /// 100 moves at once
    Burst,
    /// Events in a battle of 100, beside 2,000 idle sockets
    Sockets,
    /// One player sends endless loops as fast as allowed
    Hog,
    /// Other players' waits while twelve guests do their worst within the limits
    Stall {
        /// Default: each in turn
        #[arg(long)]
        tactic: Option<tactics::Tactic>,
        /// The other players' moves under each tactic
        #[arg(long, default_value_t = 30)]
        moves: usize,
    },
    /// One and two workers, each pinned to a core. Needs nats-server on the PATH
    Workers,
    /// Memory, open files and cache over many moves
    Soak {
        #[arg(long, default_value_t = 10_000)]
        moves: usize,
    },
    /// Pages and reports with 100,000 stored moves
    History,
}

fn main() {
    match Arguments::parse().scenario {
        Some(Scenario::Hall { players, minutes }) => crowds::hall(players, minutes),
        Some(Scenario::Burst) => crowds::burst(),
        Some(Scenario::Sockets) => crowds::sockets(),
        Some(Scenario::Hog) => crowds::hog(),
        Some(Scenario::Stall { tactic, moves }) => stall::stall(tactic, moves),
        Some(Scenario::Workers) => crowds::workers(),
        Some(Scenario::Soak { moves }) => wear::soak(moves),
        Some(Scenario::History) => wear::history(),
        None => {
            crowds::hall(200, 5);
            crowds::burst();
            crowds::sockets();
            crowds::hog();
        }
    }
}
