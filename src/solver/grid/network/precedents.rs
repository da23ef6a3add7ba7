//! How much each move gained when it was last judged. All threads of a search share one table.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::solver::grid::judge::Merit;

/// There is room for 2 to this power moves. A newer one takes the slot of an older.
const BITS: u32 = 19;
/// A gain is stored in steps of so much merit.
const STEP: i64 = 8;

/// A slot has the move's check in its high half, and the gain in its low half.
pub struct Precedents(Vec<AtomicU32>);

impl Precedents {
    pub const BYTES: usize = size_of::<AtomicU32>() << BITS;

    pub fn new() -> Self {
        Self((0..1 << BITS).map(|_| AtomicU32::new(0)).collect())
    }

    #[inline(always)]
    pub fn gain(&self, hash: u64) -> Option<Merit> {
        let entry = self.slot(hash).load(Relaxed);
        (entry >> 16 == check(hash)).then_some(Merit(i64::from(entry as i16) * STEP))
    }

    #[inline(always)]
    pub fn record(&self, hash: u64, gain: Merit) {
        let steps = (gain.0 / STEP).clamp(i16::MIN.into(), i16::MAX.into());
        self.slot(hash).store(check(hash) << 16 | u32::from(steps as u16), Relaxed);
    }

    #[inline(always)]
    fn slot(&self, hash: u64) -> &AtomicU32 {
        &self.0[(hash >> (u64::BITS - BITS)) as usize]
    }
}

/// Tells apart the moves that share a slot. It is never 0, which an empty slot has.
#[inline(always)]
fn check(hash: u64) -> u32 {
    u32::from(hash as u16 | 1)
}
