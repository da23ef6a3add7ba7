//! The rules of one strip: the plain ones, or those with any mix of twists.

use std::fmt::{self, Write};

use super::{BoxIndex, BoxSet, Pattern, Reach};
use crate::rules::{Color, ColorCount};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rows {
    /// Seven boxes.
    One,
    /// Two rows of fourteen. A click also shifts the box above or below.
    Two,
}

impl Rows {
    pub const fn count(self) -> usize {
        match self {
            Self::One => 1,
            Self::Two => 2,
        }
    }

    pub const fn width(self) -> usize {
        7 * self.count()
    }

    pub const fn boxes(self) -> usize {
        self.count() * self.width()
    }
}

/// All about a strip that play does not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StripRules {
    pub rows: Rows,
    /// Whether the first and the last box of a row are neighbors.
    pub ring: bool,
    pub colors: ColorCount,
    /// These can't be clicked, but their neighbors still shift them.
    pub locked: BoxSet,
    /// Only a strip of one row has any reach but [`Reach::Both`].
    pub reach: [Reach; Rows::One.width()],
    /// The pattern that wins. Without one, any single color does.
    pub goal: Option<Pattern>,
    /// A box can't be clicked while it shows this color. Only a strip of one row has one.
    pub sleep: Option<Color>,
}

impl StripRules {
    pub const PLAIN: Self = Self {
        rows: Rows::One,
        ring: false,
        colors: ColorCount::THREE,
        locked: BoxSet::EMPTY,
        reach: [Reach::Both; Rows::One.width()],
        goal: None,
        sleep: None,
    };
    pub const MOST_COLORS: ColorCount = ColorCount::FOUR;

    #[must_use]
    pub const fn with_two_rows(self) -> Self {
        Self { rows: Rows::Two, ..self }
    }

    #[must_use]
    pub const fn with_ring(self) -> Self {
        Self { ring: true, ..self }
    }

    #[must_use]
    pub const fn with_colors(self, colors: ColorCount) -> Self {
        Self { colors, ..self }
    }

    #[must_use]
    pub const fn with_locks(self, numbers: &[u8]) -> Self {
        Self { locked: BoxSet::numbered(numbers), ..self }
    }

    /// For tables of recipes, where a wrong letter is an error at compile time.
    #[must_use]
    pub const fn with_reach(mut self, letters: &[u8; 7]) -> Self {
        let mut index = 0;
        while index < letters.len() {
            let mut known = 0;
            while Reach::ALL[known].letter() != letters[index] as char {
                known += 1;
            }
            self.reach[index] = Reach::ALL[known];
            index += 1;
        }
        self
    }

    #[must_use]
    pub const fn with_goal(self, digits: &[u8]) -> Self {
        Self { goal: Some(Pattern::of_digits(digits)), ..self }
    }

    pub fn boxes(&self) -> impl Iterator<Item = BoxIndex> + use<> {
        (0..self.rows.boxes() as u8).map(BoxIndex)
    }

    /// The boxes that can be clicked, while they are awake.
    pub fn unlocked(&self) -> impl Iterator<Item = BoxIndex> + use<> {
        let locked = self.locked;
        self.boxes().filter(move |&at| !locked.contains(at))
    }

    /// The column and the row of a box, from the top left.
    pub fn place(&self, at: BoxIndex) -> (usize, usize) {
        (at.index() % self.rows.width(), at.index() / self.rows.width())
    }

    pub fn box_at(&self, column: usize, row: usize) -> Option<BoxIndex> {
        let is_inside = column < self.rows.width() && row < self.rows.count();
        is_inside.then(|| BoxIndex((row * self.rows.width() + column) as u8))
    }

    /// The box that is as far from the other end of the same row.
    pub fn opposite(&self, at: BoxIndex) -> BoxIndex {
        let (column, row) = self.place(at);
        BoxIndex(((row + 1) * self.rows.width() - 1 - column) as u8)
    }

    pub fn has_reach(&self) -> bool {
        self.reach != Self::PLAIN.reach
    }

    pub fn reach_of(&self, at: BoxIndex) -> Reach {
        self.reach.get(at.index()).copied().unwrap_or(Reach::Both)
    }

    /// Whether the same clicks lead to the same strip in any order.
    pub fn clicks_commute(&self) -> bool {
        self.sleep.is_none() && self.reach.iter().all(|reach| reach.shifts())
    }

    /// The other boxes of its row that a click on `at` can change, the one to its left first.
    pub fn beside(&self, at: BoxIndex) -> impl Iterator<Item = BoxIndex> {
        let ((column, row), width) = (self.place(at), self.rows.width() as isize);
        self.reach_of(at).offsets().iter().filter_map(move |offset| {
            let column = column as isize + offset;
            self.box_at(usize::try_from(if self.ring { column.rem_euclid(width) } else { column }).ok()?, row)
        })
    }

    /// The boxes that a click on `at` shifts. A painter or a juggler shifts none.
    pub fn shifted_by(&self, at: BoxIndex) -> BoxSet {
        let column = (0..self.rows.count()).filter_map(|row| self.box_at(self.place(at).0, row));
        self.beside(at).chain(column).filter(|_| self.reach_of(at).shifts()).collect()
    }

    /// The patterns that win.
    pub fn winning_patterns(&self) -> Vec<Pattern> {
        let filled = |color: Color| self.boxes().map(|_| color).collect();
        self.goal.map_or_else(|| self.colors.iter().map(filled).collect(), |goal| vec![goal])
    }

    pub(super) fn write_pattern(&self, pattern: &Pattern, f: &mut fmt::Formatter) -> fmt::Result {
        self.boxes().try_for_each(|at| {
            if at.index() == self.rows.width() {
                f.write_char('/')?;
            }
            f.write_char(pattern.get(at).digit())
        })
    }
}

/// The twists as board text has them, which is nothing for the plain rules.
impl fmt::Display for StripRules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.ring {
            f.write_str("+ring")?;
        }
        if self.colors != Self::PLAIN.colors {
            write!(f, "+colors={}", self.colors)?;
        }
        for (index, at) in self.locked.iter().enumerate() {
            write!(f, "{}{at}", if index == 0 { "+locked=" } else { "," })?;
        }
        if self.has_reach() {
            write!(f, "+reach={}", String::from_iter(self.reach.map(Reach::letter)))?;
        }
        if let Some(goal) = self.goal {
            f.write_str("+goal=")?;
            self.write_pattern(&goal, f)?;
        }
        self.sleep.map_or(Ok(()), |color| write!(f, "+sleep={}", color.digit()))
    }
}
