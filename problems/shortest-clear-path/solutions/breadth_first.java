// Breadth-first search from the top left, with eight neighbours to a cell.
//
// Idea: every move costs the same, so the search meets cells in order of distance.
// Time: O(N^2). Space: O(N^2).
import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    private static final int OPEN = 0;

    public int shortestPathBinaryMatrix(int[][] grid) {
        if (grid[0][0] != OPEN) {
            return -1;
        }
        int last = grid.length - 1;
        // A length counts cells, so it is at least 1, and 0 is free to mean "unseen".
        int[][] lengths = new int[grid.length][grid.length];
        lengths[0][0] = 1;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        // Invariant: the queue is in order of length, so a cell is first met by a shortest path.
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            int row = cell[0];
            int column = cell[1];
            // Trap: test here, and not among the neighbours. The start may be the goal.
            if (row == last && column == last) {
                return lengths[row][column];
            }
            for (int r = Math.max(row - 1, 0); r <= Math.min(row + 1, last); r++) {
                for (int c = Math.max(column - 1, 0); c <= Math.min(column + 1, last); c++) {
                    if (grid[r][c] == OPEN && lengths[r][c] == 0) {
                        lengths[r][c] = lengths[row][column] + 1;
                        queue.add(new int[] {r, c});
                    }
                }
            }
        }
        return -1;
    }
}
