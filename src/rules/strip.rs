//! Strip: seven boxes, where a click shifts a box and its neighbors.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Board, Color, IllegalMove, Puzzle, Score, Status};

/// The place of one box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoxIndex(u8);

impl BoxIndex {
    /// The box at `index`, counted from 0 at the left.
    pub fn new(index: usize) -> Option<Self> {
        (index < Strip::LEN).then_some(Self(index as u8))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Strip::LEN as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The boxes that a click here shifts. The strip is no ring.
    pub fn reach(self) -> impl Iterator<Item = Self> {
        Self::all().filter(move |other| other.0.abs_diff(self.0) <= 1)
    }
}

impl fmt::Display for BoxIndex {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

impl FromStr for BoxIndex {
    type Err = IllegalMove;

    fn from_str(text: &str) -> Result<Self, IllegalMove> {
        match text.as_bytes() {
            [digit @ b'1'..=b'7'] => Ok(Self(digit - b'1')),
            _ => Err(IllegalMove::NotABox),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strip([u8; Strip::LEN]);

impl Strip {
    pub const LEN: usize = 7;
    /// The colors, in the order that a box shifts through them.
    pub const COLORS: [Color; 3] = [Color::Red, Color::Purple, Color::Blue];
    /// How many different strips there are.
    pub const COUNT: u32 = 3u32.pow(Self::LEN as u32);

    /// The strip that spells `number` in base 3, so that `0..COUNT` gives each once.
    pub fn numbered(number: u32) -> Self {
        Self(std::array::from_fn(|index| (number / 3u32.pow((Self::LEN - 1 - index) as u32) % 3) as u8))
    }

    pub fn color(self, slot: BoxIndex) -> Color {
        Self::COLORS[usize::from(self.0[slot.index()])]
    }

    #[must_use]
    pub fn clicked(mut self, slot: BoxIndex) -> Self {
        for shifted in slot.reach() {
            self.0[shifted.index()] = (self.0[shifted.index()] + 1) % 3;
        }
        self
    }
}

impl Puzzle for Strip {
    type Move = BoxIndex;

    fn play(&mut self, slot: BoxIndex) -> Result<Score, IllegalMove> {
        *self = self.clicked(slot);
        Ok(Score::ZERO)
    }

    fn status(&self) -> Status {
        if self.0 == [self.0[0]; Self::LEN] { Status::Won } else { Status::Playing }
    }

    fn from_board(board: Board) -> Option<Self> {
        match board {
            Board::Strip(strip) => Some(strip),
            Board::Grid(_) => None,
        }
    }
}

impl fmt::Display for Strip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("strip:")?;
        BoxIndex::all().try_for_each(|slot| f.write_char(self.color(slot).digit()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::reference::parse;

    fn click(text: &str, slot: &str) -> String {
        parse::<Strip>(text).clicked(slot.parse().unwrap()).to_string()
    }

    #[test]
    fn a_click_shifts_a_box_and_its_neighbors_and_blue_wraps_to_red() {
        assert_eq!(click("0120120", "3"), "strip:0201120");
    }

    #[test]
    fn the_ends_have_one_neighbor() {
        assert_eq!(click("0000000", "1"), "strip:1100000");
        assert_eq!(click("0000000", "7"), "strip:0000011");
    }

    #[test]
    fn every_click_on_every_strip_agrees_with_digit_arithmetic() {
        for strip in (0..Strip::COUNT).map(Strip::numbered) {
            for slot in BoxIndex::all() {
                let mut text = strip.to_string().into_bytes();
                let center = "strip:".len() + slot.index();
                for digit in text.iter_mut().take(center + 2).skip(center - 1) {
                    if digit.is_ascii_digit() {
                        *digit = b'0' + (*digit - b'0' + 1) % 3;
                    }
                }
                assert_eq!(strip.clicked(slot).to_string().into_bytes(), text);
            }
        }
    }

    #[test]
    fn one_color_wins_whichever_it_is() {
        let won: Vec<_> = (0..Strip::COUNT)
            .map(Strip::numbered)
            .filter(|strip| strip.status() == Status::Won)
            .map(|strip| strip.to_string())
            .collect();
        assert_eq!(won, ["strip:0000000", "strip:1111111", "strip:2222222"]);
    }

    #[test]
    fn only_1_to_7_are_moves() {
        for text in ["0", "8", "", "11", "a1", "-1"] {
            assert_eq!(text.parse::<BoxIndex>(), Err(IllegalMove::NotABox));
        }
    }
}
