# Union-find: add the edges in order, until one joins two vertices that are connected already.
#
# Idea: the edge that closes the graph's one cycle is the last edge of that cycle in the list.
# Time: O(E log* V), which is all but linear. Space: O(V).


class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        # Trap: the vertices run from 1 to n.
        parent = list(range(len(edges) + 1))
        size = [1] * len(parent)

        def find(vertex: int) -> int:
            if parent[vertex] != vertex:
                parent[vertex] = find(parent[vertex])
            return parent[vertex]

        # Invariant: two vertices share a root exactly when the edges so far connect them.
        for a, b in edges:
            # Trap: compare and link the roots, and not the ends or their parents.
            small, large = find(a), find(b)
            if small == large:
                return [a, b]
            if size[small] > size[large]:
                small, large = large, small
            parent[small] = large
            size[large] += size[small]
        raise ValueError("n edges on n vertices always make a cycle")
