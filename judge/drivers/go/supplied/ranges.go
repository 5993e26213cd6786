package supplied

// Go 1.22 can range over an integer. Before it, a copy ranges over what these give.

type judgeInteger interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr
}

// judgeIndices takes no memory, but its indices are always of type int.
func judgeIndices(count int) []struct{} {
	if count < 0 {
		return nil
	}
	return make([]struct{}, count)
}

func judgeValues[T judgeInteger](count T) (values []T) {
	for value := T(0); value < count; value++ {
		values = append(values, value)
	}
	return values
}
