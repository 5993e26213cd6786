// Package driver calls the solution on input.json, and prints its answer.
package driver

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"reflect"
	"strings"
)

const inputFile = "input.json"

// Serve leaves a panic in the solution alone, so that a debugger stops at it.
func Serve(target Target) {
	call, err := target.prepareFromFile()
	if err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", inputFile, err)
		os.Exit(1)
	}
	answer := decoder{rest: call.answer(call.run())}
	fmt.Println(os.Getenv("ANSWER_LABEL") + answer.show())
}

// The file's members are the arguments, in order.
func (target Target) prepareFromFile() (prepared call, err error) {
	file, err := os.Open(inputFile)
	if err != nil {
		return prepared, err
	}
	defer file.Close()
	parser := json.NewDecoder(file)
	parser.UseNumber()
	if opening, _ := parser.Token(); opening != json.Delim('{') {
		return prepared, errors.New("it must be an object, with a member for each parameter")
	}
	var request encoder
	for _, kind := range target.Parameters {
		if !parser.More() {
			return prepared, fmt.Errorf("it must have %d members", len(target.Parameters))
		}
		var value any
		if _, err = parser.Token(); err == nil {
			err = parser.Decode(&value)
		}
		if err != nil {
			return prepared, err
		}
		request.writeJSON(value, strings.Contains(kind, "double"))
	}
	defer func() {
		if failure := recover(); failure != nil {
			err = fmt.Errorf("its values do not fit the types %v: %v", target.Parameters, failure)
		}
	}()
	return target.prepare(request.bytes), nil
}

func (output *encoder) writeJSON(value any, hasDoubles bool) {
	switch value := value.(type) {
	case []any:
		output.length('l', len(value))
		for _, item := range value {
			output.writeJSON(item, hasDoubles)
		}
	case json.Number:
		if whole, err := value.Int64(); err == nil && !hasDoubles {
			output.word('i', uint64(whole))
		} else {
			number, _ := value.Float64()
			output.word('d', math.Float64bits(number))
		}
	default:
		output.write(reflect.ValueOf(value), "")
	}
}

// show spells the next value as JSON. What is no value of the right type is described in words.
func (input *decoder) show() string {
	switch tag := input.rest[0]; tag {
	case 'i':
		return fmt.Sprint(int64(input.word(tag)))
	case 'd':
		return fmt.Sprint(math.Float64frombits(input.word(tag)))
	case 's':
		var quoted strings.Builder
		writer := json.NewEncoder(&quoted)
		writer.SetEscapeHTML(false)
		_ = writer.Encode(string(input.take(input.length(tag))))
		return strings.TrimSpace(quoted.String())
	case 'x':
		return string(input.take(input.length(tag)))
	case 'l':
		items := make([]string, input.length(tag))
		for index := range items {
			items[index] = input.show()
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
	return map[byte]string{'n': "null", 't': "true", 'f': "false"}[input.take(1)[0]]
}
