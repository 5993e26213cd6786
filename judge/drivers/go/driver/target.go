package driver

import (
	"reflect"
	"strings"
)

// Target is the function to call, with the problem's types as a manifest spells them.
type Target struct {
	// Function gives a method a fresh receiver each time.
	Function   func() any
	Parameters []string
	Returns    string
	// Changes is the index of the argument that holds the answer of a void method, or -1.
	Changes int
}

// A call is the function with the arguments of one case.
type call struct {
	Target
	function   reflect.Value
	arguments  []reflect.Value
	graphNodes map[uintptr]bool
}

func (target Target) prepare(request []byte) call {
	function := reflect.ValueOf(target.Function())
	input := decoder{rest: request, graphNodes: map[uintptr]bool{}}
	arguments := make([]reflect.Value, len(target.Parameters))
	for index, wanted := range target.Parameters {
		arguments[index] = reflect.New(function.Type().In(index)).Elem()
		input.read(arguments[index], wanted)
	}
	return call{target, function, arguments, input.graphNodes}
}

func (call call) run() []reflect.Value {
	if kind := call.function.Type(); kind.IsVariadic() && len(call.arguments) == kind.NumIn() {
		return call.function.CallSlice(call.arguments)
	}
	return call.function.Call(call.arguments)
}

func (call call) answer(results []reflect.Value) []byte {
	output := encoder{inputNodes: call.graphNodes}
	if call.Changes >= 0 {
		output.write(call.arguments[call.Changes], call.Returns)
	} else if len(results) > 0 {
		output.write(results[0], call.Returns)
	} else {
		panic(misfit("it returns nothing"))
	}
	return output.bytes
}

// itemOf gives "int" for "list<int>" or "set<int>".
func itemOf(kind string) (item string, isCollection bool) {
	_, inside, isCollection := strings.Cut(kind, "<")
	return strings.TrimSuffix(inside, ">"), isCollection
}
