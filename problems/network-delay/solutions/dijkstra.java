// Dijkstra's algorithm: a min-heap hands out the arrivals from earliest to latest.
//
// Idea: no delay is negative, so nothing can beat the earliest arrival in the heap.
// Time: O(V + E log E). Space: O(V + E).
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

class Solution {
    public int networkDelayTime(int[][] times, int n, int k) {
        List<List<int[]>> edgesFrom = new ArrayList<>();
        for (int vertex = 0; vertex <= n; vertex++) {
            edgesFrom.add(new ArrayList<>());
        }
        for (int[] edge : times) {
            edgesFrom.get(edge[0]).add(edge);
        }
        Set<Integer> settled = new HashSet<>();
        // An entry is a time and a vertex.
        // Trap: compare the entries' own times. A heap breaks if what it compares changes later.
        Queue<int[]> arrivals = new PriorityQueue<>(Comparator.comparingInt(entry -> entry[0]));
        arrivals.add(new int[] {0, k});
        // Invariant: vertices are settled in order of their earliest time.
        while (!arrivals.isEmpty()) {
            int[] arrival = arrivals.poll();
            int time = arrival[0], vertex = arrival[1];
            // Trap: settle a vertex when it is popped. A faster route may follow a push.
            if (!settled.add(vertex)) {
                continue;
            }
            if (settled.size() == n) {
                return time;
            }
            for (int[] edge : edgesFrom.get(vertex)) {
                if (!settled.contains(edge[1])) {
                    arrivals.add(new int[] {time + edge[2], edge[1]});
                }
            }
        }
        return -1;
    }
}
