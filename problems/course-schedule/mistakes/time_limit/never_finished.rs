// With no mark for a finished course, the search walks every path, and there may be exponentially many.
// The clock is only here to end a run outside the judge.
use std::time::Instant;

fn reaches_cycle(course: usize, needs: &[Vec<usize>], on_path: &mut [bool], started: Instant) -> bool {
    if on_path[course] || started.elapsed().as_secs() >= 30 {
        return true;
    }
    on_path[course] = true;
    let found = needs[course].iter().any(|&needed| reaches_cycle(needed, needs, on_path, started));
    on_path[course] = false; // <- the mistake
    found
}

impl Solution {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        let mut needs: Vec<Vec<usize>> = vec![Vec::new(); num_courses as usize];
        for pair in prerequisites {
            needs[pair[0] as usize].push(pair[1] as usize);
        }
        let (mut on_path, started) = (vec![false; needs.len()], Instant::now());
        !(0..needs.len()).any(|course| reaches_cycle(course, &needs, &mut on_path, started))
    }
}
