//! The player's options.

use super::Difficulty;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub sound: bool,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    /// Of new runs. A run keeps the one that it started with.
    pub difficulty: Difficulty,
}

impl Default for Options {
    fn default() -> Self {
        Self { sound: true, reduced_motion: false, high_contrast: false, difficulty: Difficulty::Normal }
    }
}

/// One of the [`Options`], with a value for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Sound(bool),
    ReducedMotion(bool),
    HighContrast(bool),
    Difficulty(Difficulty),
}

impl Options {
    #[must_use]
    pub fn with(self, setting: Setting) -> Self {
        match setting {
            Setting::Sound(sound) => Self { sound, ..self },
            Setting::ReducedMotion(reduced_motion) => Self { reduced_motion, ..self },
            Setting::HighContrast(high_contrast) => Self { high_contrast, ..self },
            Setting::Difficulty(difficulty) => Self { difficulty, ..self },
        }
    }
}
