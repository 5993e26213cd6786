impl Solution {
    pub fn open_lock(deadends: Vec<String>, target: String) -> i32 {
        // Trap: "no way" is -1, because 0 is a real answer: the target may be 0000.
        fewest_turns(&deadends, &target).unwrap_or(-1)
    }
}
