package supplied

import judgecmp "judge/cmp"

// min stands in for the built-in function of Go 1.21.
func min[T judgecmp.Ordered](least T, others ...T) T {
	for _, other := range others {
		if other < least {
			least = other
		}
	}
	return least
}
