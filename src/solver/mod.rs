//! Shortest Strip solutions, and the search for Grid lines. `docs/solver.md` gives the method.

pub mod grid;
pub mod strip;
