//! The small pictures that stand for words.

use super::painter::Painter;
use super::{Rgb, art};
use crate::app::Area;
use crate::app::scene::{ICON_SIDE, Icon};

fn name(icon: Icon) -> &'static str {
    match icon {
        Icon::Star => "star",
        Icon::Lock => "lock",
        Icon::Left => "left",
        Icon::Right => "right",
        Icon::Dot => "dot",
        Icon::Check => "check",
        Icon::Cross => "cross",
    }
}

impl Painter<'_> {
    /// As large as fits in whole pixels, which in too small an area is not at all.
    pub fn icon(&mut self, icon: Icon, area: Area, color: Rgb) {
        let scale = area.width.min(area.height) / ICON_SIDE;
        let place = area.centered(scale * ICON_SIDE, scale * ICON_SIDE);
        self.sprite(&art::sprite(name(icon)), Area::new(place.x, place.y, scale, scale), color);
    }
}
