//! Spreads one job's independent parts over the cores.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use itertools::{Either, Itertools};

use super::JobThreadsAndStop;

pub fn cores() -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
    *CORES
}

/// Maps the items in parallel, keeping their order. After an error, no further item is started.
pub fn parallel_map<T: Sync, R: Send, E: Send>(
    items: &[T],
    work: impl Fn(&T) -> Result<R, E> + Sync,
) -> Result<Vec<R>, E> {
    parallel_map_on(JobThreadsAndStop::current().threads, items, work)
}

/// As `parallel_map`, for work that gives a list for each item. The lists are joined.
pub fn each_flat<T: Sync, R: Send, E: Send>(
    items: &[T],
    work: impl Fn(&T) -> Result<Vec<R>, E> + Sync,
) -> Result<Vec<R>, E> {
    Ok(parallel_map(items, work)?.into_iter().flatten().collect())
}

/// As `parallel_map`, for two different pieces of work.
pub fn join<A: Send, B: Send, E: Send>(
    first: impl Fn() -> Result<A, E> + Sync,
    second: impl Fn() -> Result<B, E> + Sync,
) -> Result<(A, B), E> {
    let work = |&is_first: &bool| match is_first {
        true => first().map(Either::Left),
        false => second().map(Either::Right),
    };
    match parallel_map(&[true, false], work)?.into_iter().collect_tuple() {
        Some((Either::Left(first), Either::Right(second))) => Ok((first, second)),
        _ => unreachable!("the results keep their order"),
    }
}

/// As `parallel_map`, on at most this many threads.
pub fn parallel_map_on<T: Sync, R: Send, E: Send>(
    threads: usize,
    items: &[T],
    work: impl Fn(&T) -> Result<R, E> + Sync,
) -> Result<Vec<R>, E> {
    let next = AtomicUsize::new(0);
    let drain = || {
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else { return done };
            let result = work(item).inspect_err(|_| next.store(items.len(), Ordering::Relaxed));
            done.push((index, result));
        }
    };
    let resources = JobThreadsAndStop::current();
    let help = || {
        resources.clone().apply();
        drain()
    };
    let mut done = thread::scope(|scope| {
        let others: Vec<_> = (1..threads.min(items.len())).map(|_| scope.spawn(help)).collect();
        let mut done = drain();
        for other in others {
            done.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        done
    });
    done.sort_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, result)| result).collect()
}

/// Cuts work into even parts: one for each core where each gets `at_least` items, and more where a
/// part would pass `at_most`.
pub fn split_evenly<T>(items: &[T], at_least: usize, at_most: usize) -> Vec<&[T]> {
    let threads = JobThreadsAndStop::current().threads;
    let parts = (items.len() / at_least).clamp(1, threads).max(items.len().div_ceil(at_most));
    items.chunks(items.len().div_ceil(parts).max(1)).collect()
}
