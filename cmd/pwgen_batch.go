package cmd

import (
	"errors"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/password/batch"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/records"
	"github.com/breaker/breaker/internal/term/report"
	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/pkg/pwgen"
)

func runBatch(printer report.Printer, path string, encoding textfile.Encoding) error {
	source, name, err := openInput(printer.Console, path)
	if err != nil {
		return err
	}
	defer source.Close()
	s := newStream(printer.Console, source, "rows", path == "-")
	bad, err := applyRecipe(printer, s, encoding)
	s.close()
	rows := int(s.done.Load())
	switch {
	case errors.Is(err, batch.ErrNoRows):
		return prose.WithHint(fmt.Errorf("%s has %w", name, err),
			"Put the word first and the number second, with a comma, semicolon or tab between.")
	case err != nil && rows == 0:
		return fmt.Errorf("cannot read %s: %w", name, err)
	case err != nil:
		return fmt.Errorf("stopped part way through %s: %w", name, err)
	case bad > 0:
		return fmt.Errorf("%d of %s gave no password", bad, english.Plural(rows, "row", "rows"))
	}
	warnOfRecipe(printer.Console)
	return nil
}

// applyRecipe writes one line for each row below the header, so that the output can be
// pasted beside the input. A failed write ends it at the next read.
func applyRecipe(printer report.Printer, s *stream, encoding textfile.Encoding) (bad int, err error) {
	encoder := records.NewEncoder(s.out)
	lines, err := encoding.Open(s, textfile.MaxLine, "")
	if err != nil {
		return 0, err
	}
	if note := lines.Sheet.Note(); note != "" {
		printer.Console.Warnf("%s", note)
	}
	for row, err := range batch.Rows(lines) {
		if err != nil {
			return bad, err
		}
		if row.Kind == batch.Blank && !printer.JSON {
			_, _ = s.out.WriteString("\n")
		}
		remark := remarkOn(row)
		if row.Kind == batch.Data {
			result := recipeFor(row)
			if printer.JSON {
				_ = encoder.Encode(result)
			} else {
				_, _ = s.out.WriteString(result.Password + "\n")
			}
			s.done.Add(1)
			if result.Error != "" {
				remark = result.Error
				bad++
			}
		}
		if remark != "" {
			_ = s.out.Flush() // keeps the message beside its row
			printer.Console.Warnf("line %d: %s", row.Line, remark)
		}
	}
	return bad, nil
}

// remarkOn returns what a person should know of a row, or "". It repeats no cell,
// since a cell is most of a password.
func remarkOn(row batch.Row) string {
	switch {
	case row.Kind == batch.Heading:
		return "skipped as a title or header"
	case row.Word != strings.TrimSpace(row.Word): // a spreadsheet hides them
		return "the spaces around the word are part of the password"
	case strings.ContainsRune(row.Word, '\u00a0'):
		return "the word has a no-break space, which is part of the password but hard to type"
	}
	return ""
}

func recipeFor(row batch.Row) records.Password {
	result := records.Password{Line: row.Line}
	err := row.Err
	if err == nil {
		result.Password, err = pwgen.Recipe(row.Word, row.Number)
	}
	switch {
	case errors.Is(err, pwgen.ErrTooShort):
		result.Error = tooShort
	case err != nil:
		result.Error = err.Error()
	}
	return result
}
