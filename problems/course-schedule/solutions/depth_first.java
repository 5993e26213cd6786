// Depth-first search with three states, looking for an edge back into the current path.
//
// Idea: the courses can be finished exactly when their graph has no cycle.
// Time: O(V + E). Space: O(V + E), with recursion up to V deep.
import java.util.ArrayList;
import java.util.List;

class Solution {
    private static final int UNVISITED = 0, ON_PATH = 1, FINISHED = 2;

    public boolean canFinish(int numCourses, int[][] prerequisites) {
        List<List<Integer>> needs = new ArrayList<>();
        for (int course = 0; course < numCourses; course++) {
            needs.add(new ArrayList<>());
        }
        for (int[] pair : prerequisites) {
            needs.get(pair[0]).add(pair[1]);
        }
        int[] states = new int[numCourses];
        // Trap: a cycle may be out of reach of course 0.
        for (int course = 0; course < numCourses; course++) {
            if (reachesCycle(course, needs, states)) {
                return false;
            }
        }
        return true;
    }

    // Invariant: no cycle can be reached from a finished course.
    private boolean reachesCycle(int course, List<List<Integer>> needs, int[] states) {
        // Trap: a finished course that is met again is only a shared prerequisite.
        if (states[course] != UNVISITED) {
            return states[course] == ON_PATH;
        }
        states[course] = ON_PATH;
        for (int needed : needs.get(course)) {
            if (reachesCycle(needed, needs, states)) {
                return true;
            }
        }
        // Trap: going back to UNVISITED would walk exponentially many paths.
        states[course] = FINISHED;
        return false;
    }
}
