//! The scenery of the places in `assets/places`. `docs/places.md` describes their files.

mod brush;
mod canvas;
mod script;
mod slices;
#[cfg(test)]
mod tests;

use std::sync::{Mutex, PoisonError};

use super::Rgb;
use super::painter::Painter;
use super::sprite::Sprite;
use crate::app::Area;
use crate::game::Place;
use canvas::Canvas;

/// Each file's name and text, in the order of the names. `build.rs` lists them.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/places.rs"));

/// What scenery fades to, and all that shows of a file with a mistake in it.
const DARK: Rgb = Rgb(20, 17, 34);

/// Its top left pixel is drawn as `pixel`. `light` is its brightness in percent.
pub fn draw(painter: &mut Painter, place: Place, pixel: Area, light: u16) {
    static CACHE: Mutex<Cache> = Mutex::new(Cache(Vec::new()));
    let (name, file) = place.pick(FILES).copied().unwrap_or_default();
    let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    for (left, sprite) in cache.slices(name, file, light.min(100)) {
        painter.sprite(sprite, pixel.moved(left * pixel.width, 0), DARK);
    }
}

/// The pictures that were drawn last, the latest at the end. Frames that share sprites are quick to compare.
struct Cache(Vec<Picture>);

struct Picture {
    name: &'static str,
    light: u16,
    slices: Vec<(i32, Sprite)>,
}

impl Cache {
    /// Enough for a small picture of every place, over two places that slide by.
    const SIZE: usize = FILES.len() + 2;

    fn slices(&mut self, name: &'static str, file: &str, light: u16) -> &[(i32, Sprite)] {
        let Self(pictures) = self;
        let picture = match pictures.iter().position(|old| (old.name, old.light) == (name, light)) {
            Some(index) => pictures.remove(index),
            None => {
                let canvas = script::paint(file).unwrap_or_else(|_| Canvas::default());
                Picture { name, light, slices: slices::cut(&canvas, light) }
            }
        };
        if pictures.len() == Self::SIZE {
            pictures.remove(0);
        }
        pictures.push(picture);
        &pictures[pictures.len() - 1].slices
    }
}
