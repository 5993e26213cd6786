# Kahn's algorithm: keep taking a course that waits for nothing.
#
# Idea: a course's in-degree counts the prerequisites that it still waits for.
# Time: O(V + E). Space: O(V + E).
from collections import deque


class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        # Trap: [[]] * numCourses would be one list, shared by every course.
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        in_degree = [0] * numCourses
        # Trap: [a, b] puts b first.
        for course, needed in prerequisites:
            unlocks[needed].append(course)
            in_degree[course] += 1
        ready = deque(course for course in range(numCourses) if in_degree[course] == 0)
        order: list[int] = []
        # Invariant: `in_degree` counts each course's prerequisites that are not yet in `order`.
        while ready:
            course = ready.popleft()
            order.append(course)
            for later in unlocks[course]:
                in_degree[later] -= 1
                if in_degree[later] == 0:
                    ready.append(later)
        # Trap: a cycle leaves part of an order, which is no answer.
        return order if len(order) == numCourses else []
