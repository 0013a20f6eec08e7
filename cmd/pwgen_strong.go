package cmd

import (
	"crypto/rand"
	"regexp"
	"strconv"
	"strings"

	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/internal/wordlist"
	"github.com/breaker/breaker/pkg/pwgen"
)

func runRandom(opts pwgenOptions) error {
	random := opts.characters
	random.Length = opts.size
	random.Bits = opts.bits
	warnOfRange(opts.printer.Console, random.Exclude)
	if opts.noCapitals {
		random.Exclude += "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	}
	if opts.noDigits {
		random.Exclude += "0123456789"
	}
	return generate(opts, func() (*pwgen.Generator, error) { return pwgen.NewRandom(rand.Reader, random) })
}

func warnOfRange(c *console.Console, excluded string) {
	if !strings.Contains(excluded, "-") {
		return
	}
	if found := regexp.MustCompile(`[0-9]-[0-9]|[a-z]-[a-z]|[A-Z]-[A-Z]`).FindString(excluded); found != "" {
		c.Warnf("-r knows no range: %s leaves out only those three characters. --chars takes ranges.", found)
	}
}

func runPhrases(lists wordlist.Library, opts pwgenOptions) (err error) {
	phrase := opts.words
	phrase.Length = opts.size
	phrase.Bits = opts.bits
	if phrase.Words, err = lists.Load(opts.list); err != nil {
		return err
	}
	return generate(opts, func() (*pwgen.Generator, error) { return pwgen.NewPhrase(rand.Reader, phrase) })
}

// readSizes takes the optional arguments that give a password's size and the count.
func (o *pwgenOptions) readSizes(args []string) error {
	names := []string{"LENGTH", "COUNT"}
	values := []*int{&o.size, &o.count}
	if o.phrase {
		names[0] = "WORDS"
	}
	for i, arg := range args {
		value, err := strconv.Atoi(arg)
		if err != nil || value < 1 {
			return usagef("%s must be a whole number from 1 up, not %q", names[i], arg)
		}
		*values[i] = value
	}
	if o.size > 0 && o.bits > 0 {
		return usagef("give %s or --bits, not both; -N gives the count", names[0])
	}
	return nil
}
