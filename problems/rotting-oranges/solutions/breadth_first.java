// Breadth-first search from every rotten orange at once, a level to a minute.
//
// Idea: an orange rots at its distance from the nearest rotten one, so all of those are level 0.
// Time: O(R * C). Space: O(R * C).
import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    private static final int FRESH = 1;
    private static final int ROTTEN = 2;
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int orangesRotting(int[][] grid) {
        int rows = grid.length;
        int columns = grid[0].length;
        Queue<int[]> queue = new ArrayDeque<>();
        int fresh = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (grid[r][c] == ROTTEN) {
                    queue.add(new int[] {r, c});
                } else if (grid[r][c] == FRESH) {
                    fresh++;
                }
            }
        }
        int minutes = 0;
        // Invariant: the queue holds the oranges that rotted at exactly `minutes`.
        while (!queue.isEmpty() && fresh > 0) {
            // Trap: read the size once, since the next level joins the same queue.
            for (int waiting = queue.size(); waiting > 0; waiting--) {
                int[] orange = queue.remove();
                for (int[] step : STEPS) {
                    int r = orange[0] + step[0];
                    int c = orange[1] + step[1];
                    if (r >= 0 && r < rows && c >= 0 && c < columns && grid[r][c] == FRESH) {
                        // Trap: rot it now, or a second rotten neighbour will count it again.
                        grid[r][c] = ROTTEN;
                        fresh--;
                        queue.add(new int[] {r, c});
                    }
                }
            }
            minutes++;
        }
        return fresh == 0 ? minutes : -1;
    }
}
