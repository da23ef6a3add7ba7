//! Chooses the beam's next layer from the candidates that all threads find.
//!
//! A wide layer is split by fingerprint into parts, each with its own shortlist and an equal share of the
//! width. Threads can then fill and sort different parts at once. The parts depend only on the width, so the
//! result is the same for any number of threads.

use std::sync::Mutex;

use super::judge::Merit;
use super::shortlist::{Candidate, Shortlist};
use super::threads::{self, lock};
use super::trail::Edge;

/// A layer has a part for every so many positions of its width,
const WIDTH_A_PART: usize = 4096;
/// up to this many.
const MOST_PARTS: usize = 64;
/// How many candidates a thread collects for a part before it takes that part's lock.
const DELIVERY: usize = 16;

/// Whether two edges lead to the same position.
pub type Twins<'a> = &'a (dyn Fn(Edge, Edge) -> bool + Sync);

pub struct Selection<'a> {
    parts: Vec<Mutex<Part>>,
    twins: Twins<'a>,
}

/// The moves that lead into the next layer.
#[derive(Default)]
pub struct Choice {
    /// The first is the best of its part.
    pub edges: Vec<Edge>,
    /// Whether they lead to every position that the goal has a use for.
    pub whole: bool,
    /// The lowest merit among them.
    pub lowest: Option<Merit>,
}

struct Part {
    shortlist: Shortlist,
    /// False once a position is lost other than by the shortlist's own dropping.
    whole: bool,
    chosen: Vec<Edge>,
    lowest: Option<Merit>,
}

impl Part {
    fn offer(&mut self, candidate: Candidate, twins: Twins) {
        // A proof cannot rest on a hash, so twins are compared while one is still possible.
        if let Some(twin) = self.shortlist.offer(candidate)
            && self.whole
            && !self.shortlist.has_dropped_any()
        {
            self.whole = twins(twin.edge, candidate.edge);
        }
    }
}

impl<'a> Selection<'a> {
    /// The most memory that it takes for each position of its width. A shortlist holds twice its width, in a
    /// table that may be half empty.
    pub const BYTES: usize = 5 * size_of::<(u64, Candidate)>() + 2 * size_of::<Edge>();

    /// `whole` says whether the layers before hold every position, so that a proof is possible.
    pub fn new(width: usize, whole: bool, twins: Twins<'a>) -> Self {
        let parts = (width / WIDTH_A_PART).clamp(1, MOST_PARTS);
        let part = || {
            Mutex::new(Part {
                shortlist: Shortlist::new(width / parts),
                whole,
                chosen: Vec::new(),
                lowest: None,
            })
        };
        Self { parts: (0..parts).map(|_| part()).collect(), twins }
    }

    pub fn outbox(&self) -> Outbox<'_> {
        let parts = self.parts.len();
        Outbox { selection: self, waiting: vec![Vec::new(); parts], bars: vec![None; parts], bar: None }
    }

    pub fn finish(self, threads: usize) -> Choice {
        threads::share(&mut vec![(); threads.min(self.parts.len())], self.parts.iter(), |(), parts| {
            for mut part in parts.map(lock) {
                part.whole &= !part.shortlist.has_dropped_any();
                (part.chosen, part.lowest) = part.shortlist.take_best();
            }
        });
        let mut edges = Vec::with_capacity(self.parts.iter().map(|part| lock(part).chosen.len()).sum());
        self.parts.iter().for_each(|part| edges.append(&mut lock(part).chosen));
        let parts = || self.parts.iter().map(lock);
        Choice {
            edges,
            whole: parts().all(|part| part.whole),
            lowest: parts().filter_map(|part| part.lowest).min(),
        }
    }
}

/// One thread's candidates, on their way to the parts.
pub struct Outbox<'a> {
    selection: &'a Selection<'a>,
    waiting: Vec<Vec<Candidate>>,
    /// The bar of each part, as this thread last saw it,
    bars: Vec<Option<Merit>>,
    /// and the lowest of those.
    bar: Option<Merit>,
}

impl Outbox<'_> {
    /// Whether a candidate with this merit could still be chosen.
    #[inline(always)]
    pub fn admits(&self, merit: Merit) -> bool {
        Some(merit) >= self.bar
    }

    pub fn offer(&mut self, candidate: Candidate) {
        // The tables use the other bits of the fingerprint.
        let index = (usize::from((candidate.fingerprint >> 8) as u16) * self.waiting.len()) >> u16::BITS;
        self.waiting[index].push(candidate);
        if self.waiting[index].len() >= DELIVERY
            && let Ok(mut part) = self.selection.parts[index].try_lock()
        {
            self.deliver(index, &mut part);
        }
    }

    pub fn finish(mut self) {
        for (index, part) in self.selection.parts.iter().enumerate() {
            self.deliver(index, &mut lock(part));
        }
    }

    fn deliver(&mut self, index: usize, part: &mut Part) {
        for candidate in self.waiting[index].drain(..) {
            if Some(candidate.merit) >= part.shortlist.bar() {
                part.offer(candidate, self.selection.twins);
            }
        }
        if self.bars[index] != part.shortlist.bar() {
            self.bars[index] = part.shortlist.bar();
            self.bar = self.bars.iter().copied().min().flatten();
        }
    }
}
