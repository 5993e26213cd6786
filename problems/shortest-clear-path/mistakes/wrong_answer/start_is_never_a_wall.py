# It looks for walls only among neighbours, and the first cell may be one.
class Solution:
    def shortestPathBinaryMatrix(self, grid: list[list[int]]) -> int:
        side = len(grid)
        queue = [(0, 0, 1)]  # <- the mistake
        grid[0][0] = 1
        for row, column, length in queue:
            if row == column == side - 1:
                return length
            for r, c in product(range(row - 1, row + 2), range(column - 1, column + 2)):
                if 0 <= r < side and 0 <= c < side and grid[r][c] == 0:
                    grid[r][c] = 1
                    queue.append((r, c, length + 1))
        return -1
