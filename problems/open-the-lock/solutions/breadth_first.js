// Breadth-first by levels over the settings of the lock.
//
// Idea: a setting is a vertex, and a turn of one wheel is an edge. The graph is never built.
// Time: O(10^w * w^2) for w wheels. Space: O(10^w * w).

/**
 * @param {string[]} deadends
 * @param {string} target
 * @return {number}
 */
var openLock = function (deadends, target) {
    // A dead end is never entered, and nor is a visited setting, so one set serves for both.
    const visited = new Set(deadends);
    // Trap: the start may be a dead end itself.
    if (visited.has("0000")) return -1;
    visited.add("0000");
    let level = ["0000"];
    // Invariant: `level` holds the settings that take `turns` turns, and no fewer.
    for (let turns = 0; level.length > 0; turns++) {
        const nextLevel = [];
        for (const setting of level) {
            if (setting === target) return turns;
            for (let wheel = 0; wheel < setting.length; wheel++) {
                // Trap: -1 % 10 is -1. Nine turns up are one turn down.
                for (const up of [1, 9]) {
                    // Trap: without Number, "3" + 1 would be "31".
                    const digit = (Number(setting[wheel]) + up) % 10;
                    const turned = setting.slice(0, wheel) + digit + setting.slice(wheel + 1);
                    if (!visited.has(turned)) {
                        visited.add(turned);
                        nextLevel.push(turned);
                    }
                }
            }
        }
        level = nextLevel;
    }
    return -1;
};
