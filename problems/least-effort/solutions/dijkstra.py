# Dijkstra's algorithm, with the steepest step so far in place of the sum of the steps.
#
# Idea: one more step never lowers a route's effort, so the easiest entry in the heap is final.
# Time: O(V log V), for V = rows * columns. Space: O(V).
from heapq import heappop, heappush

UNREACHED = 10**9


class Solution:
    def minimumEffortPath(self, heights: list[list[int]]) -> int:
        rows, columns = len(heights), len(heights[0])
        least = [[UNREACHED] * columns for _ in range(rows)]
        least[0][0] = 0
        heap = [(0, 0, 0)]
        # Invariant: `least` is final for every cell that has been popped.
        while heap:
            effort, row, column = heappop(heap)
            # Trap: stop when the corner is popped, not when it is pushed.
            if (row, column) == (rows - 1, columns - 1):
                break
            if effort > least[row][column]:
                continue
            # Trap: the easiest route may have to go up or left.
            for r, c in (row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1):
                if 0 <= r < rows and 0 <= c < columns:
                    next_effort = max(effort, abs(heights[r][c] - heights[row][column]))
                    if next_effort < least[r][c]:
                        least[r][c] = next_effort
                        heappush(heap, (next_effort, r, c))
        return least[-1][-1]
