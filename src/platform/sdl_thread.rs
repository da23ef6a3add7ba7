//! For tests. SDL can be started on only one thread of a process, so those that need it take turns there.

use std::panic;
use std::sync::LazyLock;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use sdl2::Sdl;

/// It is no measure of speed: it only ends a hang.
const LONGEST_WAIT: Duration = Duration::from_secs(120);

type Job = Box<dyn FnOnce() + Send>;

static JOBS: LazyLock<Sender<Job>> = LazyLock::new(|| {
    let (jobs, queue) = mpsc::channel::<Job>();
    thread::spawn(move || queue.into_iter().for_each(|job| job()));
    jobs
});

/// Starts SDL for `test`, and fails if that does.
pub fn with_sdl(test: fn(&Sdl)) {
    if let Ok(version) = std::env::var("BOXSHIFT_EXPECTED_SDL") {
        assert_eq!(sdl2::version::version().to_string(), version);
    }
    let (done, outcome) = mpsc::channel();
    let job = move || done.send(panic::catch_unwind(|| test(&sdl2::init().unwrap()))).unwrap();
    JOBS.send(Box::new(job)).unwrap();
    let outcome = outcome.recv_timeout(LONGEST_WAIT).expect("the thread of SDL hangs");
    outcome.unwrap_or_else(|failure| panic::resume_unwind(failure));
}
