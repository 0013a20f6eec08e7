package cmd

import (
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/password/breach"
	"github.com/breaker/breaker/internal/password/verdict"
	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/internal/wordlist"
	"github.com/breaker/breaker/pkg/strength"
)

// The limits of --words, within which its lexicon is built in 512 MiB.
const (
	maxOwnWords = 1_000_000
	maxOwnMiB   = 16
)

// softMemoryLimit has garbage collected early, so that the largest list or vault fits in twice as much.
const softMemoryLimit = 256 << 20

var errTooManyOwnWords = fmt.Errorf(
	"it has more than the limit of %d entries, where one with quotes or spaces around it counts twice", maxOwnWords)

// judgeOptions are the flags that `check` and `audit` share.
type judgeOptions struct {
	minScore        int
	words, breached string
}

func (o *judgeOptions) addFlags(command *cobra.Command, minScore int) {
	flags := command.Flags()
	flags.IntVar(&o.minScore, "min-score", minScore, "exit 1 if any password scores below `N`")
	flags.StringVar(&o.words, "words", "", "take each line of `FILE` as known to an attacker")
	flags.StringVar(&o.breached, "breached", "", "look each password up in `PATH`, a download of Pwned Passwords")
	completeFileFlags(command, "words", "breached")
}

// newJudge returns a judge that has the user's word list and breach list, and what closes it.
func newJudge(e *env, command *cobra.Command, opts judgeOptions) (judge verdict.Judge, done func(), err error) {
	if opts.minScore < 0 || opts.minScore > verdict.TopScore {
		return judge, nil, usagef("--min-score must be from 0 to %d", verdict.TopScore)
	}
	if err := notEmpty(command, "words", "breached"); err != nil {
		return judge, nil, err
	}
	debug.SetMemoryLimit(softMemoryLimit)
	words, err := ownWords(wordLists(e, nil), opts.words)
	if err != nil {
		return judge, nil, fmt.Errorf("cannot use the word list %s: %w", opts.words, err)
	}
	judge.Checker = strength.New(strength.Options{Words: words})
	if opts.breached == "" {
		return judge, func() {}, nil
	}
	if judge.Breaches, err = breach.Open(textfile.ExpandHome(opts.breached)); err != nil {
		return judge, nil, err
	}
	return judge, func() { _ = judge.Breaches.Close() }, nil
}

// ownWords reads the list of --words, in its order.
func ownWords(lists wordlist.Library, path string) (words []string, err error) {
	if path == "" {
		return nil, nil
	}
	text, err := lists.ReadFile(path, maxOwnMiB)
	if err != nil {
		return nil, err
	}
	for entry := range wordlist.Passwords(text) {
		if len(words) == maxOwnWords {
			return nil, errTooManyOwnWords
		}
		words = append(words, entry)
	}
	if len(words) == 0 {
		return nil, wordlist.ErrEmpty
	}
	return words, nil
}
