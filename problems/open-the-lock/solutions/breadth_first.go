// Breadth-first from 0000, with the dead ends marked as visited from the start.
//
// Idea: no list gives a code's neighbours, but there are only eight, and they can be worked out.
// Time: O(10^4 * 8). Space: O(10^4).
package main

func openLock(deadends []string, target string) int {
	visited := map[string]bool{}
	for _, code := range deadends {
		visited[code] = true
	}
	// Trap: 0000 may be a dead end.
	if visited["0000"] {
		return -1
	}
	visited["0000"] = true
	level := []string{"0000"}
	// Invariant: `level` holds the codes that take exactly `turns` turns.
	for turns := 0; len(level) > 0; turns++ {
		var nextLevel []string
		for _, code := range level {
			// Trap: test before turning. The target may be 0000.
			if code == target {
				return turns
			}
			for wheel := range code {
				// Trap: a byte cannot go below zero. Adding 9 turns the wheel down.
				for _, step := range []byte{1, 9} {
					digits := []byte(code)
					digits[wheel] = '0' + (digits[wheel]-'0'+step)%10
					if next := string(digits); !visited[next] {
						visited[next] = true
						nextLevel = append(nextLevel, next)
					}
				}
			}
		}
		level = nextLevel
	}
	return -1
}
