//! The search itself: whole levels from both ends, always on the side with fewer words.

use crate::tuned::graph::Graph;
use crate::tuned::words::Id;

#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Length,
    EveryLadder,
}

pub struct Meeting {
    /// The words in a shortest ladder.
    pub length: usize,
    /// The words of one side's last level that touch the other side. Every shortest ladder goes
    /// through exactly one of them. Complete only for `Wanted::EveryLadder`.
    pub middle: Vec<Id>,
    /// 1, 2, 3... counted from the start word; -1, -2, -3... from the end word; 0 if not reached.
    /// One number is the "visited" mark, the side and the level all at once.
    depth: Vec<i32>,
}

impl Meeting {
    pub fn search(graph: &mut Graph, wanted: Wanted) -> Option<Self> {
        let mut depth: Vec<i32> = vec![0; graph.words.count()];
        (depth[graph.start as usize], depth[graph.end as usize]) = (1, -1);
        let (mut near, mut far) = (vec![graph.start], vec![graph.end]);
        // These are reused for every level: a long ladder has thousands of levels.
        let (mut next, mut around, mut middle) = (Vec::new(), Vec::new(), Vec::new());
        let mut length: usize = 2;

        // Invariant: no ladder has fewer than `length` words, and a step from `near` to `far`
        // would complete one of just that many.
        while !near.is_empty() {
            if near.len() > far.len() {
                std::mem::swap(&mut near, &mut far);
            }
            let here = depth[near[0] as usize];
            let side = here.signum();
            for &word in &near {
                graph.neighbours(word, &mut around);
                for &other in &around {
                    let seen = &mut depth[other as usize];
                    if *seen == 0 {
                        *seen = here + side;
                        next.push(other);
                    } else if seen.signum() != side {
                        middle.push(word);
                    }
                }
                if wanted == Wanted::Length && !middle.is_empty() {
                    break;
                }
            }
            if !middle.is_empty() {
                // Trap: the words found in this last round sit at the same place as the far side's
                // level, but lead nowhere in time. Forget them.
                for word in next {
                    depth[word as usize] = 0;
                }
                return Some(Self { length, middle, depth });
            }
            std::mem::swap(&mut near, &mut next);
            next.clear();
            length += 1;
        }
        None
    }

    /// Where a word would stand in a ladder, from 1 to `length`. 0 if it was not reached.
    #[inline]
    pub fn place(&self, word: Id) -> i32 {
        match self.depth[word as usize] {
            from_end @ ..0 => self.length as i32 + 1 + from_end,
            from_start => from_start,
        }
    }
}
