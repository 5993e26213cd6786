# Depth-first from each city that no earlier search has visited.
#
# Idea: one search visits one whole province, so count the searches.
# Time: O(V^2) for V cities. Space: O(V).
class Solution:
    def findCircleNum(self, isConnected: list[list[int]]) -> int:
        visited: set[int] = set()

        def visit(city: int) -> None:
            visited.add(city)
            # Trap: read the whole row. The route 0 - 2 - 1 needs the step from 2 down to 1.
            for other, road in enumerate(isConnected[city]):
                if road and other not in visited:
                    visit(other)

        provinces = 0
        # Invariant: the visited cities are exactly those of the provinces counted so far.
        for city in range(len(isConnected)):
            if city not in visited:
                provinces += 1
                visit(city)
        return provinces
