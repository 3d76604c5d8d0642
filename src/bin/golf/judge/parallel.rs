//! Work shared among threads.

use crate::cli::Result;
use std::{sync::Mutex, thread};

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Hands out the items in order, and gathers what `work` finds, in any order.
pub fn in_parallel<'a, T: Sync, U: Send>(
    items: &'a [T],
    threads: usize,
    work: impl Fn(usize, &'a T) -> Result<Option<U>> + Sync,
) -> Result<Vec<U>> {
    let queue = Mutex::new(items.iter().enumerate());
    let next = || queue.lock().expect("no thread panics").next();
    let worker = || -> Result<Vec<U>> {
        std::iter::from_fn(next).filter_map(|(i, item)| work(i, item).transpose()).collect()
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(worker)).collect();
        let mut found: Vec<U> = Vec::new();
        for worker in workers {
            found.extend(worker.join().expect("no thread panics")?);
        }
        Ok(found)
    })
}
