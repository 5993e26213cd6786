package driver

import (
	"encoding/binary"
	"math"
	"reflect"
	"strconv"
	"unicode/utf8"
)

// A decoder turns a request into values of the types that the function declares.
type decoder struct {
	rest []byte
	// graphNodes holds the address of every node in the graphs that it has read.
	graphNodes map[uintptr]bool
}

func (input *decoder) take(count int) []byte {
	taken := input.rest[:count]
	input.rest = input.rest[count:]
	return taken
}

func (input *decoder) expect(tag byte) {
	if found := input.take(1)[0]; found != tag {
		panic(misfit("an argument has the tag " + string(rune(found)) + ", not " + string(rune(tag))))
	}
}

func (input *decoder) length(tag byte) int {
	input.expect(tag)
	return int(binary.LittleEndian.Uint32(input.take(4)))
}

func (input *decoder) word(tag byte) uint64 {
	input.expect(tag)
	return binary.LittleEndian.Uint64(input.take(8))
}

// skip takes the next value if it is the one that this tag stands for.
func (input *decoder) skip(tag byte) bool {
	isNext := input.rest[0] == tag
	if isNext {
		input.take(1)
	}
	return isNext
}

func (input *decoder) read(into reflect.Value, kind string) {
	isInteger := into.CanInt() || into.CanUint()
	switch {
	case (kind == "int" || kind == "long") && isInteger:
		setInteger(into, int64(input.word('i')))
	case kind == "char" && isInteger:
		letter, _ := utf8.DecodeRune(input.take(input.length('s')))
		setInteger(into, int64(letter))
	case (kind == "string" || kind == "char") && into.Kind() == reflect.String:
		into.SetString(string(input.take(input.length('s'))))
	case kind == "double" && into.CanFloat():
		into.SetFloat(math.Float64frombits(input.word('d')))
	case kind == "bool" && into.Kind() == reflect.Bool:
		if !input.skip('f') {
			input.expect('t')
			into.SetBool(true)
		}
	case kind == "tree":
		input.readTree(into)
	case kind == "linked-list":
		input.readLinkedList(into)
	case kind == "graph":
		input.readGraph(into)
	default:
		input.readCollection(into, kind)
	}
}

func (input *decoder) readCollection(into reflect.Value, kind string) {
	item, isCollection := itemOf(kind)
	switch {
	case isCollection && into.Kind() == reflect.Slice:
		count := input.length('l')
		into.Set(reflect.MakeSlice(into.Type(), count, count))
		for index := 0; index < count; index++ {
			input.read(into.Index(index), item)
		}
	case isCollection && isSet(into.Type()):
		count := input.length('l')
		into.Set(reflect.MakeMapWithSize(into.Type(), count))
		key, present := reflect.New(into.Type().Key()).Elem(), reflect.New(into.Type().Elem()).Elem()
		if present.Kind() == reflect.Bool {
			present.SetBool(true)
		}
		for index := 0; index < count; index++ {
			key.Set(reflect.Zero(key.Type()))
			input.read(key, item)
			into.SetMapIndex(key, present)
		}
	default:
		panic(misfit(nameOf(into.Type()) + " cannot hold a " + kind))
	}
}

// isSet holds for map[T]bool and map[T]struct{}.
func isSet(kind reflect.Type) bool {
	return kind.Kind() == reflect.Map && (kind.Elem().Kind() == reflect.Bool || kind.Elem().Size() == 0)
}

func setInteger(into reflect.Value, number int64) {
	switch {
	case into.CanInt() && !into.OverflowInt(number):
		into.SetInt(number)
	case into.CanUint() && number >= 0 && !into.OverflowUint(uint64(number)):
		into.SetUint(uint64(number))
	default:
		panic(misfit(nameOf(into.Type()) + " cannot hold " + strconv.FormatInt(number, 10)))
	}
}

func (input *decoder) readTree(root reflect.Value) {
	class := classOf(root.Type(), "tree")
	slots := []reflect.Value{root}
	for index, count := 0, input.length('l'); index < count; index++ {
		if !input.skip('n') {
			node := class.make(int64(input.word('i')))
			slots[index].Set(node)
			slots = append(slots, class.link(node, 0), class.link(node, 1))
		}
	}
}

func (input *decoder) readLinkedList(slot reflect.Value) {
	class := classOf(slot.Type(), "linked-list")
	for count := input.length('l'); count > 0; count-- {
		node := class.make(int64(input.word('i')))
		slot.Set(node)
		slot = class.link(node, 0)
	}
}

func (input *decoder) readGraph(first reflect.Value) {
	class := classOf(first.Type(), "graph")
	nodes := make([]reflect.Value, input.length('l'))
	for index := range nodes {
		nodes[index] = class.make(int64(index + 1))
		input.graphNodes[nodes[index].Pointer()] = true
	}
	for _, node := range nodes {
		neighbors, count := class.link(node, 0), input.length('l')
		neighbors.Set(reflect.MakeSlice(neighbors.Type(), count, count))
		for index := 0; index < count; index++ {
			neighbors.Index(index).Set(nodes[input.word('i')-1])
		}
	}
	if len(nodes) > 0 {
		first.Set(nodes[0])
	}
}
