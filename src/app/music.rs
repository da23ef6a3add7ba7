//! Which tune belongs to what the window shows, and whether it is to be heard.

use std::time::Duration;

use super::context::Context;
use super::{Moment, PageName};
use crate::game::{Place, Volume};
use crate::rules::Danger;

/// The music fades out when there has been no input for this long.
const UNATTENDED: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    Menu,
    Of(Place),
}

/// All that the front end needs to know to make sound, apart from the effects themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Music {
    /// The effects are in its key, also while it is not heard.
    pub tune: Tune,
    /// Of the tune. It is off whenever the tune is not to be heard.
    pub volume: Volume,
    pub effects_volume: Volume,
    /// The tune grows urgent with it.
    pub danger: Danger,
}

impl Music {
    /// `first_page` is the lowest of the pages that are open.
    pub fn wanted(context: &Context, first_page: Option<PageName>) -> Self {
        let (options, session) = (context.options(), &context.session);
        let is_in_menu = first_page == Some(PageName::Menu);
        let tide = session.board().as_tide().filter(|tide| !is_in_menu && !tide.has_overflowed());
        Self {
            tune: if is_in_menu { Tune::Menu } else { Tune::Of(session.behavior().place(session)) },
            volume: if plays_until(context).is_some() { options.music_volume } else { Volume::OFF },
            effects_volume: options.effects_volume,
            danger: tide.map_or(Danger::None, |tide| tide.sight().danger()),
        }
    }
}

/// When the music will fade out by itself, if it is playing.
pub fn plays_until(context: &Context) -> Option<Moment> {
    let options = context.options();
    let is_wanted = options.sound && options.music_volume > Volume::OFF && context.has_focus;
    Some(context.last_input? + UNATTENDED).filter(|&end| is_wanted && context.now < end)
}
