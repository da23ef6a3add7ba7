//! Random numbers for boards that must be the same in every release.

/// SplitMix64, written out here because a crate's next version may give other numbers. It may never change.
pub struct SplitMix(pub u64);

impl SplitMix {
    /// `count` is at least 1.
    pub fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ mixed >> 31) % count as u64) as usize
    }
}
