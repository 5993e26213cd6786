// Dijkstra's algorithm: a min-heap hands out the arrivals from earliest to latest.
//
// Idea: no delay is negative, so nothing can beat the earliest arrival in the heap.
// Time: O(V + E log E). Space: O(V + E).
#include <functional>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        vector<vector<pair<int, int>>> edgesFrom(n + 1);
        for (const vector<int>& edge : times) edgesFrom[edge[0]].emplace_back(edge[1], edge[2]);
        vector<bool> settled(n + 1, false);
        int waiting = n;
        using Arrival = pair<int, int>;  // The time, then the vertex.
        // Trap: without `greater`, a priority_queue pops its largest entry.
        priority_queue<Arrival, vector<Arrival>, greater<Arrival>> arrivals;
        arrivals.emplace(0, k);
        // Invariant: vertices are settled in order of their earliest time.
        while (!arrivals.empty()) {
            const auto [time, vertex] = arrivals.top();
            arrivals.pop();
            if (settled[vertex]) continue;
            // Trap: settle a vertex when it is popped. A faster route may follow a push.
            settled[vertex] = true;
            if (--waiting == 0) return time;
            for (const auto& [next, delay] : edgesFrom[vertex]) {
                if (!settled[next]) arrivals.emplace(time + delay, next);
            }
        }
        return -1;
    }
};
