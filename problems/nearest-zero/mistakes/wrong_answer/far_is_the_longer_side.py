# Its stand-in for infinity is too small: a distance can be nearly the sum of the two sides.
class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, columns = len(mat), len(mat[0])
        far = max(rows, columns)  # <- the mistake
        best = [[far if cell else 0 for cell in line] for line in mat]
        queue = [(r, c) for r in range(rows) for c in range(columns) if mat[r][c] == 0]
        for row, column in queue:
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < rows and 0 <= c < columns and best[row][column] + 1 < best[r][c]:
                    best[r][c] = best[row][column] + 1
                    queue.append((r, c))
        return best
