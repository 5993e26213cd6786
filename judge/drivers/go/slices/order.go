package slices

import (
	"judge/cmp"
	"sort"
)

func Sort[S ~[]E, E cmp.Ordered](items S) {
	SortFunc(items, cmp.Compare[E])
}

func SortFunc[S ~[]E, E any](items S, compare func(a, b E) int) {
	sort.Slice(items, func(a, b int) bool { return compare(items[a], items[b]) < 0 })
}

func SortStableFunc[S ~[]E, E any](items S, compare func(a, b E) int) {
	sort.SliceStable(items, func(a, b int) bool { return compare(items[a], items[b]) < 0 })
}

func IsSorted[S ~[]E, E cmp.Ordered](items S) bool {
	return IsSortedFunc(items, cmp.Compare[E])
}

func IsSortedFunc[S ~[]E, E any](items S, compare func(a, b E) int) bool {
	return sort.SliceIsSorted(items, func(a, b int) bool { return compare(items[a], items[b]) < 0 })
}

func BinarySearch[S ~[]E, E cmp.Ordered](items S, target E) (int, bool) {
	return BinarySearchFunc(items, target, cmp.Compare[E])
}

func BinarySearchFunc[S ~[]E, E, T any](items S, target T, compare func(E, T) int) (int, bool) {
	at := sort.Search(len(items), func(index int) bool { return compare(items[index], target) >= 0 })
	return at, at < len(items) && compare(items[at], target) == 0
}

func Min[S ~[]E, E cmp.Ordered](items S) E {
	return MinFunc(items, cmp.Compare[E])
}

func Max[S ~[]E, E cmp.Ordered](items S) E {
	return MaxFunc(items, cmp.Compare[E])
}

func MinFunc[S ~[]E, E any](items S, compare func(a, b E) int) E {
	return extreme(items, func(item, best E) bool { return compare(item, best) < 0 })
}

func MaxFunc[S ~[]E, E any](items S, compare func(a, b E) int) E {
	return extreme(items, func(item, best E) bool { return compare(item, best) > 0 })
}

func extreme[S ~[]E, E any](items S, isBetter func(item, best E) bool) E {
	if len(items) == 0 {
		panic("an empty slice has no minimum or maximum")
	}
	best := items[0]
	for _, item := range items[1:] {
		if isBetter(item, best) {
			best = item
		}
	}
	return best
}

func Compare[S ~[]E, E cmp.Ordered](a, b S) int {
	return CompareFunc(a, b, cmp.Compare[E])
}

func CompareFunc[A ~[]X, B ~[]Y, X, Y any](a A, b B, compare func(X, Y) int) int {
	for index := 0; index < len(a) && index < len(b); index++ {
		if order := compare(a[index], b[index]); order != 0 {
			return order
		}
	}
	return cmp.Compare(len(a), len(b))
}
