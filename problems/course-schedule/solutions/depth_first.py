# Depth-first search with three states, looking for an edge back into the current path.
#
# Idea: the courses can be finished exactly when their graph has no cycle.
# Time: O(V + E). Space: O(V + E), with recursion up to V deep.
UNVISITED, ON_PATH, FINISHED = range(3)


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        needs: list[list[int]] = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            needs[course].append(needed)
        states = [UNVISITED] * numCourses

        # Invariant: no cycle can be reached from a finished course.
        def reaches_cycle(course: int) -> bool:
            # Trap: a finished course that is met again is only a shared prerequisite.
            if states[course] != UNVISITED:
                return states[course] == ON_PATH
            states[course] = ON_PATH
            for needed in needs[course]:
                if reaches_cycle(needed):
                    return True
            # Trap: going back to UNVISITED would walk exponentially many paths.
            states[course] = FINISHED
            return False

        # Trap: a cycle may be out of reach of course 0.
        return not any(reaches_cycle(course) for course in range(numCourses))
