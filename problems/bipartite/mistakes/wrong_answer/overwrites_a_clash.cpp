// A later neighbour's success overwrites a clash that an earlier one found.
class Solution {
public:
    bool isBipartite(vector<vector<int>>& graph) {
        vector<int> side(graph.size(), 0);
        for (size_t start = 0; start < graph.size(); start++) {
            if (side[start] == 0 && !place(start, 1, graph, side)) return false;
        }
        return true;
    }

    bool place(int vertex, int own, vector<vector<int>>& graph, vector<int>& side) {
        side[vertex] = own;
        bool fits = true;
        for (int neighbour : graph[vertex]) {
            if (side[neighbour] == own) return false;
            if (side[neighbour] == 0) fits = place(neighbour, -own, graph, side); // <- the mistake
        }
        return fits;
    }
};
