# Breadth-first search from the top left, with eight neighbours to a cell.
#
# Idea: every move costs the same, so the search meets cells in order of distance.
# Time: O(N^2). Space: O(N^2).
from collections import deque

OPEN, WALL = 0, 1


class Solution:
    def shortestPathBinaryMatrix(self, grid: list[list[int]]) -> int:
        side = len(grid)
        if grid[0][0] == WALL:
            return -1
        # A visited cell is walled up, so one test keeps the search out of both.
        grid[0][0] = WALL
        # Invariant: each queued cell carries the number of cells on a shortest path to it.
        queue = deque([(0, 0, 1)])
        while queue:
            row, column, length = queue.popleft()
            # Trap: test here, and not among the neighbours. The start may be the goal.
            if row == column == side - 1:
                return length
            for r in (row - 1, row, row + 1):
                for c in (column - 1, column, column + 1):
                    if 0 <= r < side and 0 <= c < side and grid[r][c] == OPEN:
                        # Trap: mark it now, or each of its neighbours will add it again.
                        grid[r][c] = WALL
                        queue.append((r, c, length + 1))
        return -1
