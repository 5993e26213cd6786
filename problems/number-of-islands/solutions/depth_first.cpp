// Count an island when its first cell is met, and sink the whole of it depth-first.
//
// Time: O(rows * columns). Space: O(rows * columns), for the call stack.
#include <vector>
using namespace std;

class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        const int rows = grid.size(), columns = grid[0].size();
        int islands = 0;
        // Invariant: every counted island has been sunk, so any land that is left is a new one.
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                // Trap: the character '0' is not zero, so a bare `if (cell)` takes it for land.
                if (grid[row][column] == '1') {
                    ++islands;
                    sink(grid, row, column);
                }
            }
        }
        return islands;
    }

private:
    // Trap: without the &, each call would sink a cell in a copy of the map.
    void sink(vector<vector<char>>& grid, int row, int column) {
        const int rows = grid.size(), columns = grid[0].size();
        if (row < 0 || row >= rows || column < 0 || column >= columns) return;
        if (grid[row][column] != '1') return;
        grid[row][column] = '0';
        sink(grid, row - 1, column);
        sink(grid, row + 1, column);
        sink(grid, row, column - 1);
        sink(grid, row, column + 1);
    }
};
