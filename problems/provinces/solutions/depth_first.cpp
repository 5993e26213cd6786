// Depth-first from each city that no earlier search has visited.
//
// Idea: one search visits one whole province, so count the searches.
// Time: O(V^2) for V cities. Space: O(V).
#include <vector>
using namespace std;

class Solution {
public:
    int findCircleNum(vector<vector<int>>& isConnected) {
        vector<bool> visited(isConnected.size(), false);
        int provinces = 0;
        // Invariant: the visited cities are exactly those of the provinces counted so far.
        for (size_t city = 0; city < isConnected.size(); city++) {
            if (!visited[city]) {
                provinces++;
                visit(city, isConnected, visited);
            }
        }
        return provinces;
    }

private:
    // Trap: take `visited` by reference, or each call marks a copy of its own.
    static void visit(size_t city, const vector<vector<int>>& isConnected, vector<bool>& visited) {
        visited[city] = true;
        // Trap: read the whole row. The route 0 - 2 - 1 needs the step from 2 down to 1.
        for (size_t other = 0; other < isConnected.size(); other++) {
            if (isConnected[city][other] == 1 && !visited[other]) {
                visit(other, isConnected, visited);
            }
        }
    }
};
