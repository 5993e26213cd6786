//! Union-find: add the edges in order, until one joins two vertices that are connected already.
//!
//! Idea: the edges that could go are those of the graph's one cycle. That cycle is not closed until
//! all of its edges are in, so the edge that closes it is the last of them in the list.
//!
//! Time: O(E log* V), where V = E. The iterated logarithm log* V is at most 5 for any real input.
//! Space: O(V).

pub struct Solution;

impl Solution {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        // Trap: the vertices run from 1 to n, so there are n + 1 slots, and slot 0 is unused.
        let mut components = UnionFind::new(edges.len() + 1);
        // Invariant: two vertices share a root exactly when the edges so far connect them.
        for edge in edges {
            // Trap: "both ends were seen before" is not enough. They may be in two components.
            if !components.union(edge[0] as usize, edge[1] as usize) {
                return edge;
            }
        }
        unreachable!("n edges on n vertices always make a cycle")
    }
}

/// A forest with a tree for each component. A root is its own parent.
struct UnionFind {
    parent: Vec<usize>,
    /// Kept up to date for roots only.
    size: Vec<usize>,
}

impl UnionFind {
    fn new(count: usize) -> Self {
        Self { parent: (0..count).collect(), size: vec![1; count] }
    }

    fn find(&mut self, vertex: usize) -> usize {
        if self.parent[vertex] != vertex {
            // Path compression: the next search from here takes one step.
            self.parent[vertex] = self.find(self.parent[vertex]);
        }
        self.parent[vertex]
    }

    /// Returns false if the two were in one component already.
    fn union(&mut self, a: usize, b: usize) -> bool {
        // Trap: compare and link the roots. Giving `a` itself a new parent tears it from its tree.
        let (a, b) = (self.find(a), self.find(b));
        if a == b {
            return false;
        }
        // Union by size: a vertex sinks only when its tree doubles, so at most log V times.
        let (small, large) = if self.size[a] < self.size[b] { (a, b) } else { (b, a) };
        self.parent[small] = large;
        self.size[large] += self.size[small];
        true
    }
}
