# It counts the different parents, but a parent need not be a root.
class Solution:
    def findCircleNum(self, isConnected: list[list[int]]) -> int:
        parent = list(range(len(isConnected)))

        def find(city):
            if parent[city] != city:
                parent[city] = find(parent[city])
            return parent[city]

        for a, row in enumerate(isConnected):
            for b in range(a + 1, len(row)):
                if row[b]:
                    parent[find(b)] = find(a)
        return len(set(parent))  # <- the mistake
