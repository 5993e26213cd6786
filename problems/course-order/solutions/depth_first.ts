// Depth-first: a course joins the order after everything that it needs.
//
// Idea: meeting a course that is still on the path of calls means a cycle.
// Time: O(n + m) for n courses and m pairs. Space: O(n + m).

type Progress = "unseen" | "on the path" | "taken";

function findOrder(numCourses: number, prerequisites: number[][]): number[] {
    // Trap: `fill([])` would give every course one and the same array.
    const needs: number[][] = Array.from({ length: numCourses }, () => []);
    for (const [course, needed] of prerequisites) needs[course].push(needed);

    // Trap: one visited set is not enough. Two courses may need the same one without any cycle.
    const progress = new Array<Progress>(numCourses).fill("unseen");
    const order: number[] = [];
    const canTake = (course: number): boolean => {
        if (progress[course] !== "unseen") return progress[course] === "taken";
        progress[course] = "on the path";
        // Trap: a `return` inside `forEach` would leave only the callback. `every` stops at false.
        if (!needs[course].every(canTake)) return false;
        progress[course] = "taken";
        // Invariant: all that this course needs is in the order already.
        order.push(course);
        return true;
    };
    return [...needs.keys()].every(canTake) ? order : [];
}
