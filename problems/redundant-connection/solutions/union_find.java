// Union-find: add the edges in order, until one joins two vertices that are connected already.
//
// Idea: the edge that closes the graph's one cycle is the last edge of that cycle in the list.
// Time: O(E log* V), which is all but linear. Space: O(V).
class Solution {
    public int[] findRedundantConnection(int[][] edges) {
        // Trap: the vertices run from 1 to n.
        int[] parent = new int[edges.length + 1];
        int[] size = new int[parent.length];
        for (int vertex = 1; vertex < parent.length; vertex++) {
            parent[vertex] = vertex;
            size[vertex] = 1;
        }
        // Invariant: two vertices share a root exactly when the edges so far connect them.
        for (int[] edge : edges) {
            // Trap: compare and link the roots, and not the ends or their parents.
            int a = find(parent, edge[0]), b = find(parent, edge[1]);
            if (a == b) {
                return edge;
            }
            int small = size[a] < size[b] ? a : b;
            int large = small == a ? b : a;
            parent[small] = large;
            size[large] += size[small];
        }
        throw new IllegalArgumentException("n edges on n vertices always make a cycle");
    }

    private int find(int[] parent, int vertex) {
        if (parent[vertex] != vertex) {
            parent[vertex] = find(parent, parent[vertex]);
        }
        return parent[vertex];
    }
}
