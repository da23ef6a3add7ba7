//! A thread for long work, where the newest job replaces any older one.

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;

use crate::solver::grid::Stop;

pub struct Worker<Job> {
    jobs: Sender<(u64, Job)>,
    /// The number of the only job that is still wanted.
    wanted: Arc<AtomicU64>,
}

impl<Job: Send + 'static> Worker<Job> {
    /// `deliver` gets each job that ran to its end, with the result or, after a panic, `None`.
    pub fn start<Output>(
        name: &str,
        work: impl Fn(&Job, Stop) -> Output + Send + 'static,
        deliver: impl Fn(Job, Option<Output>) + Send + 'static,
    ) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel();
        let worker = Self { jobs, wanted: Arc::default() };
        let wanted = Arc::clone(&worker.wanted);
        thread::Builder::new().name(name.to_owned()).spawn(move || {
            for (number, job) in queue {
                let stop = || {
                    // With few cores, a frame would otherwise wait for the end of this thread's turn.
                    thread::yield_now();
                    wanted.load(Ordering::Relaxed) != number
                };
                if stop() {
                    continue;
                }
                let output = panic::catch_unwind(AssertUnwindSafe(|| work(&job, &stop)));
                if !stop() {
                    deliver(job, output.ok());
                }
            }
        })?;
        Ok(worker)
    }

    pub fn submit(&self, job: Job) {
        // Sending fails only if the thread has ended, which it does after this worker is dropped.
        let _ = self.jobs.send((self.cancel(), job));
    }

    /// Gives up the current job, and returns the number for the next.
    pub fn cancel(&self) -> u64 {
        self.wanted.fetch_add(1, Ordering::Relaxed) + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_reported_and_the_next_job_still_runs() {
        let (results, received) = mpsc::channel();
        let divide = |divisor: &u32, _: Stop| 12 / divisor;
        let worker =
            Worker::start("test", divide, move |job, output| results.send((job, output)).unwrap()).unwrap();
        for (job, output) in [(0, None), (4, Some(3))] {
            worker.submit(job);
            assert_eq!(received.recv(), Ok((job, output)));
        }
    }

    #[test]
    fn a_new_job_stops_the_running_one_whose_result_is_never_delivered() {
        let (events, received) = mpsc::channel();
        let started = events.clone();
        let work = move |&endless: &bool, stop: Stop| {
            started.send("started").unwrap();
            while endless && !stop() {
                thread::yield_now();
            }
        };
        let deliver = move |endless, _| events.send(if endless { "stale" } else { "fresh" }).unwrap();
        let worker = Worker::start("test", work, deliver).unwrap();
        worker.submit(true);
        assert_eq!(received.recv(), Ok("started"));
        worker.submit(false);
        assert_eq!([received.recv(), received.recv()], [Ok("started"), Ok("fresh")]);
    }
}
