//! The files of `assets/tunes`, and which of them a tune is.

use crate::app::Tune;

/// Each file's name and text. `build.rs` lists them, sorted by name.
pub const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/tunes.rs"));
const MENU: &str = "menu.txt";

/// Every file but the menu's belongs to a place.
pub fn text_of(tune: Tune) -> Option<&'static str> {
    let (menu, places): (Vec<_>, Vec<_>) = FILES.iter().copied().partition(|&(name, _)| name == MENU);
    let file = match tune {
        Tune::Menu => menu.first(),
        Tune::Of(place) => place.pick(&places),
    };
    file.map(|&(_, text)| text)
}
