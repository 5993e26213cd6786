# Breadth-first search from every rotten orange at once, a level to a minute.
#
# Idea: an orange rots at its distance from the nearest rotten one, so all of those are level 0.
# Time: O(R * C). Space: O(R * C).

FRESH, ROTTEN = 1, 2


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        fresh = sum(line.count(FRESH) for line in grid)
        level = [(r, c) for r in range(rows) for c in range(columns) if grid[r][c] == ROTTEN]
        minutes = 0
        # Invariant: `level` holds the oranges that rotted at exactly `minutes`.
        # Trap: without the test of `fresh`, a last minute is counted in which nothing rots.
        while level and fresh > 0:
            next_level: list[tuple[int, int]] = []
            for row, column in level:
                for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                    r, c = row + down, column + right
                    # Trap: an index of -1 is no error in Python. It reads the far side.
                    if 0 <= r < rows and 0 <= c < columns and grid[r][c] == FRESH:
                        grid[r][c] = ROTTEN
                        fresh -= 1
                        next_level.append((r, c))
            level = next_level
            minutes += 1
        return minutes if fresh == 0 else -1
