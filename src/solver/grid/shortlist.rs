//! Keeps the best few of the many positions that one layer of the beam leads to.

use std::cmp::Reverse;
use std::collections::hash_map::{Entry, HashMap};
use std::hash::{BuildHasherDefault, Hasher};

use super::judge::Merit;
use super::trail::Edge;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub fingerprint: u64,
    pub merit: Merit,
    pub edge: Edge,
}

impl Candidate {
    /// A total order, best first, so that no result depends on the order of arrival.
    fn rank(&self) -> (Reverse<Merit>, u64, Edge) {
        (Reverse(self.merit), self.fingerprint, self.edge)
    }
}

pub struct Shortlist {
    width: usize,
    candidates: HashMap<u64, Candidate, BuildHasherDefault<AlreadyHashed>>,
    /// The lowest merit that can still get in, once any candidate has been dropped.
    bar: Option<Merit>,
}

impl Shortlist {
    pub fn new(width: usize) -> Self {
        Self { width, candidates: HashMap::default(), bar: None }
    }

    pub fn has_dropped_any(&self) -> bool {
        self.bar.is_some() || self.candidates.len() > self.width
    }

    pub fn bar(&self) -> Option<Merit> {
        self.bar
    }

    /// Adds a candidate. If one with its fingerprint is there, keeps the better and returns that
    /// earlier one.
    pub fn offer(&mut self, candidate: Candidate) -> Option<Candidate> {
        match self.candidates.entry(candidate.fingerprint) {
            Entry::Occupied(mut entry) if candidate.rank() < entry.get().rank() => {
                Some(entry.insert(candidate))
            }
            Entry::Occupied(entry) => Some(*entry.get()),
            Entry::Vacant(entry) => {
                entry.insert(candidate);
                if self.candidates.len() >= 2 * self.width {
                    self.trim();
                }
                None
            }
        }
    }

    fn trim(&mut self) {
        let mut all: Vec<_> = self.candidates.drain().map(|(_, candidate)| candidate).collect();
        self.bar = Some(all.select_nth_unstable_by_key(self.width - 1, Candidate::rank).1.merit);
        self.candidates.extend(all[..self.width].iter().map(|&kept| (kept.fingerprint, kept)));
    }

    /// The edges of the best candidates, best first, and the merit of the last. It empties the list.
    pub fn take_best(&mut self) -> (Vec<Edge>, Option<Merit>) {
        let mut all: Vec<_> = std::mem::take(&mut self.candidates).into_values().collect();
        all.sort_unstable_by_key(Candidate::rank);
        all.truncate(self.width);
        (all.iter().map(|candidate| candidate.edge).collect(), all.last().map(|last| last.merit))
    }
}

#[derive(Default)]
struct AlreadyHashed(u64);

impl Hasher for AlreadyHashed {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, fingerprint: u64) {
        // Ties favor low fingerprints, so their top bits, which the table also uses, are alike.
        self.0 = fingerprint.rotate_left(32);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
