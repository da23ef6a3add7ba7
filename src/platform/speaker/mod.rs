//! Plays sounds, on a thread of its own because a device can take a second to open or close.
//!
//! The device is open only around sounds, since an open one costs CPU even in silence.

mod device;

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::quiet::Quiet;
use crate::app::Sound;
use crate::sound::Mix;
use crate::text::{self, Text};
use device::{Device, Driver};

/// Longer than every sound, and than most pauses between two moves.
const LINGER: Duration = Duration::from_secs(2);
/// How often an open device is fed, and how many samples it is kept ahead by.
const FEED_EVERY: Duration = Duration::from_millis(5);
const SAMPLES_AHEAD: usize = 1024;
/// After a failure, sounds are skipped for this long before the device is tried again.
const RETRY_AFTER: Duration = Duration::from_secs(3);
const LONGEST_FINISH: Duration = Duration::from_millis(200);

pub struct Speaker {
    sounds: Sender<Sound>,
    /// It closes when the thread has let go of SDL.
    ended: Receiver<()>,
}

impl Speaker {
    /// `report` hears the driver's name, or why there is no sound, each time that a device is opened.
    /// With `tries_at_once` the first time is now. From here on no other part of SDL may start or end,
    /// until [`finish`](Self::finish) says so.
    pub fn start(
        tries_at_once: bool,
        report: impl Fn(Result<Text, Text>) + Send + 'static,
    ) -> io::Result<Self> {
        let ((sounds, queue), (end, ended)) = (mpsc::channel(), mpsc::channel());
        let run = move || {
            let mut player = Player { queue, driver: None, failed: None, report: Box::new(report) };
            if tries_at_once {
                player.open();
            }
            player.run();
            drop((player, end));
        };
        thread::Builder::new().name("sound".to_owned()).spawn(run).map(|_| Self { sounds, ended })
    }

    pub fn play(&self, sound: Sound) {
        let _ = self.sounds.send(sound);
    }

    /// Returns whether the thread has let go of SDL in time. A slow device must not hold up the exit.
    pub fn finish(self) -> bool {
        drop(self.sounds);
        self.ended.recv_timeout(LONGEST_FINISH) == Err(RecvTimeoutError::Disconnected)
    }
}

struct Player {
    queue: Receiver<Sound>,
    driver: Option<Driver>,
    failed: Option<Instant>,
    report: Box<dyn Fn(Result<Text, Text>)>,
}

impl Player {
    fn run(&mut self) {
        while let Ok(sound) = self.queue.recv() {
            if self.failed.is_none_or(|failed| failed.elapsed() > RETRY_AFTER)
                && let Some(device) = self.open()
                && !self.play_until_idle(device, sound)
            {
                // The sound server may have gone too, so the next try starts from the beginning.
                self.driver = None;
                (self.report)(Err(text::sound_was_lost()));
            }
        }
    }

    fn open(&mut self) -> Option<Device> {
        let quiet = Quiet::begin();
        let driver = self.driver.take().map_or_else(Driver::start, Ok);
        let opened = driver.and_then(|driver| Ok((driver.open()?, driver)));
        drop(quiet);
        self.failed = opened.is_err().then(Instant::now);
        (self.report)(opened.as_ref().map(|(_, driver)| Text::quote(driver.name())).map_err(Text::quote));
        let (device, driver) = opened.ok()?;
        self.driver = Some(driver);
        Some(device)
    }

    /// Returns `false` if the device was lost.
    fn play_until_idle(&self, device: Device, first: Sound) -> bool {
        let (mut mix, mut last_sound) = (Mix::default(), Instant::now());
        // Of the sounds that came while the device was opening, only the last two are still news.
        let waiting: Vec<_> = [first].into_iter().chain(self.queue.try_iter()).collect();
        waiting.iter().rev().take(2).for_each(|&sound| mix.add(sound));
        while last_sound.elapsed() < LINGER && !device.is_lost() {
            let mut samples = vec![0.0; SAMPLES_AHEAD.saturating_sub(device.samples_waiting())];
            mix.take(&mut samples);
            device.add(&samples);
            match self.queue.recv_timeout(FEED_EVERY) {
                Ok(sound) => {
                    mix.add(sound);
                    last_sound = Instant::now();
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        !device.is_lost()
    }
}
