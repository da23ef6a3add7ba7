//! Reads the text files that hold the pixel art. `docs/art.md` describes them.

use std::collections::HashMap;

use super::Rgb;
use super::sprite::{Paint, Sprite};

/// The signs that every file has. A dot is no paint at all.
const SIGNS: [(char, Paint); 5] =
    [('#', Paint::Tint), ('+', Paint::Light), ('-', Paint::Shade), ('=', Paint::Mark), ('O', Paint::Eye)];

/// What is wrong with a file, and on which line.
#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    pub line: usize,
    pub cause: String,
}

/// A line of words that is neither a color nor a part of a sprite.
pub struct Instruction<'a> {
    pub line: usize,
    pub words: Vec<&'a str>,
}

#[derive(Default)]
pub struct Sheet<'a> {
    pub paints: HashMap<char, Paint>,
    pub sprites: HashMap<&'a str, Sprite>,
    pub instructions: Vec<Instruction<'a>>,
}

impl<'a> Sheet<'a> {
    pub fn read(file: &'a str) -> Result<Self, Mistake> {
        let mut sheet = Self { paints: SIGNS.into(), ..Self::default() };
        let lines = (1..).zip(file.trim_start_matches('\u{feff}').lines().map(str::trim));
        let mut lines = lines
            .filter(|(_, text)| !text.starts_with(';'))
            .map(|(line, text)| Instruction { line, words: text.split_whitespace().collect() });
        while let Some(heading) = lines.next() {
            match heading.words[..] {
                [] => {}
                ["color", ..] => sheet.add_color(&heading)?,
                ["sprite", ..] => {
                    let rows: Vec<_> = lines.by_ref().take_while(|row| !row.words.is_empty()).collect();
                    sheet.add_sprites(&heading, &rows)?;
                }
                _ => sheet.instructions.push(heading),
            }
        }
        Ok(sheet)
    }

    fn add_color(&mut self, line: &Instruction) -> Result<(), Mistake> {
        let read = || {
            let [_, sign, digits] = line.words[..] else { return None };
            let is_hex = digits.len() == 6 && digits.chars().all(|digit| digit.is_ascii_hexdigit());
            let [_, red, green, blue] =
                u32::from_str_radix(digits, 16).ok().filter(|_| is_hex)?.to_be_bytes();
            Some((sign.parse::<char>().ok()?, Rgb(red, green, blue)))
        };
        let (sign, color) = read().ok_or_else(|| line.mistake("a color is written as in: color k 1a1226"))?;
        if sign == '.' || self.paints.insert(sign, Paint::Fixed(color)).is_some() {
            return Err(line.mistake(format!("the sign {sign} is already in use")));
        }
        Ok(())
    }

    /// The sprites of one heading stand side by side, with spaces between them.
    fn add_sprites(&mut self, heading: &Instruction<'a>, rows: &[Instruction]) -> Result<(), Mistake> {
        let names = &heading.words[1..];
        if rows.is_empty() {
            return Err(heading.mistake("a sprite's rows must follow its name, with no blank line"));
        }
        if let Some(row) = rows.iter().find(|row| row.words.len() != names.len()) {
            return Err(row.mistake(format!(
                "{} sprites are named, but this row has {}",
                names.len(),
                row.words.len()
            )));
        }
        for (index, name) in names.iter().enumerate() {
            let width = rows[0].words[index].chars().count();
            let pixels: Vec<_> =
                rows.iter().map(|row| self.pixels(row, index, width)).collect::<Result<_, _>>()?;
            let sprite =
                Sprite::trace(width as i32, rows.len() as i32, |x, y| pixels[y as usize][x as usize]);
            if self.sprites.insert(name, sprite).is_some() {
                return Err(heading.mistake(format!("there is already a sprite named {name}")));
            }
        }
        Ok(())
    }

    fn pixels(&self, row: &Instruction, index: usize, width: usize) -> Result<Vec<Option<Paint>>, Mistake> {
        let pixel = |sign| match self.paints.get(&sign) {
            None if sign != '.' => Err(row.mistake(format!("no color line above gives the sign {sign}"))),
            paint => Ok(paint.copied()),
        };
        let pixels: Vec<_> = row.words[index].chars().map(pixel).collect::<Result<_, _>>()?;
        if pixels.len() != width {
            return Err(row.mistake(format!("this row is {} wide, but the first is {width}", pixels.len())));
        }
        Ok(pixels)
    }
}

impl Instruction<'_> {
    pub fn mistake(&self, cause: impl Into<String>) -> Mistake {
        Mistake { line: self.line, cause: cause.into() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Area;

    const FILE: &str = "; Two small things.\ncolor k 010203\n\nsprite dot bar\n.# kk\n.. kk\n\nsky k\n";

    #[test]
    fn sprites_stand_side_by_side_and_a_file_from_another_editor_reads_the_same() {
        let from_notepad = format!("\u{feff}{}", FILE.replace('\n', " \r\n").replace("# k", "#\tk"));
        for file in [FILE, &from_notepad] {
            let sheet = Sheet::read(file).unwrap();
            assert_eq!(sheet.sprites["dot"].areas(), [(Paint::Tint, Area::new(1, 0, 1, 1))]);
            assert_eq!(sheet.sprites["bar"].areas(), [(Paint::Fixed(Rgb(1, 2, 3)), Area::new(0, 0, 2, 2))]);
            assert_eq!(
                (sheet.instructions[0].line, &sheet.instructions[0].words[..]),
                (8, &["sky", "k"][..])
            );
        }
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        for (right, wrong, line, cause) in [
            ("010203", "0102", 2, "a color is written as"),
            ("color k", "color #", 2, "already in use"),
            (".. kk", ".. kz", 6, "the sign z"),
            (".. kk", ". kk", 6, "1 wide, but the first is 2"),
            (".. kk", "..kk", 6, "2 sprites are named, but this row has 1"),
            ("dot bar", "dot dot", 4, "already a sprite named dot"),
            ("bar\n", "bar\n\n", 4, "no blank line"),
        ] {
            let mistake = Sheet::read(&FILE.replace(right, wrong)).err().unwrap();
            assert!(mistake.line == line && mistake.cause.contains(cause), "{mistake:?}");
        }
    }
}
