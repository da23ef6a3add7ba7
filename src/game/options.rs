//! The player's options.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub sound: bool,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    pub fair_deals: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { sound: true, reduced_motion: false, high_contrast: false, fair_deals: true }
    }
}

/// One of the [`Options`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Sound,
    ReducedMotion,
    HighContrast,
    FairDeals,
}

impl Options {
    pub fn toggle(&mut self, setting: Setting) {
        let option = match setting {
            Setting::Sound => &mut self.sound,
            Setting::ReducedMotion => &mut self.reduced_motion,
            Setting::HighContrast => &mut self.high_contrast,
            Setting::FairDeals => &mut self.fair_deals,
        };
        *option = !*option;
    }
}
