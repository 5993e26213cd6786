// Depth-first search with three states, looking for an edge back into the current path.
//
// Idea: the courses can be finished exactly when their graph has no cycle.
// Time: O(V + E). Space: O(V + E), with recursion up to V deep.
#include <vector>
using namespace std;

class Solution {
public:
    bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> needs(numCourses);
        for (const vector<int>& pair : prerequisites) needs[pair[0]].push_back(pair[1]);
        vector<State> states(numCourses, State::Unvisited);
        // Trap: a cycle may be out of reach of course 0.
        for (int course = 0; course < numCourses; ++course) {
            if (reachesCycle(course, needs, states)) return false;
        }
        return true;
    }

private:
    enum class State { Unvisited, OnPath, Finished };

    // Invariant: no cycle can be reached from a finished course.
    // Trap: without the &, every call would copy the whole graph.
    bool reachesCycle(int course, const vector<vector<int>>& needs, vector<State>& states) {
        // Trap: a finished course that is met again is only a shared prerequisite.
        if (states[course] != State::Unvisited) return states[course] == State::OnPath;
        states[course] = State::OnPath;
        for (int needed : needs[course]) {
            if (reachesCycle(needed, needs, states)) return true;
        }
        states[course] = State::Finished;
        return false;
    }
};
