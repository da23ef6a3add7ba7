//! Which letters a keyboard's layout has, and where.

use crate::app::Direction;

/// The keys that move the cursor. As everywhere here, a place goes by the letter that a US keyboard has there.
pub const MOVE_KEYS: [(char, Direction); 4] =
    [('w', Direction::Up), ('a', Direction::Left), ('s', Direction::Down), ('d', Direction::Right)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// What it has at the place of each letter.
    at_places: [Option<char>; 26],
    /// Whether it has each letter on any key.
    letters: [bool; 26],
}

impl Default for Layout {
    /// That of a US keyboard.
    fn default() -> Self {
        Self::new(Some, |_| true)
    }
}

impl Layout {
    /// Both functions are asked about each letter from `a` to `z`.
    pub fn new(at_place: impl Fn(char) -> Option<char>, has: impl Fn(char) -> bool) -> Self {
        let letter = |index| ('a'..='z').nth(index);
        Self {
            at_places: std::array::from_fn(|index| letter(index).and_then(&at_place)),
            letters: std::array::from_fn(|index| letter(index).is_some_and(&has)),
        }
    }

    pub fn has(&self, letter: char) -> bool {
        index(letter).is_some_and(|index| self.letters[index])
    }

    fn at(&self, place: char) -> Option<char> {
        self.at_places[index(place)?]
    }

    /// A letter that the layout lacks is at its own place, unless another Latin letter is there.
    pub fn can_type(&self, letter: char) -> bool {
        self.has(letter) || !self.at(letter).is_some_and(|other| other.is_ascii_lowercase())
    }

    /// Whether `letter` by itself can be a shortcut, which it can't on a key that moves the cursor.
    pub fn is_free(&self, letter: char) -> bool {
        self.can_type(letter) && MOVE_KEYS.iter().all(|&(place, _)| self.at(place) != Some(letter))
    }

    /// What is printed on the key of `sign`. Turkish prints I for its dotless i.
    pub fn capital(&self, sign: char) -> char {
        match sign {
            'i' if self.at_places.contains(&Some('ı')) => 'İ',
            'é' => 'É',
            _ => sign.to_ascii_uppercase(),
        }
    }

    /// What is printed on the keys that move the cursor, if the font can show it.
    pub fn move_keys(&self) -> Option<String> {
        // A keyboard of another script has the letters of a US keyboard printed on it too.
        let is_latin = self.letters.contains(&true);
        let sign = |place| if is_latin { self.at(place) } else { Some(place) };
        let printed = |&(place, _): &(char, Direction)| {
            sign(place).filter(|&sign| sign.is_ascii_graphic() || sign == 'é').map(|sign| self.capital(sign))
        };
        MOVE_KEYS.iter().map(printed).collect()
    }
}

fn index(letter: char) -> Option<usize> {
    ('a'..='z').position(|other| other == letter)
}
