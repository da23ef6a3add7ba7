//! One step of the beam: from the positions after some number of moves to those after one more.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::judge::{BATCH, Judge, Merit};
use super::masks::Lane;
use super::position::{Blob, Foundation, Position};
use super::selection::{Choice, Outbox, Selection};
use super::shortlist::Candidate;
use super::trail::Edge;
use super::{Goal, Limits, Work, threads};
use crate::rules::{Score, Shape};

/// A thread is worth starting only for this many positions.
const POSITIONS_A_THREAD: usize = 128;
/// How many positions a thread expands at a time. Between two tasks it asks [`Limits::stop`].
const POSITIONS_A_TASK: usize = 32;

#[derive(Clone, Copy)]
pub struct Node<L, const N: usize> {
    pub position: Position<L, N>,
    pub score: Score,
}

impl<L: Lane, const N: usize> Node<L, N> {
    #[inline(always)]
    pub fn without(&self, blob: &Blob<L, N>) -> Self {
        let position = self.position.without(blob);
        let bonus = if position.squares_left() == 0 { Score::CLEAR_BONUS } else { Score::ZERO };
        Self { position, score: self.score + Score::for_group(blob.size) + bonus }
    }

    pub fn follow(layer: &[Self], edge: Edge) -> Self {
        let parent = &layer[edge.parent as usize];
        parent.without(&parent.position.links().flood(edge.cell))
    }
}

pub struct Step<'a, L, const N: usize> {
    /// It is not empty, and its first position is a good one.
    pub layer: &'a [Node<L, N>],
    /// Whether the layer holds every position that its number of moves leads to.
    pub whole: bool,
    /// A move that is guessed to have less merit is not tried.
    pub floor: Option<Merit>,
    pub foundation: Foundation,
    pub shape: Shape,
    pub goal: Goal,
    /// Varies how ties are broken.
    pub salt: u64,
    pub limits: &'a Limits<'a>,
}

impl<L: Lane, const N: usize> Step<'_, L, N> {
    /// Chooses up to `width` moves. It runs a thread for each judge. Unless they guess, the result is the same
    /// for any number.
    pub fn choose<J: Judge<L, N>>(&self, width: usize, judges: &mut [J]) -> (Choice, Work) {
        let position = |edge| Node::follow(self.layer, edge).position;
        let twins = |one, other| position(one) == position(other);
        let selection = Selection::new(width, self.whole, &twins);
        let (work, stopped) = (AtomicU64::new(0), AtomicBool::new(false));
        let firsts = (0..self.layer.len() as u32).step_by(POSITIONS_A_TASK);
        let tasks = firsts.zip(self.layer.chunks(POSITIONS_A_TASK));
        let threads = judges.len();
        threads::share(judges, tasks, |judge, tasks| {
            judge.begin_layer(self.layer.iter().map(|node| &node.position));
            let mut expander =
                Expander { step: self, judge, outbox: selection.outbox(), children: Vec::new() };
            for (first, parents) in tasks {
                if first > 0 && (self.limits.stop)() {
                    stopped.store(true, Relaxed);
                    break;
                }
                work.fetch_add(expander.expand(first, parents).0, Relaxed);
            }
            expander.finish();
        });
        let mut choice = if stopped.into_inner() { Choice::default() } else { selection.finish(threads) };
        if let [_best, others @ ..] = &mut choice.edges[..]
            && J::REMEMBERS
        {
            // Relatives have most columns in common, so they are quicker to judge one after another.
            others.sort_unstable();
        }
        (choice, Work(work.into_inner()))
    }

    /// The positions that `edges` lead to.
    pub fn follow(&self, edges: &[Edge]) -> Vec<Node<L, N>> {
        let mut next = vec![self.layer[0]; edges.len()];
        let tasks = next.chunks_mut(POSITIONS_A_THREAD).zip(edges.chunks(POSITIONS_A_THREAD));
        // Following one move takes far less time than judging all moves of a position.
        threads::share(&mut vec![(); self.threads_for(edges.len() / 16)], tasks, |(), tasks| {
            for (node, &edge) in tasks.flat_map(|(nodes, edges)| nodes.iter_mut().zip(edges)) {
                *node = Node::follow(self.layer, edge);
            }
        });
        next
    }

    /// Once no proof is possible, only the best of the positions with the same lower rows is kept. Those rows are
    /// slow to change and decide the end, and without this the beam fills with variations of one line.
    #[inline(always)]
    fn candidate(&self, edge: Edge, position: &Position<L, N>, merit: Merit) -> Candidate {
        let compared =
            if self.whole { *position } else { position.foundation(self.shape.width(), self.foundation) };
        Candidate { fingerprint: compared.fingerprint(self.salt), merit, edge }
    }

    pub fn threads_for(&self, positions: usize) -> usize {
        (positions / POSITIONS_A_THREAD).clamp(1, self.limits.threads.get())
    }
}

/// One thread's part in a step.
struct Expander<'a, J, L, const N: usize> {
    step: &'a Step<'a, L, N>,
    judge: &'a mut J,
    outbox: Outbox<'a>,
    /// The positions that the judge has been given and has not yet answered for.
    children: Vec<(Edge, Position<L, N>)>,
}

impl<J: Judge<L, N>, L: Lane, const N: usize> Expander<'_, J, L, N> {
    /// Tries every move from `parents`, of which the first is number `first` in the layer.
    fn expand(&mut self, first: u32, parents: &[Node<L, N>]) -> Work {
        let Step { whole, floor, shape, goal, limits, .. } = *self.step;
        limits.instructions.run(
            #[inline(always)]
            || {
                let mut work = Work(0);
                for (parent, node) in (first..).zip(parents) {
                    self.judge.begin_parent(&node.position, node.score);
                    for blob in node.position.groups(shape.rule) {
                        work += Work(1);
                        let edge = Edge { parent, cell: blob.cell };
                        // A proof cannot rest on a guess.
                        if !whole && let Some(merit) = self.judge.guess(&blob) {
                            if Some(merit) >= floor && self.outbox.admits(merit) {
                                self.outbox.offer(self.step.candidate(
                                    edge,
                                    &node.position.without(&blob),
                                    merit,
                                ));
                            }
                            continue;
                        }
                        let child = node.without(&blob);
                        if goal != Goal::Score && child.position.is_doomed(shape.rule) {
                            continue;
                        }
                        self.judge.add(&child.position, &blob, child.score);
                        self.children.push((edge, child.position));
                        if self.children.len() == BATCH {
                            self.offer_children();
                        }
                    }
                }
                work
            },
        )
    }

    fn finish(mut self) {
        self.offer_children();
        self.outbox.finish();
    }

    #[inline(always)]
    fn offer_children(&mut self) {
        for ((edge, position), merit) in self.children.iter().zip(self.judge.finish()) {
            if self.outbox.admits(merit) {
                self.outbox.offer(self.step.candidate(*edge, position, merit));
            }
        }
        self.children.clear();
    }
}
