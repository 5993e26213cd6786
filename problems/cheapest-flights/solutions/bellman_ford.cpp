// Bellman-Ford for k + 1 rounds, each of which allows one more flight.
//
// Idea: the lowest prices with r flights follow from the lowest prices with r - 1.
// Time: O(k * (V + E)). Space: O(V).
#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst, int k) {
        // Trap: INT_MAX plus a price overflows.
        constexpr int OUT_OF_REACH = INT_MAX / 2;
        vector<int> lowest(n, OUT_OF_REACH);
        lowest[src] = 0;
        // Invariant: after r rounds, `lowest` holds the lowest prices with at most r flights.
        for (int round = 0; round <= k; ++round) {
            // Trap: read from a copy, or one round could take several flights in a row.
            const vector<int> before = lowest;
            for (const vector<int>& flight : flights) {
                const int from = flight[0], to = flight[1], price = flight[2];
                lowest[to] = min(lowest[to], before[from] + price);
            }
        }
        return lowest[dst] == OUT_OF_REACH ? -1 : lowest[dst];
    }
};
