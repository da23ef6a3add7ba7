//! Carries out the instructions in a place's file, from the back of the picture to the front.

use std::ops::RangeInclusive;

use super::brush::Brush;
use super::canvas::{Canvas, GROUND, HEIGHT, WIDTH, between};
use crate::app::{Area, Point};
use crate::view::Rgb;
use crate::view::sheet::{Mistake, Sheet};
use crate::view::sprite::Paint;

/// Each instruction, as a mistake shows it.
const EXAMPLES: [&str; 11] = [
    "sky a 12 b 24 c",
    "ridge a b 0,30 90,22 349,34",
    "fill a 0,42 349,49",
    "shape a 10,40 20,25 30,40",
    "disc a 330,12 6",
    "line a 0,10 20,14 40,10",
    "put tree 20,41 <60,41",
    "scatter star 30 0,0 349,15",
    "reflect 30 40",
    "tint a b c",
    "over a b",
];

/// No sum of such numbers overflows, and no loop over them is long.
const NUMBERS: RangeInclusive<i32> = -999..=999;

pub fn paint(file: &str) -> Result<Canvas, Mistake> {
    let sheet = Sheet::read(file)?;
    let skyline = vec![GROUND; WIDTH as usize];
    let mut script = Script { sheet: &sheet, canvas: Canvas::default(), tint: None, skyline };
    for instruction in &sheet.instructions {
        script.follow(&instruction.words).map_err(|cause| instruction.mistake(cause))?;
    }
    Ok(script.canvas)
}

struct Script<'a> {
    sheet: &'a Sheet<'a>,
    canvas: Canvas,
    /// The colors of `#`, `+` and `-` in sprites.
    tint: Option<[Rgb; 3]>,
    /// For each column, the top row of the last ridge.
    skyline: Vec<i32>,
}

