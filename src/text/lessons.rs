//! The Journey's worlds, and the line that goes with each level.

use crate::game::Level;
use crate::game::journey::{LEVELS, World};

formatted! {
    world_name(world: World) = "{}", match world {
        World::Basics => "Basics",
        World::Ring => "Ring",
        World::Locks => "Locks",
        World::Reach => "Reach",
        World::Patterns => "Patterns",
        World::TwoRows => "Two rows",
    };
    lesson(level: Level) = "{}", LESSONS.get(level.index()).unwrap_or(&"");
}

/// Each has at most 64 characters, and is true of every deal of its level.
const LESSONS: [&str; LEVELS as usize] = [
    // Basics
    "A click shifts a box and its neighbors. Make them one color",
    "Two clicks will do. Try either first: the order never matters",
    "Three clicks on one box undo each other, so two are the most",
    "To mend a box and keep those to its left, click the next one",
    "So work from the left, and push the wrong color to the end",
    "An end box shifts only two boxes. That finishes the job",
    "If the last box stays wrong, start again with a click on box 1",
    "Any color may win. One of them is nearer than the others",
    "Count before you click: how often does each box need one?",
    "Pick the color, pick the clicks on box 1, and the rest follows",
    // Ring
    "The ends are neighbors now: a click on one shifts the other",
    "Every click shifts three boxes, and no box is an end",
    "Look for three in a row that are behind, also across the ends",
    "Where two clicks overlap, a box shifts twice",
    "You can start at any box, and push either way around",
    "A wrong color that you push off one end comes in at the other",
    "Choose the clicks on two neighbors, and the rest follows",
    "One click on every box changes nothing. Can you spare some?",
    "Try another color to win with, if the way is long",
    "All the way around, with no click to waste",
    // Locks
    "A locked box can't be clicked, but its neighbors still shift it",
    "With box 1 locked, only box 2 can shift it. Start there",
    "Each end box has one click that can mend it",
    "Two locks side by side split the strip into two small ones",
    "You can't push past a lock. Come at it from both sides",
    "A lock on the ring: push away from it, all the way around",
    "Look for the boxes that only one or two clicks can shift",
    "The short side of the lock has fewer choices. Settle it first",
    "The two clicks beside the lock decide all the others",
    "Find the one color that both sides of the lock can reach",
    // Reach
    "Arrows show which neighbors a click shifts",
    "A box with crosses shifts only itself. Save it for last",
    "All arrows point one way. Start where nothing else can help",
    "Two arrows skip the neighbor, and shift the box beyond it",
    "For each box, ask which clicks can reach it",
    "Odd and even boxes never touch. These are two puzzles in one",
    "On a ring the arrows reach around the ends",
    "A lock and arrows: start at the box that the fewest clicks reach",
    "Point at each box first, and see what it would shift",
    "Ring, lock and arrows. Take your time",
    // Patterns
    "Give each box the color in its corner",
    "A check mark means that a box is right, for now",
    "Think of how many steps each box is behind its goal",
    "A fourth color: yellow comes after blue, and then red",
    "With four colors it takes four clicks to undo each other",
    "A goal of four colors. Push from the left, as always",
    "A goal on the ring leaves you no choice of color",
    "Meet the goal on both sides of the lock",
    "Follow the arrows to the goal",
    "A rainbow on the ring. Count each box's steps to go",
    // Two rows
    "Two rows: a click also shifts the box above or below",
    "Each click leaves a T. Look for its middle",
    "Where two Ts overlap, a box has shifted twice",
    "Only two colors: a second click takes back the first",
    "Both rows are rings, so a T can hang over the ends",
    "Mend a column with clicks in the next one, and move on",
    "Look for the Ts among the boxes that have no check mark",
    "Four colors on two rows. Work column by column",
    "Rings with a locked middle. Work outward from the locks",
    "Nearly every twist at once. This is the last level",
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_lesson_fits_the_line_under_the_map() {
        assert_eq!(LESSONS.iter().find(|lesson| lesson.len() > 64), None);
    }
}
