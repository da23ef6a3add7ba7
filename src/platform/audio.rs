//! Plays sounds. The device is open only around them, since an open one costs CPU even in silence.

use std::time::{Duration, Instant};

use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired};
use sdl2::{AudioSubsystem, Sdl};

use super::synth::{Mix, SAMPLE_RATE, synthesize};
use crate::app::Sound;

/// Longer than every sound, and than most pauses between two moves.
const LINGER: Duration = Duration::from_secs(2);

impl AudioCallback for Mix {
    type Channel = f32;

    fn callback(&mut self, out: &mut [f32]) {
        self.take(out);
    }
}

pub struct Speaker {
    subsystem: AudioSubsystem,
    /// The open device, and when to close it.
    device: Option<(AudioDevice<Mix>, Instant)>,
}

impl Speaker {
    /// Audio can start and still have no device to open, so this tries one.
    pub fn start(sdl: &Sdl) -> Result<Self, String> {
        let mut speaker = Self { subsystem: sdl.audio()?, device: None };
        speaker.device = Some((speaker.open()?, Instant::now()));
        Ok(speaker)
    }

    pub fn driver(&self) -> &'static str {
        self.subsystem.current_audio_driver()
    }

    fn open(&self) -> Result<AudioDevice<Mix>, String> {
        let spec = AudioSpecDesired { freq: Some(SAMPLE_RATE as i32), channels: Some(1), samples: Some(512) };
        self.subsystem.open_playback(None, &spec, |_| Mix::default())
    }

    pub fn play(&mut self, sound: Sound) -> Result<(), String> {
        let mut device = match self.device.take() {
            Some((device, _)) => device,
            None => self.open()?,
        };
        let samples = synthesize(sound);
        device.lock().add(&samples);
        device.resume();
        self.device = Some((device, Instant::now() + LINGER));
        Ok(())
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.device.as_ref().map(|&(_, closes)| closes)
    }

    pub fn close_if_idle(&mut self, now: Instant) {
        self.device.take_if(|(_, closes)| *closes <= now);
    }
}
