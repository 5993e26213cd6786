package driver

import (
	"reflect"
	"strconv"
	"strings"
)

// Subtrees may be shared, so a few nodes can spell out a tree of any size.
const mostSlots = 5_000_000

// linksOf names the fields that lead from a node to others. Case does not matter.
var linksOf = map[string][]string{
	"tree":        {"Left", "Right"},
	"linked-list": {"Next"},
	"graph":       {"Neighbors|Neighbours"},
}

// A nodeClass is a struct of the solution's that serves as a node, with the indices of its fields.
type nodeClass struct {
	structure reflect.Type
	value     int
	links     []int
}

func classOf(pointer reflect.Type, kind string) nodeClass {
	if pointer.Kind() != reflect.Pointer || pointer.Elem().Kind() != reflect.Struct {
		panic(misfit(nameOf(pointer) + " cannot hold a " + kind))
	}
	class := nodeClass{structure: pointer.Elem()}
	class.value = class.find("Val|Value|Data|Key", kind, func(field reflect.Type) bool {
		return reflect.Zero(field).CanInt() || reflect.Zero(field).CanUint()
	})
	for _, names := range linksOf[kind] {
		class.links = append(class.links, class.find(names, kind, func(field reflect.Type) bool {
			if kind == "graph" {
				return field.Kind() == reflect.Slice && field.Elem() == pointer
			}
			return field == pointer
		}))
	}
	return class
}

func (class nodeClass) find(choices, kind string, fits func(reflect.Type) bool) int {
	names := strings.Split(choices, "|")
	for _, name := range names {
		for index := 0; index < class.structure.NumField(); index++ {
			if field := class.structure.Field(index); strings.EqualFold(field.Name, name) && fits(field.Type) {
				return index
			}
		}
	}
	panic(misfit(nameOf(class.structure) + " has no field " + names[0] + " of the type that a " + kind + " needs"))
}

// fieldOf goes by the address, so that a field in lower case can be set too.
func fieldOf(node reflect.Value, index int) reflect.Value {
	field := node.Elem().Field(index)
	if field.CanSet() {
		return field
	}
	return reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Elem()
}

func (class nodeClass) make(label int64) reflect.Value {
	node := reflect.New(class.structure)
	setInteger(fieldOf(node, class.value), label)
	return node
}

func (class nodeClass) label(node reflect.Value) int64 {
	return integerOf(fieldOf(node, class.value))
}

func (class nodeClass) link(node reflect.Value, which int) reflect.Value {
	return fieldOf(node, class.links[which])
}

// hasCycle is a depth-first search, in which a node is open until all that it leads to is done.
func (class nodeClass) hasCycle(root reflect.Value) bool {
	isOpen := map[uintptr]bool{}
	for path := []reflect.Value{root}; len(path) > 0; {
		depth := len(path)
		node := path[depth-1]
		isOpen[node.Pointer()] = true
		for which := 0; which < len(class.links) && len(path) == depth; which++ {
			child := class.link(node, which)
			if open, isVisited := isOpen[child.Pointer()]; open {
				return true
			} else if !isVisited && !child.IsNil() {
				path = append(path, child)
			}
		}
		if len(path) == depth {
			isOpen[node.Pointer()] = false
			path = path[:depth-1]
		}
	}
	return false
}

// writeNodes writes nothing if it has a fault to tell of.
func (output *encoder) writeNodes(first reflect.Value, kind string) (fault string) {
	class := classOf(first.Type(), kind)
	switch {
	case first.IsNil():
		output.length('l', 0)
		return ""
	case kind == "graph":
		return output.writeGraph(class, first)
	case class.hasCycle(first):
		return "a " + strings.ReplaceAll(kind, "-", " ") + " with a cycle"
	}
	return output.writeLevels(class, first)
}

// A linked list is a tree with one node on each level.
func (output *encoder) writeLevels(class nodeClass, root reflect.Value) (fault string) {
	slots, lastNode := []reflect.Value{root}, 0
	for next := 0; next < len(slots); next++ {
		if len(slots) > mostSlots {
			return "millions of nodes"
		}
		if !slots[next].IsNil() {
			lastNode = next
			for which := range class.links {
				slots = append(slots, class.link(slots[next], which))
			}
		}
	}
	output.length('l', lastNode+1)
	for _, node := range slots[:lastNode+1] {
		if node.IsNil() {
			output.bytes = append(output.bytes, 'n')
		} else {
			output.word('i', uint64(class.label(node)))
		}
	}
	return ""
}

func (output *encoder) writeGraph(class nodeClass, first reflect.Value) (fault string) {
	shown := func(node reflect.Value) string { return strconv.FormatInt(class.label(node), 10) }
	nodes, visited := []reflect.Value{first}, map[uintptr]bool{first.Pointer(): true}
	for next := 0; next < len(nodes); next++ {
		if output.inputNodes[nodes[next].Pointer()] {
			return "a graph that shares node " + shown(nodes[next]) + " with the input"
		}
		neighbors := class.link(nodes[next], 0)
		for index := 0; index < neighbors.Len(); index++ {
			if neighbor := neighbors.Index(index); neighbor.IsNil() {
				return "a graph in which node " + shown(nodes[next]) + " has a nil neighbor"
			} else if !visited[neighbor.Pointer()] {
				visited[neighbor.Pointer()] = true
				nodes = append(nodes, neighbor)
			}
		}
	}
	ordered := make([]reflect.Value, len(nodes))
	for _, node := range nodes {
		label := class.label(node)
		if label < 1 || label > int64(len(nodes)) {
			return "a graph whose vals are not 1 to " + strconv.Itoa(len(nodes)) + ": one is " + shown(node)
		} else if ordered[label-1].IsValid() {
			return "a graph in which two nodes have the val " + shown(node)
		}
		ordered[label-1] = node
	}
	if class.label(first) != 1 {
		return "node " + shown(first) + " of a graph, not node 1"
	}
	output.length('l', len(ordered))
	for _, node := range ordered {
		neighbors := class.link(node, 0)
		output.length('l', neighbors.Len())
		for index := 0; index < neighbors.Len(); index++ {
			output.word('i', uint64(class.label(neighbors.Index(index))))
		}
	}
	return ""
}
