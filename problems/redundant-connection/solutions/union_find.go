// Union-find: add the edges in order, until one joins two vertices that are connected already.
//
// Idea: the edge that closes the graph's one cycle is the last edge of that cycle in the list.
// Time: O(E log V), with path halving alone. Space: O(V).
package main

func findRedundantConnection(edges [][]int) []int {
	// Trap: the vertices run from 1 to n.
	parent := make([]int, len(edges)+1)
	for vertex := range parent {
		parent[vertex] = vertex
	}
	// Invariant: two vertices share a root exactly when the edges so far connect them.
	for _, edge := range edges {
		// Trap: compare and link the roots, and not the ends or their parents.
		first, second := findRoot(parent, edge[0]), findRoot(parent, edge[1])
		if first == second {
			return edge
		}
		parent[first] = second
	}
	return nil
}

// findRoot points every other vertex on its way at its grandparent, which halves the path.
func findRoot(parent []int, vertex int) int {
	for parent[vertex] != vertex {
		parent[vertex] = parent[parent[vertex]]
		vertex = parent[vertex]
	}
	return vertex
}
