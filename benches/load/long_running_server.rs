//! A server that has been in use for long.

use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use serde_json::json;

use crate::fixtures::{median, timed};
use crate::scripted_players::Site;

const MOVES_PER_GAME: usize = 50;
const COPIES: usize = 100_000 / MOVES_PER_GAME;

/// A whole battle of five mutants and 45 tests. Gives its id, and that of a player.
fn battle(site: &Site) -> (String, String) {
    let (game, mut players) = site.battle(2);
    for number in 0..MOVES_PER_GAME {
        players[usize::from(number % 10 > 0)].play();
    }
    site.admin.post(&format!("{game}/finish"), json!({})).ok();
    site.admin.until(&game, |it| it["status"] == "finished");
    (game["/games/".len()..].to_owned(), players[0].client.id.clone())
}

pub fn soak(moves: usize) {
    let site = Site::start(&["--max-moves-per-minute", "100000"]);
    let (games, begun) = (moves / MOVES_PER_GAME, AtomicUsize::new(0));
    println!("moves   memory   open files     cache   games in memory   background jobs   JVMs");
    let report = |games: usize| {
        let status = site.status();
        let [memory, cache] = ["memory", "cache"].map(|it| status[it].as_u64().unwrap() >> 20);
        let [files, tables, waiting] = [
            &status["open_files"],
            &status["games_in_memory"],
            &status["queue"]["background"]["waiting"],
        ]
        .map(|it| it.as_u64().unwrap());
        let moves = games * MOVES_PER_GAME;
        let jvms = jvm_memory();
        let jvms = format!("{} with {} MiB", jvms.len(), jvms.iter().sum::<u64>() >> 10);
        println!(
            "{moves:>5} {memory:>4} MiB {files:>12} {cache:>5} MiB {tables:>17} {waiting:>17}   {jvms}"
        );
    };
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                while let game = begun.fetch_add(1, Ordering::Relaxed) + 1
                    && game <= games
                {
                    battle(&site);
                    if game.is_multiple_of(games.div_ceil(10)) {
                        report(game);
                    }
                }
            });
        }
    });
}

/// The resident KiB of each of the judge's JVMs. The pages that they share count for each.
fn jvm_memory() -> Vec<u64> {
    let listed =
        Command::new("ps").args(["-C", "java", "-o", "rss=,args=", "-ww"]).output().unwrap();
    let listed = String::from_utf8(listed.stdout).unwrap();
    let own = listed.lines().filter(|line| line.contains("__md.Main"));
    own.map(|line| line.split_whitespace().next().unwrap().parse().unwrap()).collect()
}

/// One real battle is copied in the database, so the same two people have played them all.
pub fn history() {
    let mut site = Site::start(&["--max-moves-per-minute", "100000"]);
    let (game, player) = battle(&site);
    let measure = |site: &mut Site, reported: &str| {
        let start = timed(|| site.server.restart()).0;
        let pages = [
            ("the list of games", "/games".into()),
            ("the leaderboard", "/leaderboard".into()),
            ("a profile", format!("/players/{player}")),
            ("a replay", format!("/games/{game}")),
            ("the admin's page", "/admin/status".into()),
            ("a report on 1, or 50 games", format!("/reports/games?games={reported}")),
        ];
        let time = |path: &str| median((0..5).map(|_| timed(|| site.admin.get(path).ok()).0));
        let mut times = Vec::from_iter(pages.map(|(name, path)| (name, time(&path))));
        times.push(("a start", start));
        for (command, out) in [("export", "export"), ("backup", "backup.zip")] {
            let run = || site.server.command(command).args(["--out", out]).output().unwrap();
            times.push((command, timed(|| assert!(run().status.success())).0));
        }
        times
    };
    thread::sleep(Duration::from_secs(5));
    let before = measure(&mut site, &game);

    site.server.kill();
    let renamed = |column: &str| format!("replace({column}, '{game}', '{game}' || n)");
    let (setup, summary, body) = (renamed("setup"), renamed("summary"), renamed("body"));
    for (table, key, rest) in [
        ("games", "id", &*format!("subject, public, status, created_at, {setup}, {summary}")),
        ("seats", "game", "account, rating_before, rating_after"),
        ("events", "game", "seq, at, body"),
        ("moves", "game", "seat, move_key, received_at, request, answer"),
        ("evidence", "game", &format!("number, mutant, label, {body}")),
    ] {
        site.server.execute(&format!(
            "WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {COPIES})
            INSERT INTO {table} SELECT {key} || n, {rest} FROM {table}, copies"
        ));
    }
    let after =
        measure(&mut site, &Vec::from_iter((1..=50).map(|it| format!("{game}{it}"))).join(","));
    println!(
        "{:<28} {:>9} {:>14}   the floor is {:.0?}",
        "", "50 moves", "100,000 moves", site.floor
    );
    for ((name, before), (_, after)) in before.into_iter().zip(after) {
        println!("{name:<28} {before:>9.1?} {after:>14.1?}");
    }
}
