// Breadth-first through each component, putting the levels on alternate sides.
//
// Idea: one vertex's side forces all the others in its component, so a clash cannot be avoided.
// Time: O(V + E) for V vertices and E edges. Space: O(V).
#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    bool isBipartite(vector<vector<int>>& graph) {
        // The sides are 1 and -1, and 0 means "not placed yet".
        vector<int> side(graph.size(), 0);
        // Trap: the graph may be in pieces, so one search is not enough.
        for (size_t start = 0; start < graph.size(); start++) {
            if (side[start] == 0 && !splitComponent(start, graph, side)) return false;
        }
        return true;
    }

private:
    static bool splitComponent(size_t start, const vector<vector<int>>& graph, vector<int>& side) {
        queue<size_t> pending;
        side[start] = 1;
        pending.push(start);
        // Invariant: each edge of a vertex that has left the queue joins the two sides.
        while (!pending.empty()) {
            size_t vertex = pending.front();
            pending.pop();
            for (int neighbour : graph[vertex]) {
                if (side[neighbour] == side[vertex]) return false;
                if (side[neighbour] == 0) {
                    side[neighbour] = -side[vertex];
                    pending.push(neighbour);
                }
            }
        }
        return true;
    }
};
