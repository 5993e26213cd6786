// Paint a pixel, then search depth-first from its neighbours. The paint is the visited set.
//
// Time: O(rows * columns). Space: O(rows * columns), for the call stack.
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> floodFill(vector<vector<int>>& image, int sr, int sc, int color) {
        // Trap: this must be a copy. A reference to the pixel would change when it is painted.
        const int old = image[sr][sc];
        // Trap: paint of the old colour marks nothing, and the recursion would never end.
        if (old != color) paint(image, sr, sc, old, color);
        return image;
    }

private:
    // Invariant: a pixel that is met with the old colour is in the region, and not yet visited.
    void paint(vector<vector<int>>& image, int row, int column, int old, int color) {
        const int rows = image.size(), columns = image[0].size();
        if (row < 0 || row >= rows || column < 0 || column >= columns) return;
        if (image[row][column] != old) return;
        image[row][column] = color;
        paint(image, row - 1, column, old, color);
        paint(image, row + 1, column, old, color);
        paint(image, row, column - 1, old, color);
        paint(image, row, column + 1, old, color);
    }
};
