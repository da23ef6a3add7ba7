//! Plays music and effects, on a thread of its own because a device can take a second to open or close.

mod device;
mod player;

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::mailbox::Mailbox;
use crate::app::{Music, Sound};
use crate::game::Volume;
use player::{Player, Request};

const LONGEST_FINISH: Duration = Duration::from_millis(200);

pub struct Speaker {
    requests: Sender<Request>,
    /// Whether the thread was last told to play a tune.
    is_music_on: bool,
    /// It closes when the thread has let go of SDL.
    ended: Receiver<()>,
}

impl Speaker {
    /// The loop hears the driver's name, or why there is no sound, when a device is first tried and each
    /// time that it stops or starts working. With `tries_at_once` the first time is now. From here on no
    /// other part of SDL may start or end, until [`finish`](Self::finish) says so.
    pub fn start(tries_at_once: bool, mailbox: Mailbox) -> io::Result<Self> {
        let ((requests, queue), (end, ended)) = (mpsc::channel(), mpsc::channel());
        let run = move || {
            Player::new(queue, mailbox).run(tries_at_once);
            drop(end);
        };
        thread::Builder::new().name("sound".to_owned()).spawn(run)?;
        Ok(Self { requests, is_music_on: false, ended })
    }

    /// Changes to `music`, and plays `sound` in its key. The thread is woken only if that can be heard.
    pub fn play(&mut self, music: Music, sound: Option<Sound>) {
        let sound = sound.filter(|_| music.effects_volume > Volume::OFF);
        let was_music_on = std::mem::replace(&mut self.is_music_on, music.volume > Volume::OFF);
        if sound.is_some() || was_music_on || self.is_music_on {
            let _ = self.requests.send(Request { music, sound });
        }
    }

    /// Returns whether the thread has let go of SDL in time. A slow device must not hold up the exit.
    pub fn finish(self) -> bool {
        drop(self.requests);
        self.ended.recv_timeout(LONGEST_FINISH) == Err(RecvTimeoutError::Disconnected)
    }
}
