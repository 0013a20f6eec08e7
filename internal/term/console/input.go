package console

import (
	"context"
	"io"
	"time"
)

const readSize = 4096

// A waitingReader is a reader that its caller can stop waiting for. It has at
// most one read under way, whose bytes go to whoever asks next.
type waitingReader struct {
	ctx     context.Context
	source  io.Reader
	pending chan chunk // nil unless a read is under way
	unread  chunk
}

type chunk struct {
	data []byte
	err  error
}

// Read returns the context's cause if that ends first.
func (r *waitingReader) Read(p []byte) (int, error) {
	if len(r.unread.data) == 0 {
		select {
		case r.unread = <-r.arrival():
			r.pending = nil
		case <-r.ctx.Done():
			return 0, context.Cause(r.ctx)
		}
	}
	n := copy(p, r.unread.data)
	r.unread.data = r.unread.data[n:]
	if len(r.unread.data) > 0 {
		return n, nil
	}
	return n, r.unread.err
}

// discard drops what arrives until there is a pause, or for a while at most.
func (r *waitingReader) discard(pause, atMost time.Duration) {
	r.unread = chunk{}
	for deadline := time.Now().Add(atMost); time.Now().Before(deadline); {
		select {
		case dropped := <-r.arrival():
			r.pending = nil
			if dropped.err != nil {
				return
			}
		case <-time.After(pause):
			return
		}
	}
}

func (r *waitingReader) arrival() <-chan chunk {
	if r.pending == nil {
		pending := make(chan chunk, 1)
		r.pending = pending
		go func() {
			buffer := make([]byte, readSize)
			n, err := r.source.Read(buffer)
			pending <- chunk{buffer[:n], err}
		}()
	}
	return r.pending
}
