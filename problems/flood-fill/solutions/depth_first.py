# Paint a pixel, then search depth-first from its neighbours. The paint is the visited set.
#
# Time: O(rows * columns). Space: O(rows * columns), for the call stack.


class Solution:
    def floodFill(self, image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
        old = image[sr][sc]

        # Invariant: a pixel that is met with the old colour is in the region, and not yet visited.
        def paint(row: int, column: int) -> None:
            # Trap: an index of -1 is no error in Python. It reads the far side of the image.
            if 0 <= row < len(image) and 0 <= column < len(image[0]) and image[row][column] == old:
                image[row][column] = color
                paint(row - 1, column)
                paint(row + 1, column)
                paint(row, column - 1)
                paint(row, column + 1)

        # Trap: paint of the old colour marks nothing, and the recursion would never end.
        if old != color:
            paint(sr, sc)
        return image
