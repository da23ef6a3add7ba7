//! The colors of boxes and squares.

/// A color, in the order of its digit in board text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    Red,
    Purple,
    Blue,
    Yellow,
    Green,
    Ivory,
}

impl Color {
    pub const ALL: [Self; 6] = [Self::Red, Self::Purple, Self::Blue, Self::Yellow, Self::Green, Self::Ivory];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn digit(self) -> char {
        char::from(b'0' + self as u8)
    }
}
