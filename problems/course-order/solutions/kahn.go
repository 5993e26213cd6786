// Kahn's algorithm: keep taking a course that waits for nothing.
//
// Idea: courses leave the queue in the order that they entered it, so the answer is the queue.
// Time: O(V + E). Space: O(V + E).
package main

func findOrder(numCourses int, prerequisites [][]int) []int {
	followers := make([][]int, numCourses)
	inDegree := make([]int, numCourses)
	for _, pair := range prerequisites {
		// Trap: [a, b] puts b first.
		later, earlier := pair[0], pair[1]
		followers[earlier] = append(followers[earlier], later)
		inDegree[later]++
	}
	var order []int
	for course, waitsFor := range inDegree {
		if waitsFor == 0 {
			order = append(order, course)
		}
	}
	// Trap: `range order` reads the length once, and would miss the courses that join later.
	// Invariant: `inDegree` counts the prerequisites that are not among the first `taken`.
	for taken := 0; taken < len(order); taken++ {
		for _, follower := range followers[order[taken]] {
			inDegree[follower]--
			if inDegree[follower] == 0 {
				order = append(order, follower)
			}
		}
	}
	// A course on a cycle waits for ever.
	if len(order) < numCourses {
		return nil
	}
	return order
}
