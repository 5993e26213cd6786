// Dijkstra's algorithm, with the steepest step so far in place of the sum of the steps.
//
// Idea: one more step never lowers a route's effort, so the easiest entry in the heap is final.
// Time: O(V log V), for V = rows * columns. Space: O(V).
#include <algorithm>
#include <climits>
#include <cstdlib>
#include <functional>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

class Solution {
public:
    int minimumEffortPath(vector<vector<int>>& heights) {
        // Trap: the easiest route may have to go up or left.
        constexpr int STEPS[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        const int rows = heights.size(), columns = heights[0].size();
        vector<vector<int>> least(rows, vector<int>(columns, INT_MAX));
        least[0][0] = 0;
        using Route = tuple<int, int, int>;  // The effort, then the row and column of its end.
        priority_queue<Route, vector<Route>, greater<Route>> heap;
        heap.emplace(0, 0, 0);
        // Invariant: `least` is final for every cell that has been popped.
        while (!heap.empty()) {
            const auto [effort, row, column] = heap.top();
            heap.pop();
            // Trap: stop when the corner is popped, not when it is pushed.
            if (row == rows - 1 && column == columns - 1) break;
            if (effort > least[row][column]) continue;
            for (const auto& [down, right] : STEPS) {
                const int r = row + down, c = column + right;
                if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                const int nextEffort = max(effort, abs(heights[r][c] - heights[row][column]));
                if (nextEffort < least[r][c]) {
                    least[r][c] = nextEffort;
                    heap.emplace(nextEffort, r, c);
                }
            }
        }
        return least[rows - 1][columns - 1];
    }
};
