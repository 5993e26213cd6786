//! Bidirectional search: turn away from 0000 and from the target until the two meet.
//!
//! Idea: every turn can be undone, so we may search backwards too. Two shallow searches visit
//! fewer settings than one deep one, and a target that is walled in is noticed at once.
//!
//! Time: O(V + E) at worst, for V = 10,000 settings with 8 edges each. Space: O(V).

use std::collections::HashSet;

type Setting = [u8; 4];

pub struct Solution;

impl Solution {
    pub fn open_lock(deadends: Vec<String>, target: String) -> i32 {
        let read = |text: &str| Setting::try_from(text.as_bytes()).ok();
        let Some(target) = read(&target) else { return -1 };
        let mut closed: HashSet<Setting> = deadends.iter().filter_map(|text| read(text)).collect();
        let mut near: HashSet<Setting> = HashSet::from([*b"0000"]);
        let mut far: HashSet<Setting> = HashSet::from([target]);
        // Trap: 0000 may be a dead end. Check before the search treats it as a place to stand.
        if !closed.is_disjoint(&near) || !closed.is_disjoint(&far) {
            return -1;
        }
        let mut turns: i32 = 0;

        // Invariant: `near` and `far` are whole levels whose depths add up to `turns`, and fewer
        // turns cannot open the lock. `closed` holds the dead ends and every expanded setting.
        while near.is_disjoint(&far) {
            if near.len() > far.len() {
                std::mem::swap(&mut near, &mut far);
            }
            if near.is_empty() {
                // Trap: "no way" is -1, because 0 is a real answer: the target may be 0000.
                return -1;
            }
            closed.extend(&near);
            near = near
                .into_iter()
                .flat_map(one_turn_from)
                .filter(|next| !closed.contains(next))
                .collect();
            turns += 1;
        }
        turns
    }
}

fn one_turn_from(setting: Setting) -> impl Iterator<Item = Setting> {
    (0..4).flat_map(move |wheel| {
        // Trap: 9 turns up to 0 and 0 turns down to 9. One down is nine up.
        [1, 9].map(|up| {
            let mut next = setting;
            next[wheel] = b'0' + (setting[wheel] - b'0' + up) % 10;
            next
        })
    })
}
