// Paint a pixel, then search depth-first from its neighbours. The paint is the visited set.
//
// Time: O(rows * columns). Space: O(rows * columns), for the call stack.
package main

func floodFill(image [][]int, sr int, sc int, color int) [][]int {
	oldColor := image[sr][sc]
	// Trap: paint of the old colour marks nothing, and the recursion would never end.
	if oldColor == color {
		return image
	}
	// A closure can call itself only if its name is declared first.
	var paint func(row, column int)
	// Invariant: a pixel that is met with the old colour is in the region, and not yet visited.
	paint = func(row, column int) {
		isInside := row >= 0 && row < len(image) && column >= 0 && column < len(image[0])
		if !isInside || image[row][column] != oldColor {
			return
		}
		image[row][column] = color
		paint(row-1, column)
		paint(row+1, column)
		paint(row, column-1)
		paint(row, column+1)
	}
	paint(sr, sc)
	return image
}
