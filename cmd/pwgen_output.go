package cmd

import (
	"bytes"
	"io"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/breaker/breaker/internal/records"
	"github.com/breaker/breaker/pkg/pwgen"
)

// manyPasswords repay a second generator, on another core. More than two would
// each hold their own table of a site's rules, for little gain.
const manyPasswords = 50_000

// fewBits get a warning where a word list or a site's rules, and not the user, may be the cause.
const fewBits = 20

// generate prints the passwords of a generator.
func generate(opts pwgenOptions, newGenerator func() (*pwgen.Generator, error)) error {
	c := opts.printer.Console
	count := opts.count
	first, err := newGenerator()
	if err != nil {
		return usage(err)
	}
	if bits := first.EntropyBits(); bits < fewBits && (opts.phrase || opts.characters.Rules != "") {
		c.Warnf("These passwords are easy to guess: they have only %.1f bits of entropy.", bits)
	}
	out := &sharedWriter{to: c}
	write := func(generator *pwgen.Generator, count int) error {
		if opts.printer.JSON {
			return writeLines(out, count, asJSON(generator))
		}
		return writeLines(out, count, generator.Append)
	}
	var generators errgroup.Group
	if count >= manyPasswords {
		second, err := newGenerator()
		if err != nil {
			return err
		}
		half := count / 2
		generators.Go(func() error { return write(second, half) })
		count -= half
	}
	generators.Go(func() error { return write(first, count) })
	if err := generators.Wait(); err != nil {
		return err
	}
	if c.OutputIsTerminal() {
		c.Notef("Entropy: %.1f bits for each password.", first.EntropyBits())
	}
	return nil
}

// A sharedWriter keeps each write whole.
type sharedWriter struct {
	mu sync.Mutex
	to io.Writer
}

func (w *sharedWriter) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.to.Write(p)
}

// A lineMaker appends a new line to dst, without its end.
type lineMaker func(dst []byte) ([]byte, error)

// writeLines has next fill the buffer itself, as copying would take a good part
// of the time. Each write ends with a line.
func writeLines(out io.Writer, count int, next lineMaker) (err error) {
	var buffer []byte
	for left := count; left > 0; left-- {
		if buffer, err = next(buffer); err != nil {
			return err
		}
		buffer = append(buffer, '\n')
		if len(buffer) < outputSize && left > 1 {
			continue
		}
		if _, err := out.Write(buffer); err != nil {
			return err
		}
		buffer = buffer[:0]
	}
	return nil
}

func asJSON(generator *pwgen.Generator) lineMaker {
	var line bytes.Buffer
	encoder := records.NewEncoder(&line)
	bits := generator.EntropyBits()
	return func(dst []byte) ([]byte, error) {
		password, err := generator.Append(nil)
		if err != nil {
			return dst, err
		}
		line.Reset()
		err = encoder.Encode(records.Password{Password: string(password), EntropyBits: &bits})
		return append(dst, bytes.TrimSuffix(line.Bytes(), []byte("\n"))...), err
	}
}
