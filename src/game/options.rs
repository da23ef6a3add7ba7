//! The player's options.

use super::Difficulty;
use crate::text::Language;

/// How loud something is, in steps from off to full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Volume(u8);

impl Volume {
    pub const OFF: Self = Self(0);
    pub const FULL: Self = Self(5);

    pub fn clamped(steps: u8) -> Self {
        Self(steps).min(Self::FULL)
    }

    pub fn steps(self) -> u8 {
        self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// Without it nothing is heard, whatever the volumes are.
    pub sound: bool,
    pub effects_volume: Volume,
    pub music_volume: Volume,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    /// Of new runs. A run keeps the one that it started with.
    pub difficulty: Difficulty,
    /// `None` follows the system.
    pub language: Option<Language>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            sound: true,
            effects_volume: Volume(4),
            music_volume: Volume(3),
            reduced_motion: false,
            high_contrast: false,
            difficulty: Difficulty::Normal,
            language: None,
        }
    }
}

/// One of the [`Options`], with a value for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Sound(bool),
    EffectsVolume(Volume),
    MusicVolume(Volume),
    ReducedMotion(bool),
    HighContrast(bool),
    Difficulty(Difficulty),
    Language(Option<Language>),
}

impl Options {
    #[must_use]
    pub fn with(self, setting: Setting) -> Self {
        match setting {
            Setting::Sound(sound) => Self { sound, ..self },
            Setting::EffectsVolume(effects_volume) => Self { effects_volume, ..self },
            Setting::MusicVolume(music_volume) => Self { music_volume, ..self },
            Setting::ReducedMotion(reduced_motion) => Self { reduced_motion, ..self },
            Setting::HighContrast(high_contrast) => Self { high_contrast, ..self },
            Setting::Difficulty(difficulty) => Self { difficulty, ..self },
            Setting::Language(language) => Self { language, ..self },
        }
    }
}
