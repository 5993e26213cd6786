package driver

import (
	"encoding/binary"
	"os"
	"syscall"
	"time"
)

// A channel is the judge's three pipes. They are bare descriptors, so nothing that the solution
// does to os.Stdin or os.Stdout reaches them.
type channel struct {
	requests, replies, prints int
}

var endOfCase = []byte("\x00end of case\x00")

func (pipes channel) nextRequest() []byte {
	var length [4]byte
	transfer(syscall.Read, pipes.requests, length[:])
	request := make([]byte, binary.LittleEndian.Uint32(length[:]))
	transfer(syscall.Read, pipes.requests, request)
	return request
}

func (pipes channel) reply(kind byte, cpu time.Duration, payload []byte) {
	transfer(syscall.Write, pipes.prints, endOfCase)
	pipes.send(kind, cpu, payload)
}

func (pipes channel) send(kind byte, cpu time.Duration, payload []byte) {
	message := binary.LittleEndian.AppendUint32([]byte{kind}, uint32(cpu.Microseconds()))
	message = binary.LittleEndian.AppendUint32(message, uint32(len(payload)))
	transfer(syscall.Write, pipes.replies, append(message, payload...))
}

// transfer reads or writes all the bytes, and ends the program if the judge has gone.
func transfer(move func(int, []byte) (int, error), pipe int, bytes []byte) {
	for len(bytes) > 0 {
		count, err := move(pipe, bytes)
		if count > 0 {
			bytes = bytes[count:]
		} else if err != syscall.EINTR {
			os.Exit(0)
		}
	}
}
