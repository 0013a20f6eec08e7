package cmd

import (
	"bufio"
	"crypto/rand"
	"regexp"
	"strconv"
	"strings"

	"github.com/breaker/breaker/internal/records"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/internal/term/report"
	"github.com/breaker/breaker/pkg/pwgen"
)

func runRandom(printer report.Printer, opts pwgenOptions) error {
	random := opts.characters
	random.Length = opts.size
	random.Bits = opts.bits
	warnOfRange(printer.Console, random.Exclude)
	if opts.noCapitals {
		random.Exclude += "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	}
	if opts.noDigits {
		random.Exclude += "0123456789"
	}
	generator, err := pwgen.NewRandom(rand.Reader, random)
	if err != nil {
		return usage(err)
	}
	return printPasswords(printer, generator, opts)
}

func warnOfRange(c *console.Console, excluded string) {
	if !strings.Contains(excluded, "-") {
		return
	}
	if found := regexp.MustCompile(`[0-9]-[0-9]|[a-z]-[a-z]|[A-Z]-[A-Z]`).FindString(excluded); found != "" {
		c.Warnf("-r knows no range: %s leaves out only those three characters. --chars takes ranges.", found)
	}
}

func runPhrases(e *env, opts pwgenOptions) (err error) {
	phrase := opts.words
	phrase.Length = opts.size
	phrase.Bits = opts.bits
	if phrase.Words, err = wordLists(e, nil).Load(opts.list); err != nil {
		return err
	}
	generator, err := pwgen.NewPhrase(rand.Reader, phrase)
	if err != nil {
		return usage(err)
	}
	return printPasswords(e.printer, generator, opts)
}

func printPasswords(printer report.Printer, generator *pwgen.Generator, opts pwgenOptions) (err error) {
	const fewBits = 20 // get a warning where a word list or a site's rules, and not the user, may be the cause
	c := printer.Console
	bits := generator.EntropyBits()
	if bits < fewBits && (opts.phrase || opts.characters.Rules != "") {
		c.Warnf("These passwords are easy to guess: they have only %.1f bits of entropy.", bits)
	}
	out := bufio.NewWriterSize(c, outputSize)
	encoder := records.NewEncoder(out)
	var password []byte
	for range opts.count {
		if password, err = generator.Append(password[:0]); err != nil {
			return err
		}
		if printer.JSON {
			err = encoder.Encode(records.Password{Password: string(password), EntropyBits: &bits})
		} else {
			password = append(password, '\n')
			_, err = out.Write(password)
		}
		if err != nil {
			return err
		}
	}
	if err := out.Flush(); err != nil {
		return err
	}
	if c.OutputIsTerminal() {
		c.Notef("Entropy: %.1f bits for each password.", bits)
	}
	return nil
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
