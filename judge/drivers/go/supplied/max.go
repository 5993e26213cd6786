package supplied

import judgecmp "judge/cmp"

// max stands in for the built-in function of Go 1.21.
func max[T judgecmp.Ordered](greatest T, others ...T) T {
	for _, other := range others {
		if other > greatest {
			greatest = other
		}
	}
	return greatest
}
