// Search breadth-first from every O on the border, and capture all that the search did not reach.
//
// Time: O(rows * columns). Space: O(rows * columns) at most, for the queue.
import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    private static final char ESCAPES = 'E';
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public void solve(char[][] board) {
        int rows = board.length;
        int columns = board[0].length;
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            reach(board, queue, row, 0);
            reach(board, queue, row, columns - 1);
        }
        for (int column = 0; column < columns; column++) {
            reach(board, queue, 0, column);
            reach(board, queue, rows - 1, column);
        }
        // Invariant: every marked cell has a path of O cells to the border.
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] step : STEPS) {
                reach(board, queue, cell[0] + step[0], cell[1] + step[1]);
            }
        }
        // Trap: decide each cell once, or a cell that was just restored is captured.
        for (char[] line : board) {
            for (int column = 0; column < columns; column++) {
                line[column] = line[column] == ESCAPES ? 'O' : 'X';
            }
        }
    }

    private void reach(char[][] board, Queue<int[]> queue, int row, int column) {
        boolean inside = row >= 0 && row < board.length && column >= 0 && column < board[0].length;
        // Trap: this is the letter O, and not the digit 0.
        if (inside && board[row][column] == 'O') {
            board[row][column] = ESCAPES;
            queue.add(new int[] {row, column});
        }
    }
}
