# It takes the newest cell first, so one zero claims cells that are nearer to another.
class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, columns = len(mat), len(mat[0])
        steps = {(r, c): 0 for r in range(rows) for c in range(columns) if mat[r][c] == 0}
        waiting = deque(steps)
        while waiting:
            r, c = waiting.pop()  # <- the mistake
            for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if cell[0] in range(rows) and cell[1] in range(columns) and cell not in steps:
                    steps[cell] = steps[r, c] + 1
                    waiting.append(cell)
        return [[steps[r, c] for c in range(columns)] for r in range(rows)]
