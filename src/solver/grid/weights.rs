//! What the judge counts in a position, and how much each count weighs.

use super::{Goal, tuned};

/// Something that is counted in a position.
///
/// A square is *loose* if it is in no group that can be removed. When playing for points, the *held*
/// color is saved for one large group, and its squares count only in the features that name it. The
/// *second* color is the commonest of the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Square,
    Loose,
    /// A square with no neighbor of its color.
    Lone,
    /// A square with no other of its color in its own column or the two beside it.
    Stranded,
    /// A loose square in the bottom row, which nothing can move but a column closing.
    LooseOnFloor,
    /// A loose square in the lowest four rows.
    LooseNearFloor,
    /// A loose square in the first or the last column.
    LooseAtSide,
    LooseOnTop,
    /// Two squares of one color, one on the other. Only their own removal parts them.
    UprightPair,
    /// Two squares of one color side by side, which any fall can part.
    LevelPair,
    /// Two squares of one color with one of another color between them in a column.
    SplitPair,
    /// A loose square that touches its color at a corner, and so may yet join it.
    NearMiss,
    /// A step of one row between the heights of neighboring columns.
    Step,
    Column,
    /// The size of the average square's color. Fewer colors are easier.
    Concentration,
    /// A color with too few squares left for two groups.
    RareColor,
    /// Eight points that are scored. This and all later features are left out when only a clear matters.
    Scored,
    /// Eight points that the held color would score as one group.
    HeldPromise,
    SecondPromise,
    /// Eight points that the remaining colors would score as one group each.
    OtherPromise,
    HeldUprightPair,
    HeldLevelPair,
    HeldLoose,
    /// A column without the held color, which must close before that color can be one group.
    HeldGap,
    /// A square that lies under a held one in its column.
    UnderHeld,
    /// Four held squares in a block. With the pairs, this counts the patches that the color is in.
    HeldBlock,
    HeldOnFloor,
    /// A loose square that lies on a held one.
    LooseOnHeld,
    /// A loose square that has its color two rows up or down in a neighboring column.
    FarMiss,
    /// A color in a column. A column with few is easy to empty.
    ColorInColumn,
    /// A square with no other of its color in its column.
    AloneInColumn,
    /// A color in a column that is in neither of the columns beside it.
    CutOffColor,
    SecondUprightPair,
    SecondLevelPair,
    SecondLoose,
}

impl Feature {
    pub const COUNT: usize = Self::SecondLoose as usize + 1;
}

/// For each feature, its weight on a full board, on one that is a third full, and on an empty one.
pub type Weights = [(Feature, [i16; 3])];

/// The weights that the game uses.
pub fn tuned_for(goal: Goal) -> &'static Weights {
    match goal {
        Goal::Clear => tuned::FOR_A_CLEAR,
        Goal::Par => tuned::FOR_PAR,
        Goal::Score => tuned::FOR_POINTS,
    }
}

/// The weight of each feature while `left` of a board's `area` cells have a square.
pub fn blend(weights: &Weights, left: u16, area: usize) -> [i16; Feature::COUNT] {
    let (thirds, area) = (3 * i32::from(left), area as i32);
    let mut blended = [0; Feature::COUNT];
    for &(feature, stages) in weights {
        let [full, third, empty] = stages.map(i32::from);
        blended[feature as usize] = if thirds > area {
            third + (full - third) * (thirds - area) / (2 * area)
        } else {
            empty + (third - empty) * thirds / area
        } as i16;
    }
    blended
}
