/// A node of a singly linked list, with the fields that LeetCode solutions expect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListNode {
    pub val: i32,
    pub next: Option<Box<ListNode>>,
}

impl ListNode {
    /// A list of one node.
    pub fn new(val: i32) -> Self {
        Self { val, next: None }
    }
}
