//! The sound thread. It keeps the device open only while there is something to hear, since an open one
//! costs CPU even in silence.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::device::{Device, Driver, Gone, Source};
use crate::app::{Music, Sound};
use crate::platform::mailbox::{Mail, Mailbox};
use crate::platform::quiet::Quiet;
use crate::text::{self, Part, Text};

/// How long the device stays open in silence. That is longer than most pauses between two moves.
const LINGER: Duration = Duration::from_secs(2);
/// How often an open device is checked for silence and for loss.
const CHECK_EVERY: Duration = Duration::from_millis(250);
/// After a failure, the device is left alone for this long.
const RETRY_AFTER: Duration = Duration::from_secs(3);
/// A device that has failed must play for this long to count as working, or one that opens and is lost
/// at once would bring two notices with every try.
const PROVEN_AFTER: Duration = Duration::from_secs(1);

pub struct Request {
    pub music: Music,
    pub sound: Option<Sound>,
}

/// The speaker has gone, so the thread is to end.
struct Ended;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Health {
    Untried,
    Working,
    Failed(Instant),
}

pub struct Player {
    queue: Receiver<Request>,
    source: Source,
    driver: Option<Driver>,
    health: Health,
    mailbox: Mailbox,
}

impl Player {
    pub fn new(queue: Receiver<Request>, mailbox: Mailbox) -> Self {
        Self { queue, source: Source::default(), driver: None, health: Health::Untried, mailbox }
    }

    pub fn run(mut self, tries_at_once: bool) {
        if tries_at_once {
            self.open();
        }
        while self.take_turn().is_ok() {}
    }

    /// Waits until there is something to hear, and plays until there is not.
    fn take_turn(&mut self) -> Result<(), Ended> {
        let is_silent = self.source.lock().is_silent();
        let first = self.receive(if is_silent { Duration::MAX } else { self.time_to_retry() })?;
        let first = first.and_then(|request| self.set_music(request));
        let is_wanted = first.is_some() || !self.source.lock().is_silent();
        if !is_wanted || !self.time_to_retry().is_zero() {
            return Ok(());
        }
        let device = self.open();
        let later = self.queue.try_iter().filter_map(|request| self.set_music(request));
        let sounds: Vec<_> = first.into_iter().chain(later).collect();
        let Some(device) = device else { return Ok(()) };
        // Of the sounds that came while the device was opening, only the last two are still news.
        sounds.iter().rev().take(2).for_each(|&sound| self.source.lock().play(sound));
        self.play_until_idle(device)
    }

    fn play_until_idle(&mut self, device: Device) -> Result<(), Ended> {
        let (opened, mut last_heard) = (Instant::now(), Instant::now());
        while last_heard.elapsed() < LINGER {
            match self.driver.as_mut().map(Driver::gone).filter(|_| !device.is_lost()) {
                Some(Gone::Nothing) => {}
                // It may be the one in use. Starting again either finds another, or fails and says why.
                Some(Gone::Part) => {
                    drop(device);
                    self.driver = None;
                    break;
                }
                Some(Gone::All) | None => {
                    drop(device);
                    self.fail(text::sound_was_lost());
                    break;
                }
            }
            if opened.elapsed() > PROVEN_AFTER {
                self.succeed();
            }
            if let Some(sound) = self.receive(CHECK_EVERY)?.and_then(|request| self.set_music(request)) {
                self.source.lock().play(sound);
                last_heard = Instant::now();
            } else if !self.source.lock().is_silent() {
                last_heard = Instant::now();
            }
        }
        Ok(())
    }

    fn receive(&self, timeout: Duration) -> Result<Option<Request>, Ended> {
        match self.queue.recv_timeout(timeout) {
            Ok(request) => Ok(Some(request)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(Ended),
        }
    }

    /// Returns the request's sound, which is worth playing only if a device is open.
    fn set_music(&self, request: Request) -> Option<Sound> {
        self.source.lock().set(request.music);
        request.sound
    }

    fn time_to_retry(&self) -> Duration {
        match self.health {
            Health::Failed(when) => RETRY_AFTER.saturating_sub(when.elapsed()),
            Health::Untried | Health::Working => Duration::ZERO,
        }
    }

    fn open(&mut self) -> Option<Device> {
        let quiet = Quiet::begin();
        let driver = self.driver.take().map_or_else(|| Driver::start(&self.mailbox), Ok);
        let opened = driver.and_then(|driver| Ok((driver.open(&self.source)?, driver)));
        drop(quiet);
        let (device, driver) = opened.map_err(|cause| self.fail(Text::quote(cause))).ok()?;
        self.driver = Some(driver);
        if self.health == Health::Untried {
            self.succeed();
        }
        Some(device)
    }

    fn succeed(&mut self) {
        if let Some(driver) = self.driver.as_ref().filter(|_| self.health != Health::Working) {
            self.health = Health::Working;
            self.mailbox.post(Mail::Found((Part::Sound, Ok(Text::quote(driver.name())))));
        }
    }

    fn fail(&mut self, cause: Text) {
        // The sound server may have gone too, so the next try starts from the beginning.
        self.driver = None;
        self.source.lock().interrupt();
        if !matches!(std::mem::replace(&mut self.health, Health::Failed(Instant::now())), Health::Failed(_)) {
            self.mailbox.post(Mail::Found((Part::Sound, Err(cause))));
        }
    }
}
