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

func measure() {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	held := int64(before.HeapAlloc + before.StackInuse)
	if held > memoryLimit {
		// Some of that may be garbage that was made since the collection.
		runtime.GC()
		runtime.ReadMemStats(&after)
		if int64(after.HeapAlloc)-int64(after.TotalAlloc-before.TotalAlloc) > memoryLimit {
			wasOverLimit.Store(true)
		}
		held = int64(after.HeapAlloc + after.StackInuse)
	}
	// With no room for garbage, the collector would run all the time.
	goal := held + memoryLimit/4
	if goal < memoryLimit {
		goal = memoryLimit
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
