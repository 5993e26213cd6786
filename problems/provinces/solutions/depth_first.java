// Depth-first from each city that no earlier search has visited.
//
// Idea: one search visits one whole province, so count the searches.
// Time: O(V^2) for V cities. Space: O(V).
class Solution {
    public int findCircleNum(int[][] isConnected) {
        boolean[] visited = new boolean[isConnected.length];
        int provinces = 0;
        // Invariant: the visited cities are exactly those of the provinces counted so far.
        for (int city = 0; city < isConnected.length; city++) {
            if (!visited[city]) {
                provinces++;
                visit(city, isConnected, visited);
            }
        }
        return provinces;
    }

    private static void visit(int city, int[][] isConnected, boolean[] visited) {
        visited[city] = true;
        // Trap: read the whole row. The route 0 - 2 - 1 needs the step from 2 down to 1.
        for (int other = 0; other < isConnected.length; other++) {
            if (isConnected[city][other] == 1 && !visited[other]) {
                visit(other, isConnected, visited);
            }
        }
    }
}
