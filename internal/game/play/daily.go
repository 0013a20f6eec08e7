package play

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/breaker/breaker/internal/wordlist"
	"github.com/breaker/breaker/pkg/accounts"
	"github.com/breaker/breaker/pkg/breaker"
)

// A DailyResult is how the try of the day ended. Its JSON form is part of the store's format.
type DailyResult struct {
	Outcome accounts.Outcome `json:"outcome"`
	Guesses int              `json:"guesses"`
	Share   string           `json:"share"`
}

// StartDaily starts the puzzle of the local date, or goes on with the player's
// try at it. After that try, it starts a practice game whose view has the result.
func (u *User) StartDaily(opts BoardOptions) (*Word, error) {
	today := u.Now()
	setup := Setup{Level: hardMode, DailyDate: today.Format(time.DateOnly), SaveMode: u.SaveMode(opts)}
	if setup.SaveMode != Saved {
		return u.unsavedDaily(setup, opts, today)
	}
	try, err := u.dailyTry(today)
	if errors.Is(err, accounts.ErrDailyPlayed) {
		return u.practiceAfterBareResult(setup, today)
	}
	if err != nil {
		return nil, err
	}
	w, err := resumeWord(try)
	if err != nil || !w.Over() {
		return w, err
	}
	setup.SaveMode = Practice
	result := &DailyResult{Outcome: w.Progress.Outcome, Guesses: w.Guesses(), Share: w.shareLine()}
	setup.Earlier = cmp.Or(w.setup.Earlier, result)
	return u.startWord(setup, try.Puzzle)
}

// dailyTry reads the word list only for a new try, so that no change to the
// config can stand in the way of an old one.
func (u *User) dailyTry(today time.Time) (*accounts.Try, error) {
	try, err := u.Player().DailyTry(today)
	if !errors.Is(err, accounts.ErrNoTry) {
		return try, err
	}
	puzzle, err := u.dailyPuzzle(BoardOptions{}, today)
	if err != nil {
		return nil, err
	}
	return u.Player().BeginDaily(hardMode, today, puzzle)
}

// dailyLength is that of the daily puzzle's words, unless the user has chosen the list.
const dailyLength = 5

func (u *User) dailyPuzzle(opts BoardOptions, day time.Time) (accounts.Puzzle, error) {
	if opts.Words == "" && !u.Config.Breaker.HasOwnWords() {
		opts.Words = wordlist.EFF
		opts.Length = cmp.Or(opts.Length, dailyLength)
	}
	pool, err := u.Pool(WordOptions{BoardOptions: opts})
	if err != nil {
		return accounts.Puzzle{}, err
	}
	board, secret, err := breaker.Daily(pool.Words, pool.Rule, pool.BoardSize, pool.Limit, day)
	if err != nil {
		return accounts.Puzzle{}, err
	}
	puzzle := pool.Puzzle(board, secret)
	puzzle.Par = board.Par()
	return puzzle, nil
}

// ErrFutureDate refuses the puzzle of a day that has not come.
var ErrFutureDate = errors.New("that day's puzzle is not out yet")

// StartDailyOf starts the puzzle of the calendar date of day. That of an earlier
// date is practice, and that of a later one is refused.
func (u *User) StartDailyOf(day time.Time, opts BoardOptions) (*Word, error) {
	date := day.Format(time.DateOnly)
	today := u.Now().Format(time.DateOnly)
	switch {
	case date > today:
		return nil, fmt.Errorf("%w: today is %s", ErrFutureDate, today)
	case date == today:
		return u.StartDaily(opts)
	}
	return u.unsavedDaily(Setup{Level: hardMode, DailyDate: date, SaveMode: Practice}, opts, day)
}

func (u *User) unsavedDaily(setup Setup, opts BoardOptions, today time.Time) (*Word, error) {
	puzzle, err := u.dailyPuzzle(opts, today)
	if err != nil {
		return nil, err
	}
	return u.startWord(setup, puzzle)
}

// practiceAfterBareResult is for a day whose result was saved without its
// guesses, as the first store format did.
func (u *User) practiceAfterBareResult(setup Setup, today time.Time) (*Word, error) {
	results, err := u.Player().Results(accounts.WordGame, 0)
	if err != nil {
		return nil, err
	}
	for _, r := range results {
		if r.DailyDate == setup.DailyDate {
			limit := u.Config.Breaker.Modes[hardMode].Guesses
			share := shareLine(setup, r.Ending, limit, "")
			setup.Earlier = &DailyResult{Outcome: r.Outcome, Guesses: r.Guesses, Share: share}
		}
	}
	setup.SaveMode = Practice
	return u.unsavedDaily(setup, BoardOptions{}, today)
}

// shareLine gives each guess's count but no word, as in "breaker 2026-03-01 3/5 [2 3 *] par 4".
func (w *Word) shareLine() string {
	var counts []string
	for _, clue := range w.game.Clues() {
		counts = append(counts, strconv.Itoa(clue.Count))
	}
	if w.game.Won() {
		counts[len(counts)-1] = "*"
	}
	ending := accounts.Ending{Outcome: w.Progress.Outcome, Guesses: w.Guesses(), Assisted: w.Progress.Assisted}
	details := fmt.Sprint(" ", counts)
	if w.Puzzle.Par > 0 {
		details += fmt.Sprint(" par ", w.Puzzle.Par)
	}
	return shareLine(w.setup, ending, w.Puzzle.Limit, details)
}

func shareLine(setup Setup, ending accounts.Ending, limit int, details string) string {
	result := "X"
	if ending.Outcome == accounts.Won {
		result = strconv.Itoa(ending.Guesses)
	}
	if limit > 0 {
		result += fmt.Sprint("/", limit)
	}
	line := "breaker " + setup.DailyDate + " " + result + details
	if setup.SaveMode == Practice {
		line += " (practice)"
	}
	if ending.Assisted {
		line += " (assisted)"
	}
	return line
}

// aboutDaily says where a player stands with today's puzzle.
func (u *User) aboutDaily() (string, error) {
	try, err := u.Player().DailyTry(u.Now())
	switch {
	case errors.Is(err, accounts.ErrNoTry):
		return "A new board every day, with one try. Can you make par?", nil
	case err != nil:
		return "", err
	case try.Progress.Outcome == "":
		return "Go on with today's try.", nil
	}
	return "You have had today's try. Now it is practice.", nil
}

// HasPlayedDaily reports whether the player's try of the day is over, so that
// [User.StartDaily] would start a practice game.
func (u *User) HasPlayedDaily() (bool, error) {
	try, err := u.Player().DailyTry(u.Now())
	if errors.Is(err, accounts.ErrNoTry) {
		return false, nil
	}
	return err == nil && try.Progress.Outcome != "", err
}
