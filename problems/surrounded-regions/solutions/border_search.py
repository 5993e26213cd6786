# Search breadth-first from every O on the border, and capture all that the search did not reach.
#
# Time: O(rows * columns). Space: O(rows * columns) at most, for the queue.
from collections import deque

ESCAPES = "E"


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, columns = len(board), len(board[0])
        queue: deque[tuple[int, int]] = deque()

        def reach(row: int, column: int) -> None:
            if 0 <= row < rows and 0 <= column < columns and board[row][column] == "O":
                board[row][column] = ESCAPES
                queue.append((row, column))

        for row in range(rows):
            reach(row, 0)
            reach(row, columns - 1)
        for column in range(columns):
            reach(0, column)
            reach(rows - 1, column)

        # Invariant: every marked cell has a path of O cells to the border.
        while queue:
            row, column = queue.popleft()
            for down, right in (-1, 0), (1, 0), (0, -1), (0, 1):
                reach(row + down, column + right)

        # Trap: `board = ...` would only rename a local variable. Change the caller's lists.
        for line in board:
            line[:] = ["O" if cell == ESCAPES else "X" for cell in line]
