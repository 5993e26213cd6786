// Kahn's algorithm: take a course once nothing that it needs is left.
//
// Idea: count each course's unmet prerequisites. A course on a cycle never gets down to none.
// Time: O(n + m) for n courses and m pairs. Space: O(n + m).

/**
 * @param {number} numCourses
 * @param {number[][]} prerequisites
 * @return {number[]}
 */
var findOrder = function (numCourses, prerequisites) {
    // Trap: `fill([])` would give every course one and the same array.
    /** @type {number[][]} */
    const unlocks = Array.from({ length: numCourses }, () => []);
    const unmet = new Array(numCourses).fill(0);
    // Trap: a pair names the later course first, so the edge goes from its second to its first.
    for (const [course, needed] of prerequisites) {
        unlocks[needed].push(course);
        unmet[course] += 1;
    }

    const order = [...unmet.keys()].filter((course) => unmet[course] === 0);
    // The order is the queue as well: this loop also visits what is pushed meanwhile.
    // Invariant: every course in `order` comes after all that it needs.
    for (const taken of order) {
        for (const course of unlocks[taken]) {
            unmet[course] -= 1;
            if (unmet[course] === 0) order.push(course);
        }
    }
    // Trap: with a cycle the answer is empty, and not the part that could be taken.
    return order.length === numCourses ? order : [];
};
