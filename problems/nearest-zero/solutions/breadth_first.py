# One breadth-first search, outwards from all the zeros at once.
#
# Idea: distance is the same in both directions, so search from the zeros and not towards them.
# Time: O(R * C). Space: O(R * C).
from collections import deque

# Trap: the ones cannot stand for "unseen" as they are, because 1 is also a distance.
UNSEEN = -1


class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, columns = len(mat), len(mat[0])
        distances = [[0 if cell == 0 else UNSEEN for cell in line] for line in mat]
        queue = deque((r, c) for r in range(rows) for c in range(columns) if mat[r][c] == 0)
        # Invariant: the queue is in order of distance, so a cell is first met from its nearest 0.
        while queue:
            row, column = queue.popleft()
            for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                r, c = row + down, column + right
                if 0 <= r < rows and 0 <= c < columns and distances[r][c] == UNSEEN:
                    distances[r][c] = distances[row][column] + 1
                    queue.append((r, c))
        return distances
