package breaker

import (
	"math/rand/v2"
	"time"
)

// Separate random streams keep the board from giving away the secret.
const (
	boardStream = iota + 1
	secretStream
)

// Daily returns the board and the secret for the calendar date that day has in
// its own time zone. The other arguments are those of [Draw]. From a long list it draws
// a board that rewards thought, if it can: its [Board.Par] is four, and careless play
// misses that about one time in five.
//
// A list that fits on one board is dealt like a pack of cards: every word has its turn before
// the next shuffle, and none comes two days running unless it is the only one.
func Daily(words []string, rule Rule, size, limit int, day time.Time) (*Board, string, error) {
	year, month, date := day.Date()
	number := uint64(time.Date(year, month, date, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
	board, err := drawDaily(words, rule, size, limit, rand.New(rand.NewPCG(number, boardStream)))
	if err != nil {
		return nil, "", err
	}
	n := uint64(len(board.words))
	if n <= 2 {
		return board, board.words[number%n], nil
	}
	shuffle := func(round uint64) []int { return rand.New(rand.NewPCG(round, secretStream)).Perm(int(n)) }
	order := shuffle(number / n)
	if order[0] == shuffle(number/n - 1)[n-1] {
		order[0], order[1] = order[1], order[0]
	}
	return board, board.words[order[number%n]], nil
}

// What makes a good daily board, and how many are drawn in the search for one.
const (
	dailyPar                    = 4
	leastCareless, mostCareless = 0.775, 0.825 // wins within par
	dailyDraws                  = 60
)

func drawDaily(words []string, rule Rule, size, limit int, random *rand.Rand) (*Board, error) {
	canChoose := len(words) > size && size <= maxSearched && (limit <= 0 || limit >= dailyPar)
	for draws := 0; canChoose && draws < dailyDraws; draws++ {
		board, err := Draw(words, rule, size, 0, random)
		if err != nil {
			return nil, err
		}
		careless := board.CarelessWins(dailyPar)
		if careless >= leastCareless && careless <= mostCareless && board.Par() == dailyPar {
			return board, nil
		}
	}
	return Draw(words, rule, size, limit, random)
}
