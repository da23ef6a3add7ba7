//! A small example of each twist, for the help and for the ending.

use crate::rules::{BoxIndex, Strip, Twist};

pub struct Example {
    pub strip: Strip,
    /// The click that shows the twist at work. That box or its right neighbor wears it.
    pub click: BoxIndex,
}

impl Example {
    /// Without a twist, one of the plain rules.
    pub fn of(twist: Option<Twist>) -> Option<Self> {
        let (strip, click) = match twist {
            None => ("0002000", "3"),
            Some(Twist::Ring) => ("1222221+ring", "1"),
            Some(Twist::Locks) => ("0002000+locked=4", "3"),
            Some(Twist::Reach) => ("1111111+reach=rrbfrsl", "4"),
            Some(Twist::Goal) => ("1112111+goal=1120211", "4"),
            Some(Twist::Colors) => ("0023200+colors=4", "4"),
            Some(Twist::TwoRows) => ("strip:22222222222222/22222222222222", "7"),
            Some(Twist::Sleepers) => ("0021000+sleep=1", "3"),
            Some(Twist::Painters) => ("0012100+reach=bbbpbbb", "4"),
            Some(Twist::Jugglers) => ("0010200+reach=bbbxbbb", "4"),
        };
        Some(Self { strip: strip.parse().ok()?, click: click.parse().ok()? })
    }
}
