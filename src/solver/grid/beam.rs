//! One pass of beam search: move by move, keep the most promising positions.

use super::judge::{Aim, Judge, Merit};
use super::layer::{Node, Step};
use super::masks::Lane;
use super::position::Position;
use super::selection::Selection;
use super::trail::{Edge, Trail};
use super::width::{Stage, Width, Widths};
use super::{Goal, Limits, Line, Work};
use crate::rules::{Cell, Score};

/// The least merit of a layer seldom falls by more than so many points in a move, unless the beam widens.
const SLACK: i64 = 10;
/// In a layer with fewer positions it may jump, and a floor could leave no move at all.
const FEWEST_FOR_A_FLOOR: usize = 64;

/// What one pass found.
pub struct Outcome {
    pub best: Line,
    /// Whether any line cleared the board; the best by score need not be one.
    pub saw_clear: bool,
    /// Whether every position was seen, which makes the outcome a proof.
    pub exhaustive: bool,
    pub work: Work,
}

pub struct Beam<'a> {
    pub aim: Aim,
    pub width: Width<'a>,
    pub limits: &'a Limits<'a>,
}

impl Beam<'_> {
    /// The widest layer that fits in `memory`, with the layer before it and what choosing it takes.
    pub fn widest<L: Lane, const N: usize>(memory: usize) -> usize {
        (memory / (2 * size_of::<Node<L, N>>() + Selection::BYTES)).max(1)
    }

    /// Plays `opening` from `start`, and searches on from there.
    pub fn run<J: Judge<L, N>, L: Lane, const N: usize>(
        &self,
        knowledge: J::Knowledge,
        start: &Position<L, N>,
        opening: &[Cell],
    ) -> Outcome {
        let mut layer = vec![Node { position: *start, score: Score::ZERO }];
        let mut trail = Trail::default();
        for &cell in opening {
            let edge = Edge { parent: 0, cell };
            layer[0] = Node::follow(&layer, edge);
            trail.push(vec![edge]);
        }
        let best =
            Line { moves: opening.to_vec(), score: layer[0].score, left: layer[0].position.squares_left() };
        let mut outcome =
            Outcome { saw_clear: best.clears(), best, exhaustive: opening.is_empty(), work: Work(0) };
        let Self { aim: Aim { shape, goal, salt, .. }, limits, .. } = *self;
        let (mut widths, mut judges, mut lowest) = (Widths::new(self.width, goal), Vec::new(), None);
        let foundation = J::FOUNDATIONS[(salt % J::FOUNDATIONS.len() as u64) as usize];
        while !layer.is_empty() {
            if (limits.stop)() || (outcome.saw_clear && goal == Goal::Clear) {
                outcome.exhaustive = false;
                break;
            }
            let widest = Self::widest::<L, N>(limits.memory.saturating_sub(trail.bytes()));
            let stage = Stage {
                moves_made: trail.depth(),
                positions: layer.len(),
                squares_at_start: start.squares_left(),
                squares_left: layer[0].position.squares_left(),
            };
            let width = widths.next(&stage).min(widest as u64) as usize;
            let floor = floor(lowest, layer.len(), width);
            let step = Step {
                layer: &layer,
                whole: outcome.exhaustive,
                floor,
                foundation,
                shape,
                goal,
                salt,
                limits,
            };
            let new_judge = || J::new(knowledge, self.aim, start, limits.instructions);
            judges.resize_with(step.threads_for(layer.len()), new_judge);
            let (choice, work) = step.choose(width, &mut judges);
            (outcome.exhaustive, lowest) = (choice.whole, choice.lowest);
            outcome.work += work;
            layer = step.follow(&choice.edges);
            trail.push(choice.edges);
            self.note_best(&layer, &trail, &mut outcome);
        }
        outcome
    }

    fn note_best<L: Lane, const N: usize>(&self, layer: &[Node<L, N>], trail: &Trail, outcome: &mut Outcome) {
        outcome.saw_clear |= layer.iter().any(|node| node.position.squares_left() == 0);
        let worth = |node: &Node<L, N>| self.aim.goal.worth(node.score, node.position.squares_left());
        if let Some((index, node)) = layer.iter().enumerate().max_by_key(|(_, node)| worth(node))
            && worth(node) > outcome.best.worth(self.aim.goal)
        {
            let moves = trail.moves_to(index);
            outcome.best = Line { moves, score: node.score, left: node.position.squares_left() };
        }
    }
}

/// The least merit that is likely to be chosen from a layer of so many `positions`, whose own least was `lowest`.
/// Without it, a step would work on many poor moves before it has seen enough good ones to turn them away.
fn floor(lowest: Option<Merit>, positions: usize, width: usize) -> Option<Merit> {
    let growth = ((width as f64 / positions as f64).powi(2) as i64).max(1);
    let lowest = lowest.filter(|_| positions >= FEWEST_FOR_A_FLOOR)?;
    Some(Merit(lowest.0 - SLACK * Merit::POINT.0 * growth))
}
