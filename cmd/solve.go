package cmd

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/breaker"
)

func newSolve(e *env) *cobra.Command {
	command := &cobra.Command{
		Use:   "solve [GUESS=COUNT ...]",
		Short: "List the words that are left, and the best guess",
		Example: `  breaker solve
  breaker solve their=3 after=2
  breaker solve --words terminal.txt --feedback position   # Fallout`,
	}
	var opts word.BoardOptions
	addBoardFlags(e, command, &opts)
	command.RunE = withEngine(e, func(e *env, args []string) error {
		if err := checkBoard(command, &opts); err != nil {
			return err
		}
		clues, err := parseClues(args)
		if err != nil {
			return err
		}
		return runSolve(e, opts, clues)
	})
	return addJSONFlag(e, command)
}

func parseClues(args []string) (clues []breaker.Clue, err error) {
	for _, arg := range args {
		guess, digits, _ := strings.Cut(game.Parse(arg).Text, "=")
		count, err := strconv.Atoi(digits)
		if err != nil || count < 0 {
			return nil, usagef("%q is not GUESS=COUNT, as in their=3", arg)
		}
		clues = append(clues, breaker.Clue{Guess: guess, Count: count})
	}
	return clues, nil
}

func runSolve(e *env, opts word.BoardOptions, clues []breaker.Clue) error {
	pool, err := e.engine.Word.Pool(word.Options{BoardOptions: opts})
	if err != nil {
		return err
	}
	board, err := breaker.NewBoard(pool.Words, pool.Rule)
	if err != nil {
		return err
	}
	plan, err := board.Solve(clues...)
	if errors.Is(err, breaker.ErrNoCandidates) {
		remedy := fmt.Sprintf("Check the counts, and that they follow the %s rule (see --feedback).", pool.Rule)
		return prose.WithHint(err, remedy)
	}
	if err != nil {
		return usage(err)
	}
	e.printer.Plan(plan)
	return nil
}
