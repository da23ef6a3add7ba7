//! The small pictures that stand for words.

use std::sync::LazyLock;

use super::Rgb;
use super::painter::Painter;
use super::sprite::Sprite;
use crate::app::Area;
use crate::app::scene::{ICON_SIDE, Icon};

/// In the order of [`Icon`].
#[rustfmt::skip]
static ICONS: LazyLock<[Sprite; 7]> = LazyLock::new(|| Sprite::sheet(&[
    "    #       #####       #         #                                  ",
    "    #      ##   ##     ##         ##                     ##  ##   ## ",
    "   ###     ##   ##    ###         ###                   ###  ### ### ",
    "######### #########  ######## ########     ###         ###    #####  ",
    " #######  ######### ######### #########    ###    ##  ###      ###   ",
    "  #####   #### ####  ######## ########     ###    ######      #####  ",
    "  #####   #### ####   ###         ###              ####      ### ### ",
    " ### ###  #########    ##         ##                ##       ##   ## ",
    " ##   ##  #########     #         #                                  ",
]));

impl Painter<'_> {
    /// As large as fits in whole pixels, which in too small an area is not at all.
    pub fn icon(&mut self, icon: Icon, area: Area, color: Rgb) {
        let scale = area.width.min(area.height) / ICON_SIDE;
        let place = area.centered(scale * ICON_SIDE, scale * ICON_SIDE);
        self.sprite(&ICONS[icon as usize], Area::new(place.x, place.y, scale, scale), color);
    }
}
