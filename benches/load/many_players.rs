//! Many players at one time.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::fixtures::{median, timed};
use crate::scripted_players::{Player, Site, fresh};
use crate::services::{Nats, Process};

const MINUTE: Duration = Duration::from_secs(60);

type Mover<'a> = Box<dyn FnMut() -> Duration + Send + 'a>;

pub fn hall(players: usize, minutes: u32) {
    let site = Site::start(&[]);
    let mut duels = Vec::from_iter((0..players / 4).map(|_| site.duel()));
    let mut teams = Vec::from_iter((0..players / 20).flat_map(|_| site.battle(10).1));
    let duels = duels.iter_mut().map(|it| (MINUTE / 2, Box::new(|| it.play()) as Mover));
    let movers = duels.chain(teams.iter_mut().map(|it| (MINUTE, Box::new(|| it.play()) as Mover)));
    let (mut backlog, mut memory) = (0, 0);
    let mut waits = thread::scope(|scope| {
        let playing = scope.spawn(|| paced(movers, MINUTE * minutes));
        while !playing.is_finished() {
            let status = site.status();
            backlog = backlog.max(status["queue"]["background"]["waiting"].as_u64().unwrap());
            memory = memory.max(status["memory"].as_u64().unwrap() >> 20);
            thread::sleep(Duration::from_secs(1));
        }
        playing.join().unwrap()
    });
    waits.sort();
    let [half, most] = [50, 95].map(|it| site.against_floor(waits[waits.len() * it / 100]));
    let left = &site.status()["queue"]["background"]["waiting"];
    println!("{players} players made {} moves in {minutes} min.", waits.len());
    println!("  median {half}\n  95th percentile {most}   (at most 10 ×)");
    println!("  memory at most {memory} MiB   (under 300)");
    println!("  background jobs waiting: at most {backlog}, and {left} at the end");
}

pub fn burst() {
    let site = Site::start(&[]);
    let mut players = Vec::from_iter((0..10).flat_map(|_| site.battle(10).1));
    println!(
        "100 moves at once were all answered within {}.",
        site.against_floor(at_once(&mut players))
    );
}

pub fn sockets() {
    let site = Site::start(&[]);
    let games = Vec::from_iter((0..20).map(|_| site.battle(2)));
    let (game, mut players) = site.battle(100);
    players.iter_mut().for_each(|it| _ = it.play());
    let watch = |it: usize| Player::new(site.server.stranger(), &games[it % 20].0, 0);
    let _idle = Vec::from_iter((0..2000).map(watch));
    let mut own = players[1].client.socket(&format!("{game}/socket?updates=true&after=9999"));
    let mut delays = Vec::from_iter((0..20).map(|round| {
        thread::sleep(Duration::from_millis(700));
        let seq = players[2 * round + 1].attack_or_test(false, round).1["receipt"]["seq"].take();
        thread::sleep(Duration::from_millis(700));
        let at = own.until(|it| it["seq"] == seq).pop().unwrap()["at"].as_u64().unwrap();
        let age = SystemTime::now().duration_since(UNIX_EPOCH + Duration::from_millis(at)).unwrap();
        let last =
            players.iter().map(|it| it.heard.lock().unwrap().take().expect("all hear of it"));
        age - last.max().unwrap().elapsed()
    }));
    delays.sort();
    let status = site.status();
    println!(
        "With {} files open, and {} MiB,",
        status["open_files"],
        status["memory"].as_u64().unwrap() >> 20
    );
    println!(
        "  a verdict reaches the last of 100 players in {}   (at most 2 ×)",
        site.against_floor(delays[10])
    );
    println!("  and at worst in {}", site.against_floor(delays[19]));
}

pub fn hog() {
    let site = Site::start(&[]);
    let others = |hogs: bool| {
        let (_, mut players) = site.battle(16);
        let (mut hog, is_over) = (players.pop().unwrap(), AtomicBool::new(false));
        thread::scope(|scope| {
            scope.spawn(|| {
                while hogs && !is_over.load(Ordering::Relaxed) {
                    let endless =
                        format!("assert!(std::iter::repeat({}).max() > Some(0))", fresh());
                    hog.send("test", format!("#[test] fn t() {{ {endless} }}"));
                }
            });
            let movers = players.iter_mut().map(|it| (MINUTE / 8, Box::new(|| it.play()) as Mover));
            let waits = paced(movers, MINUTE / 2);
            is_over.store(true, Ordering::Relaxed);
            median(waits)
        })
    };
    let (before, during) = (others(false), others(true));
    let ratio = during.div_duration_f64(before);
    println!("Beside endless loops in their own battle, the others' median wait goes");
    println!("  from {before:.0?} to {during:.0?}: {ratio:.2} ×   (at most 2 ×)");
}

pub fn workers() {
    let drain = |cores: &[&str]| {
        let nats = Nats::start(1 << 20);
        let site = Site::start(&["--queue", &nats.url()]);
        let _crew = Vec::from_iter(
            cores.iter().map(|it| Process::worker(&nats, &["taskset", "-c", it], &[])),
        );
        let battles = (0..15).flat_map(|_| site.battle(20).1.into_iter().skip(1).step_by(2));
        let mut defenders = Vec::from_iter(battles);
        at_once(&mut defenders[..10]);
        at_once(&mut defenders)
    };
    let (one, two) = (drain(&["0"]), drain(&["0", "1"]));
    let ratio = one.div_duration_f64(two);
    println!(
        "150 tests take one worker {one:.1?}, and two {two:.1?}: {ratio:.2} ×   (at least 1.7 ×)"
    );
}

/// Each moves once in each of its periods, at a moment drawn at random.
fn paced<'a>(
    movers: impl Iterator<Item = (Duration, Mover<'a>)>,
    length: Duration,
) -> Vec<Duration> {
    let start = Instant::now();
    thread::scope(|scope| {
        let threads = movers.zip(0..).map(|((period, mut play), seed)| {
            let mut random = StdRng::seed_from_u64(seed);
            let moves = (0..length.div_duration_f64(period) as u32).map(move |turn| {
                let due = start + period * turn + period.mul_f64(random.random());
                thread::sleep(due.saturating_duration_since(Instant::now()));
                play()
            });
            scope.spawn(|| Vec::from_iter(moves))
        });
        Vec::from_iter(threads).into_iter().flat_map(|it| it.join().unwrap()).collect()
    })
}

fn at_once(players: &mut [Player]) -> Duration {
    timed(|| {
        thread::scope(|scope| players.iter_mut().for_each(|it| drop(scope.spawn(|| it.play()))))
    })
    .0
}
