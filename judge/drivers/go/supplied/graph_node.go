package supplied

// Node is a vertex of a graph.
type Node struct {
	Val       int
	Neighbors []*Node
}
