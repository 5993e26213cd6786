// The vertices run from 1 to n, so the array needs n + 1 slots.
class Solution {
    public int[] findRedundantConnection(int[][] edges) {
        int[] parent = new int[edges.length]; // <- the mistake
        for (int[] edge : edges) {
            int a = edge[0], b = edge[1];
            while (parent[a] != 0) a = parent[a];
            while (parent[b] != 0) b = parent[b];
            if (a == b) return edge;
            parent[a] = b;
        }
        return new int[0];
    }
}
