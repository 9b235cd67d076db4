//! Other players' waits, before and while twelve guests do their worst.

use std::thread;
use std::time::Duration;

use clap::ValueEnum;

use crate::hostile_guests::{Guest, Tactic};
use crate::scripted_players::{Duel, Site};

const GUESTS: usize = 12;
/// Between two moves of the other players, who take turns.
const PAUSE: Duration = Duration::from_millis(250);

/// Each tactic gets a new server, so that none inherits another's backlog. The quiet waits of all
/// those servers together are the baseline.
pub fn stall(chosen: Option<Tactic>, moves: usize) {
    let tactics = chosen.map_or(Tactic::value_variants().to_vec(), |tactic| vec![tactic]);
    let quiet_moves = (2 * moves).div_ceil(tactics.len());
    let (mut quiet, mut results) = (Vec::new(), Vec::new());
    for tactic in tactics {
        let mut site = Site::start(&[]);
        let mut duels = [(); 3].map(|()| site.duel());
        play(&mut duels, 6);
        quiet.extend(play(&mut duels, quiet_moves));
        let guests = Vec::from_iter((0..GUESTS).map(|number| Guest::new(&site.server, number)));
        thread::scope(|scope| {
            let threads = Vec::from_iter(guests.iter().map(|guest| {
                // It ends at its first request that finds the server gone.
                scope.spawn(move || while guest.act(tactic).is_some() {})
            }));
            let waits = play(&mut duels, moves);
            let is_attacking = threads.iter().all(|thread| !thread.is_finished());
            site.server.kill();
            assert!(is_attacking, "a guest gave up early");
            results.push((tactic, waits, guests.iter().map(Guest::requests).sum::<usize>()));
        });
    }
    let (median, tail) = percentiles(&mut quiet);
    println!("Without the guests: median {median:.0?}, 95th percentile {tail:.0?}");
    println!("tactic         requests     median   95th percentile   (at most 3 ×)");
    for (tactic, mut waits, requests) in results {
        let (their_median, their_tail) = percentiles(&mut waits);
        println!(
            "{:<14} {requests:>8} {:>8.2} × {:>15.2} ×",
            format!("{tactic:?}"),
            their_median.div_duration_f64(median),
            their_tail.div_duration_f64(tail),
        );
    }
}

fn play(duels: &mut [Duel], moves: usize) -> Vec<Duration> {
    let make_move = |number: usize| {
        thread::sleep(PAUSE);
        duels[number % duels.len()].play()
    };
    (0..moves).map(make_move).collect()
}

fn percentiles(waits: &mut [Duration]) -> (Duration, Duration) {
    waits.sort();
    let at = |percent: usize| waits[(waits.len() * percent).div_ceil(100) - 1];
    (at(50), at(95))
}
