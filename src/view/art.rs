//! The sprites of `assets/art`, by their names.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Rgb;
use super::palette::WHITE;
use super::sheet::Sheet;
use super::sprite::Sprite;
use crate::app::Area;

pub const WINDOW_ICON: Area = Area::new(0, 0, 64, 64);

/// Each file's name and text. `build.rs` lists them.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/art.rs"));

/// A file with a mistake in it is left out. The tests find those.
static SPRITES: LazyLock<HashMap<&str, Sprite>> = LazyLock::new(|| {
    FILES.iter().filter_map(|(_, file)| Sheet::read(file).ok()).flat_map(|sheet| sheet.sprites).collect()
});

/// The case of `name` does not matter. A sprite that no file has is empty.
pub fn sprite(name: &str) -> Sprite {
    let name = &*name.to_lowercase();
    debug_assert!(SPRITES.contains_key(name), "assets/art has no sprite named {name}");
    SPRITES.get(name).cloned().unwrap_or_default()
}

/// The rectangles of the window's icon. What they leave free is clear.
pub fn window_icon() -> Vec<(Rgb, Area)> {
    let icon = sprite("icon");
    let scale = WINDOW_ICON.width / icon.width().max(1);
    icon.parts(Area::new(0, 0, scale, scale), WHITE.into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_reads_and_no_two_name_the_same_sprite() {
        let mut names = std::collections::HashSet::new();
        for (name, file) in FILES {
            let sheet = Sheet::read(file).unwrap_or_else(|mistake| panic!("assets/art/{name}: {mistake:?}"));
            let stray = sheet.instructions.first().map(|instruction| instruction.line);
            assert_eq!(stray, None, "assets/art/{name}: this line is neither a color nor a part of a sprite");
            sheet
                .sprites
                .into_keys()
                .for_each(|sprite| assert!(names.insert(sprite), "{sprite} is there twice"));
        }
    }
}
