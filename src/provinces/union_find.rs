//! Union-find: start with a province for each city, and merge two at each road between them.
//!
//! Idea: keep each province as a tree of cities, named by its root. A road whose ends have
//! different roots makes two provinces into one. Unlike a search, this takes the roads in any
//! order, and knows the count after each of them.
//!
//! Time: O(V^2) to read the matrix of V cities, and nearly constant for each of the E roads.
//! Space: O(V).

pub struct Solution;

impl Solution {
    pub fn find_circle_num(is_connected: Vec<Vec<i32>>) -> i32 {
        let mut sets = DisjointSets::new(is_connected.len());
        let mut provinces = is_connected.len() as i32;

        // Invariant: two cities have the same root exactly when the roads read so far join them.
        for (city, row) in is_connected.iter().enumerate() {
            // Half of the matrix is enough here, since a union works in both directions.
            for (other, &road) in row[..city].iter().enumerate() {
                // Trap: a road that closes a cycle merges nothing, so it must not lower the count.
                if road == 1 && sets.union(city, other) {
                    provinces -= 1;
                }
            }
        }
        // Trap: the number of different parents is not the answer. A parent need not be a root.
        provinces
    }
}

struct DisjointSets {
    /// A root is its own parent.
    parent: Vec<usize>,
    /// For a root, the number of cities in its tree.
    size: Vec<usize>,
}

impl DisjointSets {
    fn new(cities: usize) -> Self {
        Self { parent: (0..cities).collect(), size: vec![1; cities] }
    }

    fn find(&mut self, mut city: usize) -> usize {
        while self.parent[city] != city {
            // Path halving: skipping to the grandparent shortens the climb for the next call.
            self.parent[city] = self.parent[self.parent[city]];
            city = self.parent[city];
        }
        city
    }

    /// Whether the two were in different sets until now.
    fn union(&mut self, a: usize, b: usize) -> bool {
        // Trap: link the roots. Giving `a` itself a new parent would cut it off from its old set.
        let (a, b) = (self.find(a), self.find(b));
        if a == b {
            return false;
        }
        // Union by size: with the smaller tree under the larger, none is deeper than log2 V.
        let (smaller, larger) = if self.size[a] < self.size[b] { (a, b) } else { (b, a) };
        self.parent[smaller] = larger;
        self.size[larger] += self.size[smaller];
        true
    }
}
