package supplied

import judgereflect "reflect"

// clear stands in for the built-in function of Go 1.21.
func clear(collection interface{}) {
	switch items := collection.(type) {
	case []int:
		judgeZero(items)
	case []bool:
		judgeZero(items)
	default:
		value := judgereflect.ValueOf(collection)
		if value.Kind() == judgereflect.Slice {
			judgereflect.Copy(value, judgereflect.MakeSlice(value.Type(), value.Len(), value.Len()))
			return
		}
		for _, key := range value.MapKeys() {
			value.SetMapIndex(key, judgereflect.Value{})
		}
	}
}

func judgeZero[T interface{}](items []T) {
	var zero T
	for index := range items {
		items[index] = zero
	}
}
