package vault

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"unicode"

	"golang.org/x/text/encoding"

	"github.com/breaker/breaker/internal/textfile"
)

// A source feeds a decoder of JSON or XML, and knows on which line that is. It skips
// attachments, and fails if an entry exceeds [MaxEntry], so that the decoder's memory is bounded.
type source struct {
	text   *bufio.Reader
	line   int
	last   byte // the latest that was taken from text
	size   int  // of the item so far
	recent [len(jsonAttachment)]byte
}

// jsonAttachment stands before the content of one in Enpass's JSON, give or take white space.
const jsonAttachment = `"data":"`

// beginItem starts the count toward the limit afresh.
func (s *source) beginItem() { s.size = 0 }

// ReadByte is what the decoder of XML uses, which therefore never reads ahead.
func (s *source) ReadByte() (byte, error) {
	s.size++
	if s.size > MaxEntry {
		return 0, fmt.Errorf("line %d: an entry is longer than the limit of %d MiB", s.line, MaxEntry>>20)
	}
	return s.take()
}

// Read is what the decoder of JSON uses. It stops after each brace, so that the line is that of an item.
func (s *source) Read(p []byte) (n int, err error) {
	for n < len(p) {
		if p[n], err = s.ReadByte(); err != nil {
			return n, err
		}
		n++
		if !unicode.IsSpace(rune(s.last)) {
			copy(s.recent[:], s.recent[1:])
			s.recent[len(s.recent)-1] = s.last
		}
		if s.last == '{' || s.last == '}' {
			break
		}
		if string(s.recent[:]) == jsonAttachment {
			s.skipTo('"')
		}
	}
	return n, nil
}

// skipTo drops the text before the next end that no backslash escapes. The next read meets any error again.
func (s *source) skipTo(end byte) {
	for isEscaped := false; ; isEscaped = s.last == '\\' && !isEscaped {
		next, err := s.text.Peek(1)
		if err != nil || next[0] == end && !isEscaped {
			return
		}
		_, _ = s.take() // it has been peeked at
	}
}

func (s *source) take() (byte, error) {
	b, err := s.text.ReadByte()
	startsLine := s.last == '\n' || s.last == '\r' && b != '\n'
	if startsLine && !errors.Is(err, io.EOF) {
		s.line++
	}
	s.last = b
	if errors.Is(err, encoding.ErrInvalidUTF8) {
		return 0, fmt.Errorf("line %d: %w", s.line, textfile.ErrEncoding)
	}
	return b, textfile.Cause(err)
}
