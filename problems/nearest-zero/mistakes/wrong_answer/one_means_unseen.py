# It takes a 1 for a cell that is not yet seen, but 1 is also the distance of a cell beside a zero.
class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, columns = len(mat), len(mat[0])
        queue = deque((r, c) for r in range(rows) for c in range(columns) if mat[r][c] == 0)
        while queue:
            row, column = queue.popleft()
            for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
                r, c = row + down, column + right
                if 0 <= r < rows and 0 <= c < columns and mat[r][c] == 1:  # <- the mistake
                    mat[r][c] = mat[row][column] + 1
                    queue.append((r, c))
        return mat
