package word

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/internal/wordlist"
	"github.com/breaker/breaker/pkg/accounts"
	"github.com/breaker/breaker/pkg/breaker"
)

const (
	dailyLabel = "Daily puzzle"
	// dailyLength is that of the daily puzzle's words, unless the user has chosen the list.
	dailyLength = 5
)

// ErrFutureDate refuses the puzzle of a day that has not come.
var ErrFutureDate = errors.New("that day's puzzle is not out yet")

// A DailyResult is how the try of the day ended. Its JSON form is part of the store's format.
type DailyResult struct {
	Outcome accounts.Outcome `json:"outcome"`
	Guesses int              `json:"guesses"`
	Share   string           `json:"share"`
}

// DailyEntry returns the entry of a date's puzzle. The zero time stands for the date on which the game starts.
func (m *Maker) DailyEntry(day time.Time, opts BoardOptions) game.Entry {
	start := func(p *game.Player, _ string) (game.Running, error) { return m.StartDaily(p, day, opts) }
	return game.Entry{ID: dailyEntry, Label: dailyLabel, Offer: offerDaily, Start: start}
}

func offerDaily(p *game.Player, _ string) (game.Offer, error) {
	try, err := p.Account().DailyTry(p.Now())
	switch {
	case errors.Is(err, accounts.ErrNoTry):
		return game.Offer{About: "A new board every day, with one try. Can you make par?", HasOneTry: true}, nil
	case err != nil:
		return game.Offer{}, err
	case try.Progress.Outcome == "":
		return game.Offer{About: "Go on with today's try.", HasOneTry: true}, nil
	}
	return game.Offer{About: "You have had today's try. Now it is practice."}, nil
}

// StartDaily starts the puzzle of a date, or for the zero time today's. That of an earlier
// date is practice, and that of a later one is refused.
func (m *Maker) StartDaily(p *game.Player, day time.Time, opts BoardOptions) (*Game, error) {
	now := p.Now()
	day = cmp.Or(day, now)
	date := day.Format(time.DateOnly)
	today := now.Format(time.DateOnly)
	if date > today {
		return nil, fmt.Errorf("%w: today is %s", ErrFutureDate, today)
	}
	mode := p.SaveMode(date < today || opts.isPractice())
	if mode == game.Saved {
		return m.tryDaily(p, day)
	}
	puzzle, err := m.dailyPuzzle(day, opts)
	if err != nil {
		return nil, err
	}
	match := p.NewMatch(accounts.WordGame, hardMode, puzzle, mode)
	if mode == game.Guest {
		match.DailyDate = date // so that an account can keep it as the day's try
	}
	return begin(p, match, Setup{DailyDate: date})
}

// tryDaily starts the player's try of the day, or goes on with it. Once that
// is over, it starts a practice game that tells of its result.
func (m *Maker) tryDaily(p *game.Player, today time.Time) (*Game, error) {
	try, err := m.findOrBeginTry(p.Account(), today)
	if err != nil {
		return nil, err
	}
	g, err := newGame(game.StoredMatch(try))
	if err != nil || !g.Over() {
		return g, err
	}
	result := &DailyResult{Outcome: g.Progress.Outcome, Guesses: g.Guesses(), Share: g.shareLine()}
	// A try that the store made up for an old result has no guesses, and carries that result itself.
	result = cmp.Or(g.setup.Earlier, result)
	practice := p.NewMatch(accounts.WordGame, hardMode, try.Puzzle, game.Practice)
	return begin(p, practice, Setup{DailyDate: try.DailyDate, Earlier: result})
}

// findOrBeginTry reads the word list only for a new try, so that no change to the
// config can stand in the way of an old one.
func (m *Maker) findOrBeginTry(account *accounts.Player, today time.Time) (*accounts.Try, error) {
	try, err := account.DailyTry(today)
	if !errors.Is(err, accounts.ErrNoTry) {
		return try, err
	}
	puzzle, err := m.dailyPuzzle(today, BoardOptions{})
	if err != nil {
		return nil, err
	}
	return account.BeginDaily(hardMode, today, puzzle)
}

func (m *Maker) dailyPuzzle(day time.Time, opts BoardOptions) (accounts.Puzzle, error) {
	if opts.Words == "" && !m.Settings.HasOwnWords() {
		opts.Words = wordlist.EFF
		opts.Length = cmp.Or(opts.Length, dailyLength)
	}
	pool, err := m.Pool(Options{BoardOptions: opts})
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

// shareLine gives each guess's count but no word, as in "breaker 2026-03-01 3/5 [2 3 *] par 4".
func (g *Game) shareLine() string {
	counts := slicex.Map(g.rules.Clues(), func(clue breaker.Clue) string { return strconv.Itoa(clue.Count) })
	result := "X"
	if g.rules.Won() {
		counts[len(counts)-1] = "*"
		result = strconv.Itoa(g.Guesses())
	}
	if g.Puzzle.Limit > 0 {
		result += fmt.Sprint("/", g.Puzzle.Limit)
	}
	line := fmt.Sprintf("breaker %s %s %v", g.setup.DailyDate, result, counts)
	if g.Puzzle.Par > 0 {
		line += fmt.Sprint(" par ", g.Puzzle.Par)
	}
	if g.SaveMode == game.Practice {
		line += " (practice)"
	}
	if g.Progress.Assisted {
		line += " (assisted)"
	}
	return line
}
