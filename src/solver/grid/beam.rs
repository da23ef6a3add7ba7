//! One pass of beam search: move by move, keep the most promising positions.

use std::thread;

use super::features::BATCH;
use super::judge::{Aim, Judge};
use super::masks::Lane;
use super::position::{Blob, Position};
use super::shortlist::{Candidate, Shortlist};
use super::trail::{Edge, Trail};
use super::{Goal, Limits, Line, Work};
use crate::rules::{Cell, GroupRule, Score};

/// A thread is worth starting only for this many positions.
const POSITIONS_A_THREAD: usize = 256;
/// How many positions are expanded between two questions to [`Limits::stop`].
const POSITIONS_A_CHECK: usize = 16;
/// How many tenths of a position count as its lower rows. Passes take turns, and so find different lines.
const FOUNDATIONS: [u32; 7] = [5, 3, 8, 5, 4, 6, 4];

#[derive(Clone, Copy)]
struct Node<L, const N: usize> {
    position: Position<L, N>,
    score: Score,
}

impl<L: Lane, const N: usize> Node<L, N> {
    #[inline(always)]
    fn without(&self, blob: &Blob<L, N>) -> Self {
        let position = self.position.without(blob);
        let bonus = if position.squares_left() == 0 { Score::CLEAR_BONUS } else { Score::ZERO };
        Self { position, score: self.score + Score::for_group(blob.size) + bonus }
    }

    fn follow(layer: &[Self], edge: Edge) -> Self {
        let parent = &layer[edge.parent as usize];
        parent.without(&parent.position.links().flood(edge.cell))
    }
}

/// What one pass found.
pub struct Outcome {
    pub best: Line,
    /// Whether any line cleared the board; the best by score need not be one.
    pub saw_clear: bool,
    /// Whether every position was seen, which makes the outcome a proof.
    pub exhaustive: bool,
    pub work: Work,
}

/// The moves out of some of a layer's positions.
struct Expansion {
    shortlist: Shortlist,
    /// False once a position is lost other than by the shortlist's own dropping.
    whole: bool,
    work: Work,
}

impl Expansion {
    fn is_exhaustive(&self) -> bool {
        self.whole && !self.shortlist.has_dropped_any()
    }

    fn offer<L: Lane, const N: usize>(&mut self, candidate: Candidate, layer: &[Node<L, N>]) {
        // A proof cannot rest on a hash, so twins are compared while one is still possible.
        if let Some(twin) = self.shortlist.offer(candidate)
            && self.is_exhaustive()
        {
            self.whole =
                Node::follow(layer, twin.edge).position == Node::follow(layer, candidate.edge).position;
        }
    }
}

pub struct Beam<'a> {
    pub aim: Aim<'a>,
    /// How many positions are kept after the first move,
    pub width: usize,
    /// and the most that are after any.
    pub widest: usize,
    /// Varies how ties are broken, and how positions are compared.
    pub salt: u64,
    pub limits: &'a Limits<'a>,
}

