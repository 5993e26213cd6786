// A breadth-first flood fill from each piece of land that is still there.
//
// Idea: sink a whole island on first sight, so that each island is counted once.
// Time: O(r * c) for r rows and c columns. Space: O(r * c) for the cells of one island.

type Cell = [row: number, column: number];

const STEPS: Cell[] = [[-1, 0], [1, 0], [0, -1], [0, 1]];

function sink(grid: string[][], start: Cell): void {
    grid[start[0]][start[1]] = "0";
    const queue = [start];
    // A loop over an array also visits what is pushed meanwhile, so nothing need be shifted.
    for (const [row, column] of queue) {
        for (const [down, right] of STEPS) {
            // An index outside an array gives undefined, so `?.` is the only check of the bounds.
            if (grid[row + down]?.[column + right] === "1") {
                // Trap: mark it as it joins the queue. If that waits, a cell joins many times.
                grid[row + down][column + right] = "0";
                queue.push([row + down, column + right]);
            }
        }
    }
}

function numIslands(grid: string[][]): number {
    let islands = 0;
    for (let row = 0; row < grid.length; row++) {
        for (let column = 0; column < grid[row].length; column++) {
            // Invariant: every island that has been counted is under water.
            if (grid[row][column] === "1") {
                islands += 1;
                sink(grid, [row, column]);
            }
        }
    }
    return islands;
}
