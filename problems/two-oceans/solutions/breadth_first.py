# Climb breadth-first from the whole of each coast, and keep the cells that both climbs reach.
#
# Time: O(rows * columns). Space: O(rows * columns).
from collections import deque


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, columns = len(heights), len(heights[0])

        def climb(coast_row: int, coast_column: int) -> set[tuple[int, int]]:
            drains = {(coast_row, column) for column in range(columns)}
            drains |= {(row, coast_column) for row in range(rows)}
            queue = deque(drains)
            # Invariant: water can run from every cell in `drains` to the coast.
            while queue:
                row, column = queue.popleft()
                for down, right in (-1, 0), (1, 0), (0, -1), (0, 1):
                    r, c = row + down, column + right
                    if not (0 <= r < rows and 0 <= c < columns) or (r, c) in drains:
                        continue
                    # Trap: water crosses level ground, so this is >= and not >.
                    if heights[r][c] >= heights[row][column]:
                        drains.add((r, c))
                        queue.append((r, c))
            return drains

        return [[row, column] for row, column in climb(0, 0) & climb(rows - 1, columns - 1)]
