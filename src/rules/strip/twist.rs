//! The kinds of twist, each by itself.

use super::{BoxSet, Reach, Rows, Strip, StripRules};

/// In the order in which the Journey brings them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Twist {
    Ring,
    Locks,
    /// Boxes that shift others than their two neighbors.
    Reach,
    Goal,
    /// Two colors, or four.
    Colors,
    TwoRows,
    Sleepers,
    Painters,
    Jugglers,
}

impl Twist {
    pub const ALL: [Self; 9] = [
        Self::Ring,
        Self::Locks,
        Self::Reach,
        Self::Goal,
        Self::Colors,
        Self::TwoRows,
        Self::Sleepers,
        Self::Painters,
        Self::Jugglers,
    ];

    pub fn all_in(rules: StripRules) -> impl DoubleEndedIterator<Item = Self> {
        Self::ALL.into_iter().filter(move |twist| twist.removed_from(rules) != rules)
    }

    fn removed_from(self, rules: StripRules) -> StripRules {
        let plain = |is_gone: fn(Reach) -> bool| StripRules {
            reach: rules.reach.map(|reach| if is_gone(reach) { Reach::Both } else { reach }),
            ..rules
        };
        match self {
            Self::Ring => StripRules { ring: false, ..rules },
            Self::Locks => StripRules { locked: BoxSet::EMPTY, ..rules },
            Self::Reach => plain(Reach::shifts),
            Self::Goal => StripRules { goal: None, ..rules },
            Self::Colors => rules.with_colors(StripRules::PLAIN.colors),
            Self::TwoRows => StripRules { rows: Rows::One, ..rules },
            Self::Sleepers => StripRules { sleep: None, ..rules },
            Self::Painters => plain(|reach| reach == Reach::Painter),
            Self::Jugglers => plain(|reach| reach == Reach::Juggler),
        }
    }

    /// The same boxes without this twist. `None` if those are no strip, as yellow boxes are none of three
    /// colors.
    pub fn taken_from(self, strip: &Strip) -> Option<Strip> {
        let rest = Strip::new(self.removed_from(*strip.rules()), strip.boxes);
        rest.to_string().parse().ok().filter(|_| rest.rules.rows == strip.rules.rows)
    }
}
