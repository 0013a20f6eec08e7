package vault

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/breaker/breaker/internal/textfile"
)

// A source gives a decoder no more than a line for each read, and so knows where it
// is. It keeps the decoder's memory within the limit on one entry.
type source struct {
	lines     *textfile.LineReader
	unread    strings.Reader
	number    int
	isAtBrace bool // that line ends by opening an object of JSON
	opened    int  // the line of the item's first brace, or 0 before that is read
	size      int  // of the item so far
}

// beginItem starts the count toward the limit afresh.
func (s *source) beginItem() {
	s.size = 0
	s.opened = 0
	if s.isAtBrace {
		s.opened = s.number
	}
}

func (s *source) itemLine() int { return cmp.Or(s.opened, s.number) }

func (s *source) Read(p []byte) (int, error) {
	if s.unread.Len() == 0 {
		line, err := s.lines.Next()
		if err != nil {
			return 0, err
		}
		s.size += len(line.Text) + 1
		if s.size > MaxRow {
			return 0, fmt.Errorf("line %d: an entry is longer than the limit of %d MiB", line.Number, MaxRow>>20)
		}
		s.unread.Reset(line.Text + "\n")
		s.number = line.Number
		s.isAtBrace = strings.HasSuffix(line.Text, "{")
		if s.opened == 0 && s.isAtBrace {
			s.opened = s.number
		}
	}
	return s.unread.Read(p)
}
