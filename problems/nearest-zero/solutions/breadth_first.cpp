// One breadth-first search, outwards from all the zeros at once.
//
// Idea: distance is the same in both directions, so search from the zeros and not towards them.
// Time: O(R * C). Space: O(R * C).
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
    static constexpr int UNSEEN = -1;
    static constexpr pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

public:
    vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
        const int rows = mat.size(), columns = mat[0].size();
        vector<vector<int>> distances(rows, vector<int>(columns, UNSEEN));
        queue<pair<int, int>> waiting;
        for (int r = 0; r < rows; ++r) {
            for (int c = 0; c < columns; ++c) {
                if (mat[r][c] != 0) continue;
                distances[r][c] = 0;
                waiting.emplace(r, c);
            }
        }
        // Invariant: the queue is in order of distance, so a cell is first met from its nearest 0.
        while (!waiting.empty()) {
            // Trap: take a copy. A reference to the front would dangle after the pop.
            const auto [row, column] = waiting.front();
            waiting.pop();
            for (const auto& [down, right] : STEPS) {
                const int r = row + down, c = column + right;
                if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                if (distances[r][c] != UNSEEN) continue;
                distances[r][c] = distances[row][column] + 1;
                waiting.emplace(r, c);
            }
        }
        return distances;
    }
};
