// A recursive flood fill from each piece of land that is still there.
//
// Idea: sink a whole island on first sight, so that each island is counted once.
// Time: O(r * c) for r rows and c columns. Space: O(r * c) for the calls, on one winding island.

/**
 * @param {string[][]} grid
 * @return {number}
 */
var numIslands = function (grid) {
    /**
     * @param {number} row
     * @param {number} column
     */
    const sink = (row, column) => {
        // An index outside an array gives undefined, so `?.` is the only check of the bounds.
        // Trap: the cells are strings. "0" is truthy, and "1" is not === 1.
        if (grid[row]?.[column] !== "1") return;
        // Trap: mark the cell before the calls, or two neighbours call each other for ever.
        grid[row][column] = "0";
        sink(row - 1, column);
        sink(row + 1, column);
        sink(row, column - 1);
        sink(row, column + 1);
    };

    let islands = 0;
    for (let row = 0; row < grid.length; row++) {
        for (let column = 0; column < grid[row].length; column++) {
            // Invariant: every island that has been counted is under water.
            if (grid[row][column] === "1") {
                islands += 1;
                sink(row, column);
            }
        }
    }
    return islands;
};
