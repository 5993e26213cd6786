# Floyd-Warshall that overwrites known ratios feeds its rounding errors back in, and they grow exponentially.
class Solution:
    def calcEquation(self, equations: list[list[str]], values: list[float], queries: list[list[str]]) -> list[float]:
        ratios = defaultdict(dict)
        for (a, b), value in zip(equations, values):
            ratios[a][a] = ratios[b][b] = 1.0
            ratios[a][b], ratios[b][a] = value, 1 / value
        for via, a, b in product(list(ratios), repeat=3):
            if via in ratios[a] and b in ratios[via]:  # <- the mistake
                ratios[a][b] = ratios[a][via] * ratios[via][b]
        return [ratios[a].get(b, -1.0) for a, b in queries]
