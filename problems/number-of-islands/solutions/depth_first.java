// Count an island when its first cell is met, and sink the whole of it depth-first.
//
// Time: O(rows * columns). Space: O(rows * columns), for the call stack.
class Solution {
    public int numIslands(char[][] grid) {
        int islands = 0;
        // Invariant: every counted island has been sunk, so any land that is left is a new one.
        for (int row = 0; row < grid.length; row++) {
            for (int column = 0; column < grid[row].length; column++) {
                // Trap: comparing with the number 1 compiles too, and is never true.
                if (grid[row][column] == '1') {
                    islands++;
                    sink(grid, row, column);
                }
            }
        }
        return islands;
    }

    private void sink(char[][] grid, int row, int column) {
        boolean onMap = row >= 0 && row < grid.length && column >= 0 && column < grid[0].length;
        if (!onMap || grid[row][column] != '1') {
            return;
        }
        // Trap: mark the cell first, or its neighbours will come straight back to it.
        grid[row][column] = '0';
        sink(grid, row - 1, column);
        sink(grid, row + 1, column);
        sink(grid, row, column - 1);
        sink(grid, row, column + 1);
    }
}
