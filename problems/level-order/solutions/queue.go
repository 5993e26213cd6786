// A queue, emptied one level at a time.
//
// Idea: children join the back of the queue, so its length at the start of a round is one level.
// Time: O(n) for n nodes. Space: O(w) for the widest level, plus the answer.
package main

func levelOrder(root *TreeNode) [][]int {
	var levels [][]int
	if root == nil {
		return levels
	}
	queue := []*TreeNode{root}
	// Invariant: here the queue holds exactly one level, from left to right.
	for len(queue) > 0 {
		// Trap: read the length once, before any child joins.
		values := make([]int, len(queue))
		for index := range values {
			// Slicing off the front moves nothing, so a slice is a fine queue.
			node := queue[0]
			queue = queue[1:]
			values[index] = node.Val
			if node.Left != nil {
				queue = append(queue, node.Left)
			}
			if node.Right != nil {
				queue = append(queue, node.Right)
			}
		}
		levels = append(levels, values)
	}
	return levels
}
