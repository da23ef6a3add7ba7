//! Splits a list of tasks over threads.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

/// Starts a thread for each of `workers`, which runs `work` with it. They take the tasks from one queue, so a
/// slow thread holds up no other, and if the system refuses to start one, the others do its tasks.
/// Every second worker takes them from the far end, so that it meets about the same ones each time.
pub fn share<W: Send, T>(
    workers: &mut [W],
    tasks: impl DoubleEndedIterator<Item = T> + Send,
    work: impl Fn(&mut W, &mut dyn Iterator<Item = T>) + Sync,
) {
    let tasks = Mutex::new(tasks);
    let run = |(number, worker): (usize, &mut W)| {
        let take = || if number % 2 == 0 { lock(&tasks).next() } else { lock(&tasks).next_back() };
        work(worker, &mut std::iter::from_fn(take));
    };
    let jobs = Mutex::new(workers.iter_mut().enumerate());
    let count = lock(&jobs).len();
    at_once(count, &|| {
        let worker = lock(&jobs).next();
        worker.map(run);
    });
}

/// It is not generic, so that the code for starting threads is compiled only once.
fn at_once(threads: usize, job: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        for _ in 1..threads {
            let _ = thread::Builder::new().spawn_scoped(scope, job);
        }
        job();
    });
}

/// A thread's panic is passed on when the threads are joined, so the others need not mind it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
