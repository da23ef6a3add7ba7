//! What the game writes on the console. A closed or paused console is no reason to stop playing, so a
//! thread of its own does the writing.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::LazyLock;
use std::sync::mpsc::{self, Sender, SyncSender};
use std::thread;
use std::time::Duration;

use crate::text::{self, Text};

pub const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), " (built ", env!("BOXSHIFT_BUILD_DATE"), ")");

/// While the console is paused, lines beyond so many are dropped.
const MOST_WAITING: usize = 1000;
const LONGEST_FLUSH: Duration = Duration::from_millis(500);

enum Job {
    Output(Text),
    Error(Text),
    /// Answers when all before it is written.
    Flush(Sender<()>),
}

static JOBS: LazyLock<SyncSender<Job>> = LazyLock::new(|| {
    let (jobs, queue) = mpsc::sync_channel(MOST_WAITING);
    let write = |job| match job {
        Job::Output(line) => _ = writeln!(io::stdout(), "{line}"),
        Job::Error(line) => write_error(line),
        Job::Flush(done) => _ = done.send(()),
    };
    // Without a thread the queue is closed, and the game plays on in silence.
    let _ =
        thread::Builder::new().name("console".to_owned()).spawn(move || queue.into_iter().for_each(write));
    jobs
});

pub fn say(line: Text) {
    let _ = JOBS.try_send(Job::Output(line));
}

pub fn warn(line: Text) {
    let _ = JOBS.try_send(Job::Error(line));
}

/// Waits until all is written, but not for long.
pub fn flush() {
    let (done, wait) = mpsc::channel();
    let _ = JOBS.try_send(Job::Flush(done));
    let _ = wait.recv_timeout(LONGEST_FLUSH);
}

/// Writes at once, and so may block. It is for when there is no window to keep alive.
pub fn write_error(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Windows closes the console of a program that was started with a double click.
pub fn stays_in_view() -> bool {
    io::stderr().is_terminal() && !cfg!(windows)
}

pub fn identify() {
    let (sdl, sdl_ttf) =
        (text::plain(sdl2::version::version()), text::plain(sdl2::ttf::get_linked_version()));
    say(text::console::identification(
        VERSION,
        env!("CARGO_PKG_DESCRIPTION"),
        env!("CARGO_PKG_AUTHORS"),
        sdl,
        sdl_ttf,
    ));
}
