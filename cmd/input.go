package cmd

import (
	"fmt"
	"io"
	"os"

	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/internal/wordlist"
)

// openInput opens a user's file, or stdin for "-", and names it for messages.
func openInput(c *console.Console, path string) (source io.ReadCloser, name string, err error) {
	if path == "-" {
		return io.NopCloser(c.Stdin()), "standard input", nil
	}
	file, err := os.Open(textfile.ExpandHome(path))
	if err != nil {
		return nil, "", fmt.Errorf("cannot read %s: %w", path, textfile.Cause(err))
	}
	return file, path, nil
}

// wordLists returns the library of word lists: the built-in one, files, and the named ones of a config.
func wordLists(e *env, named map[string][]string) wordlist.Library {
	onNote := func(note string) { e.console.Notef("%s", note) }
	return wordlist.Library{Named: named, Encoding: e.sources.Encoding, OnNote: onNote}
}
