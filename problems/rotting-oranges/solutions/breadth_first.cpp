// Breadth-first search from every rotten orange at once, a level to a minute.
//
// Idea: an orange rots at its distance from the nearest rotten one, so all of those are level 0.
// Time: O(R * C). Space: O(R * C).
#include <utility>
#include <vector>
using namespace std;

class Solution {
    static constexpr int FRESH = 1, ROTTEN = 2;
    static constexpr pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

public:
    int orangesRotting(vector<vector<int>>& grid) {
        const int rows = grid.size(), columns = grid[0].size();
        vector<pair<int, int>> level;
        int fresh = 0;
        for (int r = 0; r < rows; ++r) {
            for (int c = 0; c < columns; ++c) {
                if (grid[r][c] == ROTTEN) level.emplace_back(r, c);
                if (grid[r][c] == FRESH) ++fresh;
            }
        }
        int minutes = 0;
        // Invariant: `level` holds the oranges that rotted at exactly `minutes`.
        // Trap: without the test of `fresh`, a last minute is counted in which nothing rots.
        for (; !level.empty() && fresh > 0; ++minutes) {
            vector<pair<int, int>> nextLevel;
            for (const auto& [row, column] : level) {
                for (const auto& [down, right] : STEPS) {
                    const int r = row + down, c = column + right;
                    if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                    if (grid[r][c] != FRESH) continue;
                    grid[r][c] = ROTTEN;
                    --fresh;
                    nextLevel.emplace_back(r, c);
                }
            }
            level.swap(nextLevel);
        }
        return fresh == 0 ? minutes : -1;
    }
};
