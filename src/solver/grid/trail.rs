//! Remembers how the beam came to each of its positions.

use crate::rules::Cell;

/// Fewer edges than this are not worth pruning.
const FEW: usize = 1 << 12;

/// A move from a position of the layer before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edge {
    pub parent: u32,
    pub cell: Cell,
}

/// For each layer, the edge into each of its positions.
#[derive(Default)]
pub struct Trail {
    layers: Vec<Vec<Edge>>,
    /// How many edges the last pruning left.
    kept: usize,
}

impl Trail {
    pub fn push(&mut self, edges: Vec<Edge>) {
        self.layers.push(edges);
        if self.edges() > FEW.max(2 * self.kept) {
            self.prune();
            self.kept = self.edges();
        }
    }

    /// How many moves lead to the last layer.
    pub fn depth(&self) -> usize {
        self.layers.len()
    }

    pub fn bytes(&self) -> usize {
        self.edges() * size_of::<Edge>()
    }

    /// The moves that lead to a position of the last layer.
    pub fn moves_to(&self, mut index: usize) -> Vec<Cell> {
        let mut moves = Vec::with_capacity(self.depth());
        for edges in self.layers.iter().rev() {
            moves.push(edges[index].cell);
            index = edges[index].parent as usize;
        }
        moves.reverse();
        moves
    }

    fn edges(&self) -> usize {
        self.layers.iter().map(Vec::len).sum()
    }

    /// Forgets the edges that lead to no position of the last layer. Most lines die out within a few moves.
    fn prune(&mut self) {
        let mut layers = self.layers.iter_mut().rev();
        let Some(mut children) = layers.next() else { return };
        for parents in layers {
            let mut places = vec![0; parents.len()];
            children.iter().for_each(|child| places[child.parent as usize] = 1);
            let mut kept = 0;
            for (index, place) in places.iter_mut().enumerate() {
                parents[kept as usize] = parents[index];
                kept += std::mem::replace(place, kept);
            }
            parents.truncate(kept as usize);
            parents.shrink_to_fit();
            children.iter_mut().for_each(|child| child.parent = places[child.parent as usize]);
            children = parents;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_forgets_dead_lines_and_keeps_the_moves_of_the_others() {
        const WIDTH: u32 = 1000;
        let parent_of = |index: u32| WIDTH - 1 - index / 3;
        let cell_of = |index: u32| Cell::new((index / 25) as u8, (index % 25) as u8);
        let mut trail = Trail::default();
        for _ in 0..100 {
            trail.push(
                (0..WIDTH).map(|index| Edge { parent: parent_of(index), cell: cell_of(index) }).collect(),
            );
        }
        assert!(trail.edges() < 10 * WIDTH as usize, "{}", trail.edges());
        for index in 0..WIDTH {
            let back = std::iter::successors(Some(index), |&index| Some(parent_of(index))).take(100);
            assert!(trail.moves_to(index as usize).into_iter().rev().eq(back.map(cell_of)));
        }
    }
}
