//! Writes saves on a thread of its own, so that a slow disk never holds up a frame.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use super::Store;
use crate::game::Game;

/// Holds only the newest game, so a disk that falls behind skips the states in between.
#[derive(Clone, Default)]
struct Latest(Arc<Mutex<Option<Game>>>);

impl Latest {
    fn with<T>(&self, use_it: impl FnOnce(&mut Option<Game>) -> T) -> T {
        use_it(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

pub struct Saver {
    latest: Latest,
    /// The channel that wakes the thread for a new game, and that thread.
    running: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Saver {
    /// `report` hears of each write that goes otherwise than the one before, which was `last`.
    pub fn start(
        mut store: Store,
        mut last: Result<(), String>,
        report: impl Fn(Result<(), String>) + Send + 'static,
    ) -> io::Result<Self> {
        let (wake, wakes) = mpsc::channel();
        let latest = Latest::default();
        let inbox = latest.clone();
        let thread = thread::Builder::new().name("saver".to_owned()).spawn(move || {
            for game in wakes.iter().filter_map(|()| inbox.with(Option::take)) {
                let saved = store.save(&game, || inbox.with(|next| next.is_some()));
                if saved != last {
                    report(saved.clone());
                    last = saved;
                }
            }
        })?;
        Ok(Self { latest, running: Some((wake, thread)) })
    }

    pub fn save(&self, game: Game) {
        self.latest.with(|next| next.replace(game));
        if let Some((wake, _)) = &self.running {
            let _ = wake.send(());
        }
    }
}

impl Drop for Saver {
    /// Waits for the last write.
    fn drop(&mut self) {
        if let Some((wake, thread)) = self.running.take() {
            drop(wake);
            let _ = thread.join();
        }
    }
}
