//! Depth-first search: before taking a course, take everything that it needs.
//!
//! Idea: follow the edges from a course to its prerequisites, and write the course down as the
//! search leaves it. This postorder puts every prerequisite first. An edge back to a course on the
//! current path closes a cycle, and then there is no order.
//!
//! Time: O(V + E), for V courses and E pairs. Space: O(V + E), with recursion up to V deep.

#[derive(Clone, Copy)]
enum State {
    Unvisited,
    OnPath,
    Taken,
}

pub struct Solution;

impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let count = num_courses as usize;
        let mut needs: Vec<Vec<usize>> = vec![Vec::new(); count];
        for pair in prerequisites {
            // Trap: with edges from b to a, as in Kahn's algorithm, the postorder must be reversed.
            needs[pair[0] as usize].push(pair[1] as usize);
        }
        let mut states: Vec<State> = vec![State::Unvisited; count];
        let mut order: Vec<i32> = Vec::with_capacity(count);
        for course in 0..count {
            if !take(course, &needs, &mut states, &mut order) {
                return Vec::new();
            }
        }
        order
    }
}

/// Puts `course` in the order, after all that it needs. Returns false if a cycle prevents that.
///
/// Invariant: `order` holds exactly the `Taken` courses, each after its prerequisites.
fn take(course: usize, needs: &[Vec<usize>], states: &mut [State], order: &mut Vec<i32>) -> bool {
    match states[course] {
        // Trap: two courses may share a prerequisite. That is no cycle, and it is listed once.
        State::Taken => return true,
        State::OnPath => return false,
        State::Unvisited => states[course] = State::OnPath,
    }
    for &needed in &needs[course] {
        if !take(needed, needs, states, order) {
            return false;
        }
    }
    // Trap: write the course down on the way out. A preorder is wrong, even when it is reversed.
    order.push(course as i32);
    states[course] = State::Taken;
    true
}
