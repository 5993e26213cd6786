# A union links the two roots. Giving an end a new parent tears it from its old component.
class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        parent = list(range(len(edges) + 1))

        def find(vertex: int) -> int:
            return vertex if parent[vertex] == vertex else find(parent[vertex])

        for a, b in edges:
            if find(a) == find(b):
                return [a, b]
            parent[a] = find(b)  # <- the mistake
        return []
