# A cycle of any odd length rules out a split, and not only a triangle.
class Solution:
    def isBipartite(self, graph: list[list[int]]) -> bool:
        for neighbours in graph:
            for neighbour in neighbours:
                if set(neighbours) & set(graph[neighbour]):  # <- the mistake
                    return False
        return True
