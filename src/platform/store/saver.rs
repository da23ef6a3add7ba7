//! Writes saves on a thread of its own, so that a slow disk never holds up a frame.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use super::Store;
use crate::game::Game;

/// Holds only the newest game, so a disk that falls behind skips the states in between.
#[derive(Clone, Default)]
struct Tray(Arc<Mutex<Option<Game>>>);

impl Tray {
    fn with<T>(&self, use_it: impl FnOnce(&mut Option<Game>) -> T) -> T {
        use_it(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

pub struct Saver {
    tray: Tray,
    /// The bell that says there is something in the tray, and the thread that hears it.
    running: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Saver {
    /// `report` hears of each write that goes otherwise than the one before, which was `last`.
    pub fn start(
        mut store: Store,
        mut last: Result<(), String>,
        report: impl Fn(Result<(), String>) + Send + 'static,
    ) -> io::Result<Self> {
        let (bell, rings) = mpsc::channel();
        let tray = Tray::default();
        let inbox = tray.clone();
        let thread = thread::Builder::new().name("saver".to_owned()).spawn(move || {
            for game in rings.iter().filter_map(|()| inbox.with(Option::take)) {
                let saved = store.save(&game, || inbox.with(|next| next.is_some()));
                if saved != last {
                    report(saved.clone());
                    last = saved;
                }
            }
        })?;
        Ok(Self { tray, running: Some((bell, thread)) })
    }

    pub fn save(&self, game: Game) {
        self.tray.with(|next| next.replace(game));
        if let Some((bell, _)) = &self.running {
            let _ = bell.send(());
        }
    }
}

impl Drop for Saver {
    /// Waits for the last write.
    fn drop(&mut self) {
        if let Some((bell, thread)) = self.running.take() {
            drop(bell);
            let _ = thread.join();
        }
    }
}
