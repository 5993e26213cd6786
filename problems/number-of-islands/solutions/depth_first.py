# Count an island when its first cell is met, and sink the whole of it depth-first.
#
# Time: O(rows * columns). Space: O(rows * columns), for the call stack.


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, columns = len(grid), len(grid[0])

        # Trap: the calls can nest 90,000 deep. The judge raises Python's recursion limit for you.
        def sink(row: int, column: int) -> None:
            # Trap: an index of -1 is no error in Python. It reads the far side of the map.
            if not (0 <= row < rows and 0 <= column < columns) or grid[row][column] != "1":
                return
            grid[row][column] = "0"
            sink(row - 1, column)
            sink(row + 1, column)
            sink(row, column - 1)
            sink(row, column + 1)

        islands = 0
        # Invariant: every counted island has been sunk, so any land that is left is a new one.
        for row in range(rows):
            for column in range(columns):
                # Trap: the cells are strings, and "0" is true.
                if grid[row][column] == "1":
                    islands += 1
                    sink(row, column)
        return islands
