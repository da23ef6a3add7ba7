//! One-color pixel art, kept as the rectangles that it is made of.

use crate::app::Area;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sprite(Vec<Area>);

impl Sprite {
    /// Traces a square picture. Runs that continue the row above are merged with it.
    pub fn trace(side: i32, is_set: impl Fn(i32, i32) -> bool) -> Self {
        let mut areas: Vec<Area> = Vec::new();
        for y in 0..side {
            let starts = (0..side).filter(|&x| is_set(x, y) && (x == 0 || !is_set(x - 1, y)));
            for x in starts {
                let width = (x..side).take_while(|&x| is_set(x, y)).count() as i32;
                match areas.iter_mut().find(|area| (area.x, area.width, area.bottom()) == (x, width, y)) {
                    Some(above) => above.height += 1,
                    None => areas.push(Area::new(x, y, width, 1)),
                }
            }
        }
        Self(areas)
    }

    /// The square pictures of a sheet, where they stand side by side with a space between them.
    pub fn sheet<const COUNT: usize>(rows: &[&str]) -> [Self; COUNT] {
        let is_set =
            |index, x, y: i32| rows[y as usize].as_bytes()[index * (rows.len() + 1) + x as usize] == b'#';
        std::array::from_fn(|index| Self::trace(rows.len() as i32, |x: i32, y| is_set(index, x, y)))
    }

    /// Its rectangles, with the top left pixel drawn as `pixel`.
    pub fn areas(&self, pixel: Area) -> impl Iterator<Item = Area> {
        self.0.iter().map(move |area| {
            Area::new(
                pixel.x + area.x * pixel.width,
                pixel.y + area.y * pixel.height,
                area.width * pixel.width,
                area.height * pixel.height,
            )
        })
    }
}
