# Make each row from the one before.
#
# Idea: the next row is this row's children, in order. Two lists do the work of a queue.
# Time: O(n) for n nodes. Space: O(w) for the widest row, plus the answer.
from __future__ import annotations


# LeetCode declares this itself: leave it out when you paste there.
class TreeNode:
    def __init__(self, val: int = 0) -> None:
        self.val = val
        self.left: TreeNode | None = None
        self.right: TreeNode | None = None


class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        rows = []
        # Trap: an empty tree has no rows at all, not one empty row.
        row = [root] if root else []
        # Invariant: `row` holds one whole level, from left to right.
        while row:
            rows.append([node.val for node in row])
            # Trap: test the node, not its value. 0 is a value like any other.
            row = [child for node in row for child in (node.left, node.right) if child]
        return rows
