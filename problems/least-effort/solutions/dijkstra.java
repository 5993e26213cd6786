// Dijkstra's algorithm, with the steepest step so far in place of the sum of the steps.
//
// Idea: one more step never lowers a route's effort, so the easiest entry in the heap is final.
// Time: O(V log V), for V = rows * columns. Space: O(V).
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;

class Solution {
    // Trap: the easiest route may have to go up or left.
    private static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public int minimumEffortPath(int[][] heights) {
        int rows = heights.length, columns = heights[0].length;
        int[][] least = new int[rows][columns];
        for (int[] line : least) {
            Arrays.fill(line, Integer.MAX_VALUE);
        }
        least[0][0] = 0;
        // An entry is a route's effort, then the row and column of its end.
        PriorityQueue<int[]> heap = new PriorityQueue<>(Comparator.comparingInt(entry -> entry[0]));
        heap.add(new int[] {0, 0, 0});
        // Invariant: `least` is final for every cell that has been popped.
        while (!heap.isEmpty()) {
            int[] route = heap.poll();
            int effort = route[0], row = route[1], column = route[2];
            // Trap: stop when the corner is popped, not when it is pushed.
            if (row == rows - 1 && column == columns - 1) {
                break;
            }
            if (effort > least[row][column]) {
                continue;
            }
            for (int[] step : STEPS) {
                int r = row + step[0], c = column + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= columns) {
                    continue;
                }
                int nextEffort = Math.max(effort, Math.abs(heights[r][c] - heights[row][column]));
                if (nextEffort < least[r][c]) {
                    least[r][c] = nextEffort;
                    heap.add(new int[] {nextEffort, r, c});
                }
            }
        }
        return least[rows - 1][columns - 1];
    }
}