impl Beam<'_> {
    /// The widest beam from `start` that stays within the memory limit.
    pub fn widest<L: Lane, const N: usize>(
        start: &Position<L, N>,
        rule: GroupRule,
        limits: &Limits,
    ) -> usize {
        let depth = usize::from(start.squares_left()) / rule.least_group();
        // A shortlist holds twice the width in a table that may be half empty, and is copied to trim.
        let shortlist = 10 * size_of::<Candidate>();
        let bytes =
            2 * size_of::<Node<L, N>>() + depth * size_of::<Edge>() + limits.threads.get() * shortlist;
        (limits.memory / bytes).max(1)
    }

    /// Plays `opening` from `start`, and searches on from there.
    pub fn run<L: Lane, const N: usize>(&self, start: &Position<L, N>, opening: &[Cell]) -> Outcome {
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
        while !layer.is_empty() {
            if (self.limits.stop)() || (outcome.saw_clear && self.aim.goal == Goal::Clear) {
                outcome.exhaustive = false;
                break;
            }
            let width = self.width_at(start, &layer[0].position);
            let expansion = self.expand(&layer, width, outcome.exhaustive);
            outcome.exhaustive = expansion.is_exhaustive();
            outcome.work += expansion.work;
            let edges: Vec<_> = expansion.shortlist.finish().iter().map(|candidate| candidate.edge).collect();
            layer = edges.iter().map(|&edge| Node::follow(&layer, edge)).collect();
            trail.push(edges);
            self.note_best(&layer, &trail, &mut outcome);
        }
        outcome
    }

    /// The beam widens as the board empties: positions then have fewer moves, so width is cheap,
    /// and it is the last moves that decide a clear.
    fn width_at<L: Lane, const N: usize>(&self, start: &Position<L, N>, now: &Position<L, N>) -> usize {
        let [start, now] = [start, now].map(|position| u64::from(position.squares_left()).pow(2).max(1));
        // Points are won earlier than a clear is.
        let most_times = if self.aim.goal == Goal::Score { 12 } else { 64 };
        let widened = self.width as u64 * start.min(most_times * now) / now;
        widened.min(self.widest as u64) as usize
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

    /// Splits a layer over the threads. At one width, the result is the same for any number.
    fn expand<L: Lane, const N: usize>(&self, layer: &[Node<L, N>], width: usize, whole: bool) -> Expansion {
        let shares = self.limits.threads.get().min(layer.len() / POSITIONS_A_THREAD).max(1);
        let foundation = (!whole).then_some(FOUNDATIONS[(self.salt % FOUNDATIONS.len() as u64) as usize]);
        let expand_share = |share| {
            let share = Share { beam: self, layer, first: share, step: shares, foundation };
            let expansion = Expansion { shortlist: Shortlist::new(width), whole, work: Work(0) };
            self.limits.instructions.run(
                #[inline(always)]
                || share.expand(expansion),
            )
        };
        if shares == 1 {
            return expand_share(0);
        }
        thread::scope(|scope| {
            let spawn =
                |share| (share, thread::Builder::new().spawn_scoped(scope, move || expand_share(share)));
            let helpers: Vec<_> = (1..shares).map(spawn).collect();
            let mut all = expand_share(0);
            for (share, helper) in helpers {
                let part = match helper {
                    Ok(helper) => helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
                    // The system has no thread to give, so this one does that share too.
                    Err(_) => expand_share(share),
                };
                all.whole &= part.is_exhaustive();
                all.work += part.work;
                part.shortlist.finish().into_iter().for_each(|candidate| all.offer(candidate, layer));
            }
            all
        })
    }
}

/// The positions of a layer that one thread expands: every `step`th from `first` on.
struct Share<'a, L, const N: usize> {
    beam: &'a Beam<'a>,
    layer: &'a [Node<L, N>],
    first: usize,
    step: usize,
    /// If set, only the best of the positions with the same lower rows is kept. Those rows are slow to
    /// change and decide the end, and without this the beam fills with small variations of one line.
    foundation: Option<u32>,
}

impl<L: Lane, const N: usize> Share<'_, L, N> {
    #[inline(always)]
    fn expand(&self, mut expansion: Expansion) -> Expansion {
        let Beam { aim, limits, .. } = self.beam;
        let parents = self.layer.iter().enumerate().skip(self.first).step_by(self.step);
        let width = parents.clone().map(|(_, node)| node.position.width()).max().unwrap_or(0);
        let mut judge = Judge::new(aim, self.layer[0].position.squares_left(), width, limits.instructions);
        let mut children = Vec::with_capacity(BATCH);
        for (done, (parent, node)) in (1..).zip(parents) {
            if done % POSITIONS_A_CHECK == 0 && (limits.stop)() {
                expansion.whole = false;
                break;
            }
            for blob in node.position.groups(aim.shape.rule) {
                expansion.work += Work(1);
                let child = node.without(&blob);
                if judge.rejects(&child.position) {
                    continue;
                }
                judge.add(&child.position, child.score);
                children.push((Edge { parent: parent as u32, cell: blob.cell }, child.position));
                if judge.is_full() {
                    self.offer_all(&mut children, &mut judge, &mut expansion);
                }
            }
        }
        if !children.is_empty() {
            self.offer_all(&mut children, &mut judge, &mut expansion);
        }
        expansion
    }

    /// Empties `children` and the judge that they were added to.
    #[inline(always)]
    fn offer_all(
        &self,
        children: &mut Vec<(Edge, Position<L, N>)>,
        judge: &mut Judge<L>,
        expansion: &mut Expansion,
    ) {
        for ((edge, position), merit) in children.iter().zip(judge.finish()) {
            if expansion.shortlist.admits(merit) {
                let width = self.beam.aim.shape.width();
                let compared = self.foundation.map_or(*position, |tenths| position.foundation(width, tenths));
                let fingerprint = compared.fingerprint(self.beam.salt);
                expansion.offer(Candidate { fingerprint, merit, edge: *edge }, self.layer);
            }
        }
        children.clear();
    }
}
