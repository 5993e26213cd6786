// Paint a pixel, then search depth-first from its neighbours. The paint is the visited set.
//
// Time: O(rows * columns). Space: O(rows * columns), for the call stack.
class Solution {
    public int[][] floodFill(int[][] image, int sr, int sc, int color) {
        // Trap: paint of the old colour marks nothing, and the recursion would never end.
        if (image[sr][sc] != color) {
            paint(image, sr, sc, image[sr][sc], color);
        }
        return image;
    }

    // Invariant: a pixel that is met with the old colour is in the region, and not yet visited.
    private void paint(int[][] image, int row, int column, int old, int color) {
        boolean inside = row >= 0 && row < image.length && column >= 0 && column < image[0].length;
        if (!inside || image[row][column] != old) {
            return;
        }
        image[row][column] = color;
        paint(image, row - 1, column, old, color);
        paint(image, row + 1, column, old, color);
        paint(image, row, column - 1, old, color);
        paint(image, row, column + 1, old, color);
    }
}
