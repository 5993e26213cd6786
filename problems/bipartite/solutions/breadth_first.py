# Breadth-first through each component, putting the levels on alternate sides.
#
# Idea: one vertex's side forces all the others in its component, so a clash cannot be avoided.
# Time: O(V + E) for V vertices and E edges. Space: O(V).
from collections import deque


class Solution:
    def isBipartite(self, graph: list[list[int]]) -> bool:
        # The sides are 1 and -1, and 0 means "not placed yet".
        side = [0] * len(graph)
        # Trap: the graph may be in pieces, so one search is not enough.
        for start in range(len(graph)):
            if side[start] != 0:
                continue
            side[start] = 1
            queue = deque([start])
            # Invariant: each edge of a vertex that has left the queue joins the two sides.
            while queue:
                vertex = queue.popleft()
                for neighbour in graph[vertex]:
                    if side[neighbour] == side[vertex]:
                        return False
                    if side[neighbour] == 0:
                        side[neighbour] = -side[vertex]
                        queue.append(neighbour)
        return True
