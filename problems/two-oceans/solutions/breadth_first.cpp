// Climb breadth-first from the whole of each coast, and keep the cells that both climbs reach.
//
// Time: O(rows * columns). Space: O(rows * columns).
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> pacificAtlantic(vector<vector<int>>& heights) {
        const int rows = heights.size(), columns = heights[0].size();
        const vector<vector<bool>> pacific = climb(heights, 0, 0);
        const vector<vector<bool>> atlantic = climb(heights, rows - 1, columns - 1);
        vector<vector<int>> both;
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                if (pacific[row][column] && atlantic[row][column]) both.push_back({row, column});
            }
        }
        return both;
    }

private:
    vector<vector<bool>> climb(const vector<vector<int>>& heights, int coastRow, int coastColumn) {
        const int rows = heights.size(), columns = heights[0].size();
        vector<vector<bool>> drains(rows, vector<bool>(columns));
        queue<pair<int, int>> waiting;
        const auto reach = [&](int row, int column, int fromHeight) {
            if (row < 0 || row >= rows || column < 0 || column >= columns) return;
            // Trap: water crosses level ground, so only a lower cell stops the climb.
            if (drains[row][column] || heights[row][column] < fromHeight) return;
            drains[row][column] = true;
            waiting.emplace(row, column);
        };
        for (int column = 0; column < columns; ++column) reach(coastRow, column, 0);
        for (int row = 0; row < rows; ++row) reach(row, coastColumn, 0);
        // Invariant: water can run from every marked cell to the coast.
        while (!waiting.empty()) {
            const auto [row, column] = waiting.front();
            waiting.pop();
            const int height = heights[row][column];
            reach(row - 1, column, height);
            reach(row + 1, column, height);
            reach(row, column - 1, height);
            reach(row, column + 1, height);
        }
        return drains;
    }
};
