//! Scripted websocket clients on loopback against the real server. Every move is legal and new.
//!
//! `cargo bench --bench load -- --help` lists the scenarios. The clients share the machine.

#[allow(dead_code)]
#[path = "../../tests/site/client.rs"]
mod client;
#[path = "../fixtures/mod.rs"]
mod fixtures;
mod hostile_guests;
mod long_running_server;
mod many_players;
mod scripted_players;
#[allow(dead_code)]
#[path = "../../tests/cluster/services.rs"]
mod services;
mod waits_under_attack;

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
        tactic: Option<hostile_guests::Tactic>,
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
        Some(Scenario::Hall { players, minutes }) => many_players::hall(players, minutes),
        Some(Scenario::Burst) => many_players::burst(),
        Some(Scenario::Sockets) => many_players::sockets(),
        Some(Scenario::Hog) => many_players::hog(),
        Some(Scenario::Stall { tactic, moves }) => waits_under_attack::stall(tactic, moves),
        Some(Scenario::Workers) => many_players::workers(),
        Some(Scenario::Soak { moves }) => long_running_server::soak(moves),
        Some(Scenario::History) => long_running_server::history(),
        None => {
            many_players::hall(200, 5);
            many_players::burst();
            many_players::sockets();
            many_players::hog();
        }
    }
}
