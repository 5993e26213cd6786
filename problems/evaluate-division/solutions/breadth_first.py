# Breadth-first search for each query, multiplying the ratios along the way.
#
# Idea: a / b = v is an edge of weight v, and along a path everything cancels but the ends.
# Time: O(Q * (V + E)), for Q queries. Space: O(V + E).
from collections import deque


class Solution:
    def calcEquation(
        self, equations: list[list[str]], values: list[float], queries: list[list[str]]
    ) -> list[float]:
        # Trap: a defaultdict would make an unknown variable known as soon as a query looked it up.
        graph: dict[str, dict[str, float]] = {}
        for (a, b), value in zip(equations, values):
            graph.setdefault(a, {})[b] = value
            graph.setdefault(b, {})[a] = 1 / value

        def ratio(numerator: str, denominator: str) -> float:
            # Trap: an unknown variable divided by itself gives -1, and not 1.
            if numerator not in graph:
                return -1.0
            # Invariant: products[v] is numerator / v. Its keys are the visited set.
            products = {numerator: 1.0}
            queue = deque([numerator])
            while queue:
                variable = queue.popleft()
                for neighbour, weight in graph[variable].items():
                    if neighbour not in products:
                        products[neighbour] = products[variable] * weight
                        queue.append(neighbour)
            return products.get(denominator, -1.0)

        return [ratio(numerator, denominator) for numerator, denominator in queries]
