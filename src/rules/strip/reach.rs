//! What a click on one box does to the others of its row.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reach {
    /// It shifts itself and both neighbors.
    Both,
    Left,
    Right,
    /// It shifts only itself.
    Single,
    /// It shifts itself and the two boxes two places away.
    Far,
    /// It shifts nothing, and gives its neighbors its own color.
    Painter,
    /// It shifts nothing, and makes its two neighbors trade colors.
    Juggler,
}

impl Reach {
    pub const ALL: [Self; 7] =
        [Self::Both, Self::Left, Self::Right, Self::Single, Self::Far, Self::Painter, Self::Juggler];

    pub const fn letter(self) -> char {
        match self {
            Self::Both => 'b',
            Self::Left => 'l',
            Self::Right => 'r',
            Self::Single => 's',
            Self::Far => 'f',
            Self::Painter => 'p',
            Self::Juggler => 'x',
        }
    }

    /// How far to the right each of the other boxes is that it can change.
    pub fn offsets(self) -> &'static [isize] {
        match self {
            Self::Both | Self::Painter | Self::Juggler => &[-1, 1],
            Self::Left => &[-1],
            Self::Right => &[1],
            Self::Single => &[],
            Self::Far => &[-2, 2],
        }
    }

    #[must_use]
    pub fn mirrored(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            even => even,
        }
    }

    pub fn shifts(self) -> bool {
        !matches!(self, Self::Painter | Self::Juggler)
    }
}
