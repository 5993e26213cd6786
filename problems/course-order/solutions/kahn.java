// Kahn's algorithm: keep taking a course that waits for nothing.
//
// Idea: courses leave the queue in the order that they entered it, so the answer is the queue.
// Time: O(V + E). Space: O(V + E).
import java.util.ArrayList;
import java.util.List;

class Solution {
    public int[] findOrder(int numCourses, int[][] prerequisites) {
        List<List<Integer>> unlocks = new ArrayList<>();
        for (int course = 0; course < numCourses; course++) {
            unlocks.add(new ArrayList<>());
        }
        int[] inDegree = new int[numCourses];
        for (int[] pair : prerequisites) {
            // Trap: [a, b] puts b first.
            unlocks.get(pair[1]).add(pair[0]);
            inDegree[pair[0]]++;
        }
        int[] order = new int[numCourses];
        int queued = 0;
        for (int course = 0; course < numCourses; course++) {
            if (inDegree[course] == 0) {
                order[queued++] = course;
            }
        }
        // Invariant: `inDegree` counts the prerequisites that are not among the first `taken`.
        for (int taken = 0; taken < queued; taken++) {
            for (int later : unlocks.get(order[taken])) {
                if (--inDegree[later] == 0) {
                    order[queued++] = later;
                }
            }
        }
        // Trap: `order.length` is always numCourses. Only `queued` shows that a cycle cut it short.
        return queued == numCourses ? order : new int[0];
    }
}
