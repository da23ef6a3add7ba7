//! Shortest Strip solutions, the search for Grid lines, and Tide's hints. `docs/solver.md` gives the method.

pub mod grid;
pub mod strip;
pub mod tide;
