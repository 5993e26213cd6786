// Package slices stands in for the standard package on releases before Go 1.21.
package slices

func Index[S ~[]E, E comparable](items S, wanted E) int {
	for index := range items {
		if items[index] == wanted {
			return index
		}
	}
	return -1
}

func IndexFunc[S ~[]E, E any](items S, isWanted func(E) bool) int {
	for index := range items {
		if isWanted(items[index]) {
			return index
		}
	}
	return -1
}

func Contains[S ~[]E, E comparable](items S, wanted E) bool {
	return Index(items, wanted) >= 0
}

func ContainsFunc[S ~[]E, E any](items S, isWanted func(E) bool) bool {
	return IndexFunc(items, isWanted) >= 0
}

func Equal[S ~[]E, E comparable](a, b S) bool {
	return EqualFunc(a, b, func(x, y E) bool { return x == y })
}

func EqualFunc[A ~[]X, B ~[]Y, X, Y any](a A, b B, areEqual func(X, Y) bool) bool {
	if len(a) != len(b) {
		return false
	}
	for index := range a {
		if !areEqual(a[index], b[index]) {
			return false
		}
	}
	return true
}

func Clone[S ~[]E, E any](items S) S {
	return append(items[:0:0], items...)
}

func Clip[S ~[]E, E any](items S) S {
	return items[:len(items):len(items)]
}

func Grow[S ~[]E, E any](items S, room int) S {
	if room < 0 {
		panic("slices.Grow: the count is negative")
	}
	if lacking := len(items) + room - cap(items); lacking > 0 {
		return append(items[:cap(items)], make(S, lacking)...)[:len(items)]
	}
	return items
}

func Concat[S ~[]E, E any](parts ...S) (whole S) {
	for _, part := range parts {
		whole = append(whole, part...)
	}
	return whole
}

func Repeat[S ~[]E, E any](items S, times int) S {
	whole := make(S, 0, len(items)*times)
	for ; times > 0; times-- {
		whole = append(whole, items...)
	}
	return whole
}

func Reverse[S ~[]E, E any](items S) {
	for left, right := 0, len(items)-1; left < right; left, right = left+1, right-1 {
		items[left], items[right] = items[right], items[left]
	}
}

// Replace works in place where there is room, as the standard one does.
func Replace[S ~[]E, E any](items S, start, end int, others ...E) S {
	tail := Clip(items)[end:]
	length := len(items) - len(items[start:end]) + len(others)
	if length > cap(items) {
		return append(append(Grow(Clip(items[:start]), length-start), others...), tail...)
	}
	others = Clone(others)
	copy(items[start+len(others):length], tail)
	copy(items[start:length], others)
	return truncate(items, length)
}

func Insert[S ~[]E, E any](items S, at int, others ...E) S {
	return Replace(items, at, at, others...)
}

func Delete[S ~[]E, E any](items S, start, end int) S {
	return Replace(items, start, end)
}

func DeleteFunc[S ~[]E, E any](items S, isUnwanted func(E) bool) S {
	kept := items[:0]
	for _, item := range items {
		if !isUnwanted(item) {
			kept = append(kept, item)
		}
	}
	return truncate(items, len(kept))
}

func Compact[S ~[]E, E comparable](items S) S {
	return CompactFunc(items, func(a, b E) bool { return a == b })
}

func CompactFunc[S ~[]E, E any](items S, areEqual func(E, E) bool) S {
	kept := items[:0]
	var previous E
	for index, item := range items {
		if index == 0 || !areEqual(item, previous) {
			kept = append(kept, item)
		}
		previous = item
	}
	return truncate(items, len(kept))
}

// truncate zeroes what it cuts off, as current releases do. Another slice may show that.
func truncate[S ~[]E, E any](items S, length int) S {
	var zero E
	for index := length; index < len(items); index++ {
		items[index] = zero
	}
	return items[:length]
}
