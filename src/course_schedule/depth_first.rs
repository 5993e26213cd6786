//! Depth-first search with three states, looking for an edge back into the current path.
//!
//! Idea: the courses can be finished exactly when their graph has no cycle. If it has one, the
//! search enters it somewhere, and comes round to that vertex before it has left it.
//!
//! Time: O(V + E), for V courses and E pairs. Space: O(V + E), with recursion up to V deep.

/// Textbooks call these white, grey and black.
#[derive(Clone, Copy)]
enum State {
    Unvisited,
    OnPath,
    Finished,
}

pub struct Solution;

impl Solution {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        let mut needs: Vec<Vec<usize>> = vec![Vec::new(); num_courses as usize];
        for pair in prerequisites {
            // Either direction will do here: reversing every edge keeps every cycle.
            needs[pair[0] as usize].push(pair[1] as usize);
        }
        let mut states: Vec<State> = vec![State::Unvisited; needs.len()];
        // Trap: start from every course. A cycle may be out of reach of course 0.
        !(0..needs.len()).any(|course| reaches_cycle(course, &needs, &mut states))
    }
}

/// Invariant: the `OnPath` courses are those of the calls in progress, and no cycle can be reached
/// from a `Finished` one.
fn reaches_cycle(course: usize, needs: &[Vec<usize>], states: &mut [State]) -> bool {
    match states[course] {
        State::OnPath => true,
        // Trap: with one visited set, a prerequisite that two courses share looks like a cycle.
        State::Finished => false,
        State::Unvisited => {
            states[course] = State::OnPath;
            if needs[course].iter().any(|&needed| reaches_cycle(needed, needs, states)) {
                return true;
            }
            // Trap: going back to `Unvisited` gives the right answer, but walks every path, and
            // there may be exponentially many.
            states[course] = State::Finished;
            false
        }
    }
}
