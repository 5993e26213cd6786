// Union-find: add the edges in order, until one joins two vertices that are connected already.
//
// Idea: the edge that closes the graph's one cycle is the last edge of that cycle in the list.
// Time: O(E log* V), which is all but linear. Space: O(V).
#include <numeric>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> findRedundantConnection(vector<vector<int>>& edges) {
        // Trap: the vertices run from 1 to n.
        vector<int> parent(edges.size() + 1), size(edges.size() + 1, 1);
        iota(parent.begin(), parent.end(), 0);
        // Invariant: two vertices share a root exactly when the edges so far connect them.
        for (const vector<int>& edge : edges) {
            // Trap: compare and link the roots, and not the ends or their parents.
            int small = find(parent, edge[0]), large = find(parent, edge[1]);
            if (small == large) return edge;
            if (size[small] > size[large]) swap(small, large);
            parent[small] = large;
            size[large] += size[small];
        }
        return {};  // Never reached: n edges on n vertices always make a cycle.
    }

private:
    int find(vector<int>& parent, int vertex) {
        if (parent[vertex] != vertex) parent[vertex] = find(parent, parent[vertex]);
        return parent[vertex];
    }
};
