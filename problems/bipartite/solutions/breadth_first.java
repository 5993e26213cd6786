// Breadth-first through each component, putting the levels on alternate sides.
//
// Idea: one vertex's side forces all the others in its component, so a clash cannot be avoided.
// Time: O(V + E) for V vertices and E edges. Space: O(V).
import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    public boolean isBipartite(int[][] graph) {
        // The sides are 1 and -1, and 0 means "not placed yet".
        int[] side = new int[graph.length];
        // Trap: the graph may be in pieces, so one search is not enough.
        for (int start = 0; start < graph.length; start++) {
            if (side[start] == 0 && !splitComponent(start, graph, side)) {
                return false;
            }
        }
        return true;
    }

    private static boolean splitComponent(int start, int[][] graph, int[] side) {
        Queue<Integer> queue = new ArrayDeque<>();
        side[start] = 1;
        queue.add(start);
        // Invariant: each edge of a vertex that has left the queue joins the two sides.
        while (!queue.isEmpty()) {
            int vertex = queue.remove();
            for (int neighbour : graph[vertex]) {
                if (side[neighbour] == side[vertex]) {
                    return false;
                }
                if (side[neighbour] == 0) {
                    side[neighbour] = -side[vertex];
                    queue.add(neighbour);
                }
            }
        }
        return true;
    }
}
