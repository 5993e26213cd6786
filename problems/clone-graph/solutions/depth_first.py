# Depth-first, with a map from each node to its copy.
#
# Idea: the map is the visited set, and also says which copy to link to when a node is met again.
# Time: O(V + E) for V nodes and E edges. Space: O(V), plus the copy.
from __future__ import annotations


# LeetCode declares this itself: leave it out when you paste there.
class Node:
    def __init__(self, val: int = 0) -> None:
        self.val = val
        self.neighbors: list[Node] = []


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        # Invariant: each node met so far has exactly one copy, and it is here.
        copies: dict[Node, Node] = {}

        def copy_of(original: Node) -> Node:
            if original not in copies:
                # Trap: record the copy first, because every neighbour has an edge back to it.
                copy = copies[original] = Node(original.val)
                copy.neighbors = [copy_of(neighbour) for neighbour in original.neighbors]
            return copies[original]

        # Trap: the graph may have no nodes.
        return copy_of(node) if node else None
