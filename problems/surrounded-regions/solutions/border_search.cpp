// Search breadth-first from every O on the border, and capture all that the search did not reach.
//
// Time: O(rows * columns). Space: O(rows * columns) at most, for the queue.
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    void solve(vector<vector<char>>& board) {
        constexpr char ESCAPES = 'E';
        const int rows = board.size(), columns = board[0].size();
        queue<pair<int, int>> waiting;
        const auto reach = [&](int row, int column) {
            if (row < 0 || row >= rows || column < 0 || column >= columns) return;
            if (board[row][column] != 'O') return;
            board[row][column] = ESCAPES;
            waiting.emplace(row, column);
        };
        for (int row = 0; row < rows; ++row) {
            reach(row, 0);
            reach(row, columns - 1);
        }
        for (int column = 0; column < columns; ++column) {
            reach(0, column);
            reach(rows - 1, column);
        }
        // Invariant: every marked cell has a path of O cells to the border.
        while (!waiting.empty()) {
            // Trap: take a copy. A reference to the front would dangle after the pop.
            const auto [row, column] = waiting.front();
            waiting.pop();
            reach(row - 1, column);
            reach(row + 1, column);
            reach(row, column - 1);
            reach(row, column + 1);
        }
        // Trap: without each &, the loop would change copies.
        for (vector<char>& line : board) {
            for (char& cell : line) cell = cell == ESCAPES ? 'O' : 'X';
        }
    }
};
