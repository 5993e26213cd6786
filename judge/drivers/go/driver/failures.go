package driver

import (
	"path"
	"reflect"
	"runtime"
	"strconv"
	"strings"
)

// A misfit says why the function cannot be called as it is declared.
type misfit string

// explain gives the reply for a panic. It must run while the panicking calls are on the stack.
func explain(failure any) (kind byte, payload []byte) {
	if reason, isMisfit := failure.(misfit); isMisfit {
		return 'F', []byte(reason)
	}
	return 'E', []byte(innermostLine() + "panic: " + describe(failure))
}

// innermostLine gives "file:line: " for the last call that is the learner's.
func innermostLine() string {
	calls := make([]uintptr, 256)
	frames := runtime.CallersFrames(calls[:runtime.Callers(0, calls)])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		file := path.Base(frame.File)
		if strings.HasPrefix(file, "__solution__.") || strings.HasPrefix(file, "__local") {
			return file + ":" + strconv.Itoa(frame.Line) + ": "
		}
	}
	return ""
}

func describe(failure any) string {
	switch failure := failure.(type) {
	case nil:
		return "nil"
	case error:
		return failure.Error()
	case interface{ String() string }:
		return failure.String()
	}
	value := reflect.ValueOf(failure)
	switch {
	case value.Kind() == reflect.String:
		return value.String()
	case value.CanInt():
		return strconv.FormatInt(value.Int(), 10)
	}
	return "a value of type " + value.Type().String()
}

// nameOf spells a type as the learner does.
func nameOf(kind reflect.Type) string {
	return "`" + strings.ReplaceAll(kind.String(), "main.", "") + "`"
}
