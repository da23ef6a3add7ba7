//! A table that forgets. Each hash has one slot, and a newer entry takes the place of the older.

/// A table has at least this many slots. Narrow passes are many, and would spend their time on clearing large ones.
pub const FEWEST_SLOTS: usize = 1 << 12;

pub struct Cache<T> {
    /// Their number is a power of two.
    slots: Vec<T>,
}

impl<T: Clone + Default> Cache<T> {
    pub fn new() -> Self {
        Self { slots: vec![T::default(); FEWEST_SLOTS] }
    }

    /// Grows to between half of `slots` and all of them. If it grows, it forgets everything.
    pub fn grow_towards(&mut self, slots: usize) {
        if slots >= 2 * self.slots.len() {
            self.slots = Vec::new();
            self.slots.resize(1 << slots.ilog2(), T::default());
        }
    }

    /// The highest bits of `hash` choose it, so the lowest are of use to tell entries apart.
    #[inline(always)]
    pub fn slot(&mut self, hash: u64) -> &mut T {
        let index = ((hash >> 32) * self.slots.len() as u64) >> 32;
        &mut self.slots[index as usize]
    }
}
