// Kahn's algorithm: keep taking a course that waits for nothing.
//
// Idea: courses leave the queue in the order that they entered it, so the answer is the queue.
// Time: O(V + E). Space: O(V + E).
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> findOrder(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> unlocks(numCourses);
        vector<int> inDegree(numCourses, 0);
        for (const vector<int>& pair : prerequisites) {
            // Trap: [a, b] puts b first.
            unlocks[pair[1]].push_back(pair[0]);
            ++inDegree[pair[0]];
        }
        vector<int> order;
        for (int course = 0; course < numCourses; ++course) {
            if (inDegree[course] == 0) order.push_back(course);
        }
        // Invariant: `inDegree` counts the prerequisites that are not among the first `taken`.
        // Trap: `order` grows in this loop, which would invalidate a range-for's iterators.
        for (size_t taken = 0; taken < order.size(); ++taken) {
            for (int later : unlocks[order[taken]]) {
                if (--inDegree[later] == 0) order.push_back(later);
            }
        }
        // Trap: a cycle leaves part of an order, which is no answer.
        if (order.size() < unlocks.size()) return {};
        return order;
    }
};
