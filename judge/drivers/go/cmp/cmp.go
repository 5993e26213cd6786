// Package cmp stands in for the standard package on releases before Go 1.21.
package cmp

// Ordered is any type that has the operator <.
type Ordered interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr |
		~float32 | ~float64 | ~string
}

// Less puts a NaN, which alone is not at least itself, before every number.
func Less[T Ordered](a, b T) bool {
	return a < b || (!(a >= a) && b >= b)
}

func Compare[T Ordered](a, b T) int {
	switch {
	case Less(a, b):
		return -1
	case Less(b, a):
		return 1
	}
	return 0
}

func Or[T comparable](choices ...T) (zero T) {
	for _, choice := range choices {
		if choice != zero {
			return choice
		}
	}
	return zero
}
