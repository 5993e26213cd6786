// Climb breadth-first from the whole of each coast, and keep the cells that both climbs reach.
//
// Time: O(rows * columns). Space: O(rows * columns).
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public List<List<Integer>> pacificAtlantic(int[][] heights) {
        boolean[][] pacific = climb(heights, 0, 0);
        boolean[][] atlantic = climb(heights, heights.length - 1, heights[0].length - 1);
        List<List<Integer>> both = new ArrayList<>();
        for (int row = 0; row < heights.length; row++) {
            for (int column = 0; column < heights[0].length; column++) {
                if (pacific[row][column] && atlantic[row][column]) {
                    both.add(List.of(row, column));
                }
            }
        }
        return both;
    }

    private boolean[][] climb(int[][] heights, int coastRow, int coastColumn) {
        int rows = heights.length;
        int columns = heights[0].length;
        boolean[][] drains = new boolean[rows][columns];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (row == coastRow || column == coastColumn) {
                    drains[row][column] = true;
                    queue.add(new int[] {row, column});
                }
            }
        }
        // Invariant: water can run from every marked cell to the coast.
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] step : STEPS) {
                int r = cell[0] + step[0];
                int c = cell[1] + step[1];
                boolean inside = r >= 0 && r < rows && c >= 0 && c < columns;
                // Trap: water crosses level ground, so this is >= and not >.
                if (inside && !drains[r][c] && heights[r][c] >= heights[cell[0]][cell[1]]) {
                    drains[r][c] = true;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return drains;
    }
}
