//! One pass of beam search: move by move, keep the most promising positions.

use super::judge::{Aim, Judge};
use super::layer::{Node, Step};
use super::masks::Lane;
use super::position::Position;
use super::selection::Selection;
use super::trail::{Edge, Trail};
use super::width::{Stage, Width, Widths};
use super::{Goal, Limits, Line, Work};
use crate::rules::{Cell, Score};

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
    /// Varies how ties are broken, and how positions are compared.
    pub salt: u64,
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
        let Self { aim: Aim { shape, goal, .. }, salt, limits, .. } = *self;
        let (mut widths, mut judges) = (Widths::new(self.width, goal), Vec::new());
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
            let step = Step { layer: &layer, whole: outcome.exhaustive, shape, goal, salt, limits };
            let new_judge = || J::new(knowledge, self.aim, start, limits.instructions);
            judges.resize_with(step.threads_for(layer.len()), new_judge);
            let choice = step.choose(width, &mut judges);
            outcome.exhaustive = choice.whole;
            outcome.work += choice.work;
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
