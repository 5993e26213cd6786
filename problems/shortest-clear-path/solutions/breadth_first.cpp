// Breadth-first search from the top left, with eight neighbours to a cell.
//
// Idea: every move costs the same, so the search meets cells in order of distance.
// Time: O(N^2). Space: O(N^2).
#include <algorithm>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

class Solution {
    static constexpr int OPEN = 0, WALL = 1;

public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        if (grid[0][0] == WALL) return -1;
        const int last = grid.size() - 1;
        // A visited cell is walled up, so one test keeps the search out of both.
        grid[0][0] = WALL;
        // Invariant: each queued cell carries the number of cells on a shortest path to it.
        queue<tuple<int, int, int>> waiting;
        waiting.emplace(0, 0, 1);
        while (!waiting.empty()) {
            const auto [row, column, length] = waiting.front();
            waiting.pop();
            if (row == last && column == last) return length;
            for (int r = max(row - 1, 0); r <= min(row + 1, last); ++r) {
                for (int c = max(column - 1, 0); c <= min(column + 1, last); ++c) {
                    if (grid[r][c] != OPEN) continue;
                    // Trap: mark it now, or each of its neighbours will add it again.
                    grid[r][c] = WALL;
                    waiting.emplace(r, c, length + 1);
                }
            }
        }
        return -1;
    }
};