impl Script<'_> {
    fn follow(&mut self, words: &[&str]) -> Result<(), String> {
        match *words {
            ["sky", ref bands @ ..] if bands.len() % 2 == 1 => self.sky(bands)?,
            ["ridge", body, rim, ref tops @ ..] if tops.len() > 1 => self.ridge(body, rim, &points(tops)?)?,
            ["fill", brush, from, to] => self.canvas.fill(&self.brush(brush)?, area(from, to)?),
            ["shape", brush, ref corners @ ..] if corners.len() > 2 => {
                self.canvas.shape(&self.brush(brush)?, &points(corners)?);
            }
            ["disc", brush, center, radius] => {
                self.canvas.disc(&self.brush(brush)?, point(center)?, number(radius, 0..=999)?);
            }
            ["line", brush, ref bends @ ..] if bends.len() > 1 => {
                let brush = self.brush(brush)?;
                points(bends)?.windows(2).for_each(|ends| self.canvas.line(&brush, ends[0], ends[1]));
            }
            ["put", brush, ref spots @ ..] if !spots.is_empty() => self.put(&self.brush(brush)?, spots)?,
            ["scatter", brush, count, from, to] => {
                self.scatter(&self.brush(brush)?, number(count, 0..=999)?, area(from, to)?);
            }
            ["reflect", shore, strength] => {
                self.canvas.reflect(number(shore, 0..=GROUND)?, percent(strength)?)
            }
            ["tint", body, light, shade] => {
                self.tint = Some([self.color(body)?, self.color(light)?, self.color(shade)?]);
            }
            ["over", ref signs @ ..] => {
                self.canvas.over = signs.iter().map(|sign| self.color(sign)).collect::<Result<_, _>>()?;
            }
            _ => return Err(how_to_write(words[0])),
        }
        Ok(())
    }

    /// Colors, with the row where one gives way to the next between them.
    fn sky(&mut self, bands: &[&str]) -> Result<(), String> {
        let mut top = 0;
        for band in bands.chunks(2) {
            let next = band.get(1).map_or(Ok(HEIGHT), |row| number(row, top..=HEIGHT))?;
            self.canvas.band(&self.brush(band[0])?, top, next + 1);
            top = next;
        }
        Ok(())
    }

    /// Rolling land, which is level at each of `tops`.
    fn ridge(&mut self, body: &str, rim: &str, tops: &[Point]) -> Result<(), String> {
        let (body, rim) = (self.brush(body)?, self.brush(rim)?);
        if !tops.is_sorted_by(|left, right| left.x < right.x) {
            return Err("a ridge's points must go from left to right".into());
        }
        for (from, to) in tops.iter().zip(&tops[1..]) {
            for x in from.x.max(0)..=to.x.min(WIDTH - 1) {
                let along = between(0, 100, x - from.x, to.x - from.x);
                let top = between(from.y, to.y, along * along * (300 - 2 * along) / 100, 10_000);
                self.canvas.fill(&body, Area::new(x, top, 1, GROUND - top));
                self.canvas.fill(&rim, Area::new(x, top, 1, 1));
                self.skyline[x as usize] = top;
            }
        }
        Ok(())
    }

    fn put(&mut self, brush: &Brush, spots: &[&str]) -> Result<(), String> {
        for word in spots {
            let spot = word.strip_prefix('<').unwrap_or(word);
            let foot = if spot.contains(',') {
                point(spot)?
            } else {
                let x = number(spot, 0..=WIDTH - 1)?;
                Point::new(x, self.skyline[x as usize])
            };
            self.canvas.stamp(brush, foot, word.starts_with('<'));
        }
        Ok(())
    }

    /// Each copy has a strip of `area` to itself, so that they are spread evenly. The same line always
    /// gives the same spots.
    fn scatter(&mut self, brush: &Brush, count: i32, area: Area) {
        let mut state = (count + 31 * area.x + 977 * area.y + 7919 * area.height).cast_unsigned();
        let mut below = |limit: i32| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (state >> 16).cast_signed() % limit
        };
        for index in 0..count {
            let x = area.x + (index * area.width + below(area.width)) / count;
            self.canvas.stamp(brush, Point::new(x, area.y + below(area.height)), below(2) == 0);
        }
    }

    fn color(&self, sign: &str) -> Result<Rgb, String> {
        match sign.parse().ok().and_then(|sign| self.sheet.paints.get(&sign)) {
            Some(&Paint::Fixed(color)) => Ok(color),
            _ => Err(format!("no color has the sign {sign}")),
        }
    }

    /// A sprite's name or a color's sign, and after a slash its strength.
    fn brush(&self, word: &str) -> Result<Brush, String> {
        let (name, strength) = word.split_once('/').unwrap_or((word, "100"));
        let strength = percent(strength)?;
        let Some(sprite) = self.sheet.sprites.get(name) else {
            let color = self.color(name).map_err(|_| format!("no color or sprite is named {name}"))?;
            return Ok(Brush { width: 1, height: 1, pixels: vec![Some(color)], strength });
        };
        let (width, height) = (sprite.width(), sprite.height());
        let mut pixels = vec![None; (width * height) as usize];
        for &(paint, area) in sprite.areas() {
            let color = match (paint, self.tint) {
                (Paint::Fixed(color), _)
                | (Paint::Tint, Some([color, _, _]))
                | (Paint::Light, Some([_, color, _]))
                | (Paint::Shade, Some([_, _, color])) => color,
                (Paint::Mark | Paint::Eye, _) => {
                    return Err(format!("{name} has = or O, which no place can use"));
                }
                (_, None) => return Err(format!("{name} has #, + or -, so it needs a tint line above")),
            };
            for y in area.y..area.bottom() {
                pixels[(y * width + area.x) as usize..][..area.width as usize].fill(Some(color));
            }
        }
        Ok(Brush { width, height, pixels, strength })
    }
}

fn how_to_write(name: &str) -> String {
    match EXAMPLES.iter().find(|example| example.split(' ').next() == Some(name)) {
        Some(example) => format!("{name} is written as in: {example}"),
        None => format!("there is no instruction named {name}"),
    }
}

fn number(word: &str, range: RangeInclusive<i32>) -> Result<i32, String> {
    let number = word.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("{word} is not a number from {} to {}", range.start(), range.end()))
}

fn percent(word: &str) -> Result<u16, String> {
    Ok(number(word, 0..=100)? as u16)
}

fn point(word: &str) -> Result<Point, String> {
    let (x, y) = word.split_once(',').ok_or_else(|| format!("{word} is not a point such as 20,41"))?;
    Ok(Point::new(number(x, NUMBERS)?, number(y, NUMBERS)?))
}

fn points(words: &[&str]) -> Result<Vec<Point>, String> {
    words.iter().copied().map(point).collect()
}

/// It includes both of these opposite corners.
fn area(from: &str, to: &str) -> Result<Area, String> {
    let (from, to) = (point(from)?, point(to)?);
    Ok(Area::new(from.x.min(to.x), from.y.min(to.y), (to.x - from.x).abs() + 1, (to.y - from.y).abs() + 1))
}
