//! Writes saves on a thread of its own, so that a slow disk never holds up a frame.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use super::Store;
use crate::game::Profile;
use crate::text::{self, Text};

/// Holds only the newest profile, so a disk that falls behind skips the states in between.
#[derive(Clone, Default)]
struct Latest(Arc<Mutex<Option<Profile>>>);

impl Latest {
    fn with<T>(&self, use_it: impl FnOnce(&mut Option<Profile>) -> T) -> T {
        use_it(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

pub struct Saver {
    latest: Latest,
    /// Wakes the thread for a new profile.
    wake: Sender<()>,
    /// It ends by giving back the store, and how its last write went.
    thread: JoinHandle<(Store, Result<(), Text>)>,
}

impl Saver {
    /// `report` hears of each write that goes otherwise than the one before, which was `last`.
    pub fn start(
        mut store: Store,
        mut last: Result<(), Text>,
        report: impl Fn(Result<(), Text>) + Send + 'static,
    ) -> io::Result<Self> {
        let (wake, wakes) = mpsc::channel();
        let latest = Latest::default();
        let inbox = latest.clone();
        let thread = thread::Builder::new().name("saver".to_owned()).spawn(move || {
            for profile in wakes.iter().filter_map(|()| inbox.with(Option::take)) {
                let saved = store.save(&profile, || inbox.with(|next| next.is_some()));
                if saved != last {
                    report(saved.clone());
                    last = saved;
                }
            }
            (store, last)
        })?;
        Ok(Self { latest, wake, thread })
    }

    pub fn save(&self, profile: Profile) {
        self.latest.with(|next| next.replace(profile));
        let _ = self.wake.send(());
    }

    /// Waits for the last write. If that has failed its cause may be gone by now, so `profile` is tried again.
    pub fn finish(self, profile: &Profile) -> Result<(), Text> {
        drop(self.wake);
        let (mut store, last) = self.thread.join().map_err(|_| text::console::saver_panicked())?;
        last.or_else(|_| store.save(profile, || false))
    }
}
