// Dijkstra's algorithm: a min-heap hands out the arrivals from earliest to latest.
//
// Idea: no delay is negative, so nothing can beat the earliest arrival in the heap.
// Time: O(V + E log E). Space: O(V + E).
package main

import "container/heap"

func networkDelayTime(times [][]int, n int, k int) int {
	edgesFrom := make([][]edge, n+1)
	for _, row := range times {
		edgesFrom[row[0]] = append(edgesFrom[row[0]], edge{to: row[1], delay: row[2]})
	}
	isSettled := make([]bool, n+1)
	settled := 0
	pending := &arrivals{{vertex: k, time: 0}}
	// Invariant: vertices are settled in order of their earliest time.
	for pending.Len() > 0 {
		// Trap: call heap.Pop and heap.Push. The methods of those names only store, and do not sift.
		next := heap.Pop(pending).(arrival)
		// Trap: settle a vertex when it is popped. A faster route may follow a push.
		if isSettled[next.vertex] {
			continue
		}
		isSettled[next.vertex] = true
		settled++
		if settled == n {
			return next.time
		}
		for _, out := range edgesFrom[next.vertex] {
			heap.Push(pending, arrival{vertex: out.to, time: next.time + out.delay})
		}
	}
	return -1
}

type edge struct{ to, delay int }

type arrival struct{ vertex, time int }

// arrivals has the five methods that container/heap asks for.
type arrivals []arrival

func (all arrivals) Len() int           { return len(all) }
func (all arrivals) Less(a, b int) bool { return all[a].time < all[b].time }
func (all arrivals) Swap(a, b int)      { all[a], all[b] = all[b], all[a] }
func (all *arrivals) Push(item any)     { *all = append(*all, item.(arrival)) }

func (all *arrivals) Pop() any {
	last := (*all)[len(*all)-1]
	*all = (*all)[:len(*all)-1]
	return last
}
