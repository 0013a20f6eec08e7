package console

import (
	"bufio"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"

	"github.com/breaker/breaker/internal/textfile"
)

func piped(input string) (*Console, *strings.Builder) {
	var stderr strings.Builder
	return New(context.Background(), strings.NewReader(input), io.Discard, &stderr), &stderr
}

func TestPasswordIsTheSameWithAnyLineEnd(t *testing.T) {
	for _, input := range []string{"abc123\n", "abc123\r\n", "abc123", "\ufeffabc123\r\n"} {
		c, stderr := piped(input)
		if got, err := c.AskPassword("Password:"); got != "abc123" || err != nil || stderr.String() != "Password: \n" {
			t.Errorf("%q: got %q, %v, and showed %q", input, got, err, stderr)
		}
		if _, err := c.AskPassword("Password:"); !errors.Is(err, ErrNoAnswer) {
			t.Errorf("%q: at the end: %v", input, err)
		}
	}
}

func TestLineLimit(t *testing.T) {
	atLimit := strings.Repeat("a", textfile.MaxLine)
	c, _ := piped(atLimit + "\r\n" + atLimit + "a\n")
	if got, err := c.ReadPassword(); got != atLimit || err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if _, err := c.ReadPassword(); !errors.Is(err, textfile.ErrLongLine) {
		t.Errorf("past the limit: %v", err)
	}
}

func TestPlainMenus(t *testing.T) {
	c, stderr := piped("\n3\n\x1b[2J\n  PLAY \r\n2\nbob zed\nBob, 1 bob\nmaybe\nY\n")
	for _, want := range []int{0, 1} {
		if got, err := c.Choose("Menu", []string{"Play (a game)", "Quit"}, 1); got != want || err != nil {
			t.Errorf("chose %d, %v; want %d", got, err, want)
		}
	}
	got, err := c.ChooseMany("Who", []string{"ann", "bob", "cy"})
	if !slices.Equal(got, []string{"bob", "ann"}) || err != nil {
		t.Errorf("chose %v, %v", got, err)
	}
	if yes, err := c.Confirm("Sure?"); !yes || err != nil {
		t.Errorf("confirmed %t, %v", yes, err)
	}
	if !strings.Contains(stderr.String(), `Choose: \x1b[2J`) {
		t.Errorf("the answer was not echoed as text:\n%s", stderr)
	}
}

func TestEscape(t *testing.T) {
	if got, want := Escape("é\"\\\x1b\n\u009b\u202e\xff"), `é"\\x1b\n\u009b\u202e\xff`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func readKeys(r io.Reader) (keys string) {
	for k := (keyboard{input: bufio.NewReader(r)}); ; {
		key, err := k.next()
		if err != nil {
			return keys
		}
		keys += string(key)
	}
}

func TestKeyboard(t *testing.T) {
	for typed, want := range map[string]string{
		"é\x1b[A\x1bOB\n":   "é\x10\x0e\r",
		"a\x1b[1;5Db":       "ab",
		"ab\x15c":           "ab\x11\b\bc",
		"a\x1b[12;40R\x1ab": "ab",
		"a\x1bOMb\x1b[M":    "a\rb",
		"a\x04b":            "a",
		"a\x1b[\x03b":       "a",
	} {
		whole, split := readKeys(strings.NewReader(typed)), readKeys(iotest.OneByteReader(strings.NewReader(typed)))
		if whole != want || split != want {
			t.Errorf("%q: got %q whole and %q byte by byte, want %q", typed, whole, split, want)
		}
	}
	if got := readKeys(strings.NewReader("a\x1bbc")); got != "ac" {
		t.Errorf("Alt-b: got %q", got)
	}
	if got := readKeys(iotest.OneByteReader(strings.NewReader("a\x1bbc"))); got != "abc" {
		t.Errorf("Escape, then b: got %q", got)
	}
}

func FuzzKeyboard(f *testing.F) {
	f.Add("a\x1b[1;5D\x1bO\x15\xff\x1b\x1b[3~")
	f.Fuzz(func(t *testing.T, typed string) {
		for _, key := range readKeys(strings.NewReader(typed)) {
			if unicode.IsControl(key) && !strings.ContainsRune("\r\b\t\x01\x02\x06\x0e\x10\x11\x12", key) {
				t.Fatalf("%q would reach survey", key)
			}
		}
	})
}

func TestTwoConsolesEndApart(t *testing.T) {
	ctx, stop := context.WithCancelCause(t.Context())
	silent, _ := io.Pipe()
	first := New(ctx, silent, io.Discard, io.Discard)
	second := New(t.Context(), strings.NewReader("yes\n"), io.Discard, io.Discard)
	reason := errors.New("sent home")
	first.BeforeAsking = func() { go stop(reason) }
	if _, err := first.Ask("Name:"); !errors.Is(err, reason) || !errors.Is(first.Close(), reason) {
		t.Errorf("the first console: %v", err)
	}
	if yes, err := second.Confirm("Still there?"); !yes || errors.Join(err, second.Close()) != nil {
		t.Errorf("the second console: %t, %v", yes, err)
	}
}
