package cmd

import (
	"fmt"
	"io"
	"os"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/game/wordlist"
	"github.com/breaker/breaker/internal/textfile"
)

const stdinName = "standard input"

// addEncodingFlag gives every command --encoding, since nearly all read a file.
func (a *app) addEncodingFlag(root *cobra.Command) {
	const usage = "read your files in the encoding `NAME`, such as windows-1252"
	root.PersistentFlags().Func("encoding", usage, func(name string) (err error) {
		a.sources.Encoding, err = textfile.NamedEncoding(name)
		return err
	})
}

// openInput opens a user's file, or stdin for "-", and names it for messages.
func (a *app) openInput(path string) (source io.ReadCloser, name string, err error) {
	if path == "-" {
		return io.NopCloser(a.console.Stdin()), stdinName, nil
	}
	file, err := os.Open(textfile.ExpandHome(path))
	if err != nil {
		return nil, "", fmt.Errorf("cannot read %s: %w", path, textfile.Cause(err))
	}
	return file, path, nil
}

// lists finds word lists, among them the config's if that is loaded.
func (a *app) lists() wordlist.Library {
	var lists wordlist.Library
	if a.config != nil {
		lists = a.config.Breaker.Lists()
	}
	lists.Encoding = a.sources.Encoding
	lists.OnSkip = func(name string, list wordlist.List) {
		skipped := english.Plural(list.Skipped, "unusable entry", "unusable entries")
		a.console.Notef("Skipped %s in %s, such as %q.", skipped, name, list.Example)
	}
	return lists
}
