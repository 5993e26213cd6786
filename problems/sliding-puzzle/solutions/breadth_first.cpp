// Breadth-first search, a level at a time, in which each vertex is a whole board.
//
// Idea: flattened into a string, a board can go in a visited set, and there are only 720 of them.
// Time: O(V + E), for the V = 360 boards in reach. Space: O(V).
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int slidingPuzzle(vector<vector<int>>& board) {
        // Trap: cells 2 and 3 are next to each other in the string, but not in the tray.
        const vector<vector<int>> beside{{1, 3}, {0, 2, 4}, {1, 5}, {0, 4}, {1, 3, 5}, {2, 4}};
        string start;
        for (const vector<int>& row : board) {
            for (int tile : row) start += to_string(tile);
        }
        unordered_set<string> visited{start};
        vector<string> level{start};
        // Invariant: `level` holds the boards that take exactly `moves` moves to reach.
        for (int moves = 0; !level.empty(); ++moves) {
            vector<string> nextLevel;
            for (const string& tiles : level) {
                // Trap: test before moving. The board may start solved.
                if (tiles == "123450") return moves;
                const size_t gap = tiles.find('0');
                for (int cell : beside[gap]) {
                    string next = tiles;
                    swap(next[gap], next[cell]);
                    if (visited.insert(next).second) nextLevel.push_back(next);
                }
            }
            level = std::move(nextLevel);
        }
        return -1;
    }
};
