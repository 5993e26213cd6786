// One breadth-first search, outwards from all the zeros at once.
//
// Idea: distance is the same in both directions, so search from the zeros and not towards them.
// Time: O(R * C). Space: O(R * C).
import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    // Trap: a new array is full of zeros, and 0 is a distance. "Unseen" needs a value of its own.
    private static final int UNSEEN = -1;
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int[][] updateMatrix(int[][] mat) {
        int rows = mat.length;
        int columns = mat[0].length;
        int[][] distances = new int[rows][columns];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (mat[r][c] == 0) {
                    queue.add(new int[] {r, c});
                } else {
                    distances[r][c] = UNSEEN;
                }
            }
        }
        // Invariant: the queue is in order of distance, so a cell is first met from its nearest 0.
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] step : STEPS) {
                int r = cell[0] + step[0];
                int c = cell[1] + step[1];
                if (r >= 0 && r < rows && c >= 0 && c < columns && distances[r][c] == UNSEEN) {
                    distances[r][c] = distances[cell[0]][cell[1]] + 1;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return distances;
    }
}
