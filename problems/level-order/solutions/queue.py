# A queue, emptied one level at a time.
#
# Idea: children join the back of the queue, so its size at the start of a round is one level.
# Time: O(n) for n nodes. Space: O(w) for the widest level, plus the answer.
from __future__ import annotations

from collections import deque


# LeetCode declares this itself: leave it out when you paste there.
class TreeNode:
    def __init__(self, val: int = 0) -> None:
        self.val = val
        self.left: TreeNode | None = None
        self.right: TreeNode | None = None


class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        levels = []
        # Trap: an empty tree has no levels at all, not one empty level.
        queue = deque([root] if root else [])
        # Invariant: here the queue holds exactly one level, from left to right.
        while queue:
            values = []
            # The size is read once, before any child joins.
            for _ in range(len(queue)):
                # Trap: `pop(0)` on a list would move every other item. A deque moves none.
                node = queue.popleft()
                values.append(node.val)
                if node.left:
                    queue.append(node.left)
                if node.right:
                    queue.append(node.right)
            levels.append(values)
        return levels
