//! Kahn's algorithm: pass whatever can be passed, and see whether anything is left.
//!
//! Idea: a course's in-degree counts the prerequisites that it still waits for. If courses remain
//! and none has in-degree 0, each waits for another of them, and following the waits must lead
//! round a cycle. There is no recursion, so a long chain cannot overflow the stack.
//!
//! Time: O(V + E), for V courses and E pairs. Space: O(V + E).

pub struct Solution;

impl Solution {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        let mut in_degree: Vec<usize> = vec![0; num_courses as usize];
        let mut unlocks: Vec<Vec<usize>> = vec![Vec::new(); in_degree.len()];
        for pair in prerequisites {
            // Trap: count at the end that the edge points to. The pair [a, a] counts like any
            // other, and keeps its course waiting for good.
            in_degree[pair[0] as usize] += 1;
            unlocks[pair[1] as usize].push(pair[0] as usize);
        }
        // Any ready course may go next, so a stack serves as well as a queue.
        let mut ready: Vec<usize> =
            (0..in_degree.len()).filter(|&course| in_degree[course] == 0).collect();
        let mut passed: i32 = 0;

        // Invariant: `ready` holds the courses that are not passed and wait for nothing.
        while let Some(course) = ready.pop() {
            passed += 1;
            for &later in &unlocks[course] {
                in_degree[later] -= 1;
                if in_degree[later] == 0 {
                    ready.push(later);
                }
            }
        }
        // Trap: having somewhere to start is not enough. Every course must be passed.
        passed == num_courses
    }
}
