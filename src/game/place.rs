//! Where a board is played.

/// One of the places that the game travels through, counted from 0. Each has its scenery and its tune,
/// and after the last the first comes again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place(pub usize);

impl Place {
    /// Its own among `all`, which has one for each place.
    pub fn pick<T>(self, all: &[T]) -> Option<&T> {
        all.get(self.0.checked_rem(all.len())?)
    }
}
