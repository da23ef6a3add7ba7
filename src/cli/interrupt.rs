//! Lets a search end with its best line when Ctrl+C or SIGTERM arrives.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

pub struct Interrupt {
    /// The signal that has arrived, or 0.
    signal: Arc<AtomicUsize>,
    /// While no search runs, a signal ends the program at once, as it would by default.
    is_idle: Arc<AtomicBool>,
}

impl Interrupt {
    /// If the system refuses a handler, that signal keeps its default.
    pub fn watch() -> Self {
        let interrupt = Self { signal: Arc::default(), is_idle: Arc::new(AtomicBool::new(true)) };
        for signal in [SIGINT, SIGTERM] {
            let _ = flag::register_conditional_default(signal, Arc::clone(&interrupt.is_idle))
                .and_then(|_| flag::register_usize(signal, Arc::clone(&interrupt.signal), signal as usize))
                // A second signal does not wait, in case the output is blocked.
                .and_then(|_| flag::register(signal, Arc::clone(&interrupt.is_idle)));
        }
        interrupt
    }

    pub fn has_arrived(&self) -> bool {
        self.signal.load(Ordering::Relaxed) != 0
    }

    /// Runs `work` to its end, and only then ends the program if a signal has arrived.
    pub fn hold_off<T>(&self, work: impl FnOnce() -> T) -> T {
        self.is_idle.store(false, Ordering::SeqCst);
        let result = work();
        self.is_idle.store(true, Ordering::SeqCst);
        if self.has_arrived() {
            let _ = low_level::emulate_default_handler(self.signal.load(Ordering::Relaxed) as i32);
        }
        result
    }
}
