package cmd

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/breaker/breaker/internal/config"
	"github.com/breaker/breaker/internal/console"
	"github.com/breaker/breaker/internal/report"
	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/pkg/pwgen"
)

func (a *app) batch(path string) error {
	source := a.console.Stdin()
	if path == "-" {
		path = "standard input"
	} else {
		file, err := os.Open(config.ExpandHome(path))
		if err != nil {
			return fmt.Errorf("cannot read %s: %w", path, textfile.Cause(err))
		}
		defer file.Close()
		source = file
	}
	s := a.newStream(source, "rows")
	headings, bad, err := a.applyRecipe(s)
	s.close()
	switch rows := s.done.Load(); {
	case err != nil:
		return fmt.Errorf("stopped part way through %s: %w", path, err)
	case rows == 0 && headings > 0:
		return console.WithHint(fmt.Errorf("%s has no row with a word and a number", path),
			"Put the word first and the number second, with a comma, semicolon or tab between.")
	case bad > 0:
		return fmt.Errorf("%d of %s gave no password", bad, console.Count(int(rows), "row", "rows"))
	}
	a.warnOfRecipe()
	return nil
}

// applyRecipe writes one line for each row of data, so that the output can be
// pasted beside the input. A failed write ends it at the next read.
func (a *app) applyRecipe(s *stream) (headings, bad int, err error) {
	rows, encoder := textfile.NewRowReader(s), report.NewEncoder(s.out)
	for {
		row, err := rows.Next()
		if errors.Is(err, io.EOF) {
			return headings, bad, nil
		} else if err != nil {
			return headings, bad, err
		}
		if row.Heading {
			headings++
			a.console.Notef("line %d: skipped as a title or header: %q", row.Line.Number, textfile.Shorten(row.Line.Text))
			continue
		}
		result := recipeFor(row)
		if a.printer.JSON {
			_ = encoder.Encode(result)
		} else {
			_, _ = s.out.WriteString(result.Password + "\n")
		}
		s.done.Add(1)
		warning := result.Error
		if warning != "" {
			bad++
		} else if row.Word != strings.TrimSpace(row.Word) { // a spreadsheet hides them
			warning = "the spaces around the word are part of the password"
		}
		if warning != "" {
			_ = s.out.Flush() // keeps the message beside its row
			a.console.Warnf("line %d: %s", result.Line, warning)
		}
	}
}

func recipeFor(row textfile.Row) report.Password {
	result, err := report.Password{Line: row.Line.Number}, row.Err
	if err == nil {
		result.Password, err = pwgen.Recipe(row.Word, row.Number)
	}
	switch {
	case errors.Is(err, pwgen.ErrTooShort):
		result.Error = tooShort
	case errors.Is(err, pwgen.ErrNumber):
		result.Error = fmt.Sprintf("%v, not %q", err, textfile.Shorten(row.Number))
	case err != nil:
		result.Error = err.Error()
	}
	return result
}
