package driver

import (
	"os"
	"runtime"
	"runtime/debug"
	"sync/atomic"
)

// The limit is on live memory, since garbage is the collector's affair.
var (
	memoryLimit  int64
	wasOverLimit atomic.Bool
)

func watchMemory(limit int64) {
	if limit > 0 {
		memoryLimit = limit
		debug.SetMemoryLimit(limit)
		awaitCollection()
	}
}

// awaitCollection leaves an object whose finalizer runs after the next collection.
func awaitCollection() {
	runtime.SetFinalizer(new([32]byte), func(*[32]byte) {
		measure()
		if hasHeldTooMuch() {
			os.Stderr.WriteString("fatal error: out of memory\n")
			os.Exit(2)
		}
		awaitCollection()
	})
}

// measure also sets the collector's goal. With no room for garbage, it would run all the time.
func measure() {
	room, goal := memoryLimit/4, memoryLimit
	var before, after runtime.MemStats
	if runtime.ReadMemStats(&before); int64(before.HeapAlloc+before.StackInuse) > goal-room {
		// Some of that is garbage, and so may be whatever is allocated during this collection.
		runtime.GC()
		runtime.ReadMemStats(&after)
		live := int64(after.HeapAlloc) - int64(after.TotalAlloc-before.TotalAlloc)
		if live > memoryLimit {
			wasOverLimit.Store(true)
		}
		if needed := live + int64(after.StackInuse) + room; needed > goal {
			goal = needed
		}
	}
	debug.SetMemoryLimit(goal)
}

// hasHeldTooMuch spares a program that reserves memory and never touches it.
func hasHeldTooMuch() bool {
	if !wasOverLimit.Load() {
		return false
	}
	resident := int64(usage().Maxrss)
	if runtime.GOOS != "darwin" {
		resident *= 1024
	}
	return resident > memoryLimit
}
