// Package maps stands in for the standard package on releases before Go 1.21.
package maps

func Clone[M ~map[K]V, K comparable, V any](original M) M {
	if original == nil {
		return nil
	}
	clone := make(M, len(original))
	Copy(clone, original)
	return clone
}

func Copy[A ~map[K]V, B ~map[K]V, K comparable, V any](to A, from B) {
	for key, value := range from {
		to[key] = value
	}
}

func DeleteFunc[M ~map[K]V, K comparable, V any](entries M, isUnwanted func(K, V) bool) {
	for key, value := range entries {
		if isUnwanted(key, value) {
			delete(entries, key)
		}
	}
}

func Equal[A, B ~map[K]V, K, V comparable](a A, b B) bool {
	return EqualFunc(a, b, func(x, y V) bool { return x == y })
}

func EqualFunc[A ~map[K]X, B ~map[K]Y, K comparable, X, Y any](a A, b B, areEqual func(X, Y) bool) bool {
	for key, x := range a {
		if y, isShared := b[key]; !isShared || !areEqual(x, y) {
			return false
		}
	}
	return len(a) == len(b)
}
