package classroom

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/internal/wordlist"
	"github.com/breaker/breaker/pkg/breaker"
)

// fullBoard is the size up to which a board is filled with other words than the teacher's.
const fullBoard = 20

// A Vocabulary is a teacher's own list, and how to use it.
type Vocabulary struct {
	Text      string
	OtherSide bool // takes the meanings in place of the terms
	Length    int  // of the terms to take; 0 for any
}

// Draft returns a challenge by a pool's rules, whose passwords are all from the vocabulary. Each round has
// terms of one length. A list that fills a board with one length gives only such boards.
func (v Vocabulary) Draft(rules word.Pool, rounds int) (Draft, error) {
	list, hasSides, err := wordlist.Vocabulary(v.Text, v.OtherSide, word.Reserved()...)
	if err != nil {
		return Draft{HasSides: hasSides}, fmt.Errorf("cannot use your vocabulary: %w", err)
	}
	pool, err := rules.WithWords(list.Words, v.Length)
	if err != nil {
		return Draft{HasSides: hasSides}, fmt.Errorf("your vocabulary has %w", err)
	}
	var draft Draft
	switch {
	case len(pool.Words) >= max(pool.BoardSize, rounds):
		draft, err = NewDraft(pool, rounds)
	case v.Length > 0:
		draft, err = draftShortList(pool, pool.Words, list.Words, rounds)
	default:
		draft, err = draftShortList(pool, list.Words, list.Words, rounds)
	}
	draft.HasSides = hasSides
	if list.Skipped > 0 {
		const why = "Left out, since a board takes only single words of letters: "
		draft.Notes = append(draft.Notes, why+listSome(list.Examples, list.Skipped))
	}
	return draft, err
}

// draftShortList draws its passwords from usable, which is a part of all the teacher's terms.
func draftShortList(rules word.Pool, usable, all []string, rounds int) (Draft, error) {
	if err := checkDraft(rounds, usable); err != nil {
		return Draft{}, err
	}
	random := game.NewRandom()
	var draft Draft
	isFilled := false
	for _, length := range roundLengths(usable, rounds, random) {
		terms := breaker.OfLength(usable, length)
		board, err := fillBoard(rules, terms, random)
		if err != nil {
			return Draft{}, err
		}
		puzzle := rules.Puzzle(board, "")
		isFiller := func(word string) bool { return !slices.Contains(terms, word) }
		puzzle.Secrets = slices.DeleteFunc(board.Words(), isFiller)
		isFilled = isFilled || len(puzzle.Secrets) < len(puzzle.Words)
		draft.Rounds = append(draft.Rounds, puzzle)
		draft.Terms = append(draft.Terms, puzzle.Secrets...)
	}
	slices.Sort(draft.Terms)
	draft.Terms = slices.Compact(draft.Terms)

	draft.Notes = []string{fmt.Sprintf("Each password is one of %d of your words.", len(draft.Terms))}
	if isFilled {
		draft.Notes[0] += " Other English words fill the boards up."
	}
	unused := slices.DeleteFunc(slices.Clone(all), func(word string) bool { return slices.Contains(draft.Terms, word) })
	if len(unused) > 0 {
		draft.Notes = append(draft.Notes, "In no round, because of their length: "+listSome(unused, len(unused)))
	}
	return draft, nil
}

// roundLengths gives no length more rounds than it has terms, so that nobody meets a password twice.
// It takes a length with only one term last, since all pupils then have the same password.
func roundLengths(terms []string, rounds int, random *rand.Rand) []int {
	var lengths []int
	counts := map[int]int{}
	for _, i := range random.Perm(len(terms)) {
		length := len(breaker.Letters(terms[i]))
		lengths = append(lengths, length)
		counts[length]++
	}
	slices.SortStableFunc(lengths, func(a, b int) int { return min(counts[b], 2) - min(counts[a], 2) })
	return lengths[:rounds]
}

// fillBoard returns a winnable board of terms of one length, with other words if they are few.
func fillBoard(rules word.Pool, terms []string, random *rand.Rand) (*breaker.Board, error) {
	const draws, fullDraws = 40, 20 // after those, each has one word fewer
	others := fillersFor(terms)
	room := max(min(fullBoard, rules.BoardSize)-len(terms), 0)
	fillers := min(room, len(others))
	for draw := range draws {
		if draw > fullDraws && fillers > 0 {
			fillers--
		}
		random.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
		rules.Words = slices.Concat(terms, others[:fillers])
		board, err := rules.Draw(random)
		if err != nil || board.Winnable(rules.Limit) {
			return board, err
		}
	}
	return nil, unwinnable(rules)
}

// fillersFor returns none for terms in another script, among which English words would fool nobody.
func fillersFor(terms []string) []string {
	if !strings.ContainsFunc(terms[0], func(r rune) bool { return unicode.Is(unicode.Latin, r) }) {
		return nil
	}
	length := len(breaker.Letters(terms[0]))
	taken := slices.Concat(terms, word.Reserved())
	return slices.DeleteFunc(slices.Clone(wordlist.ForChildren()), func(word string) bool {
		if len(word) != length {
			return true
		}
		_, isWord := breaker.Normalize(word)
		return !isWord || slices.Contains(taken, word)
	})
}

// listSome names the first of so many entries.
func listSome(entries []string, total int) string {
	const most = 20
	quoted := slicex.Map(entries[:min(len(entries), most)], strconv.Quote)
	if total > len(quoted) {
		quoted = append(quoted, fmt.Sprint(total-len(quoted), " more"))
	}
	return english.WordSeries(quoted, "and") + "."
}
