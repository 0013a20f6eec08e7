package strength

import (
	"strings"
	"unicode/utf8"

	"github.com/trustelem/zxcvbn/adjacency"
)

// A keyboard knows, for two characters, in which direction the second lies from
// the first: from 1 up, or 0 if their keys do not touch.
type keyboard struct {
	direction *[utf8.RuneSelf][utf8.RuneSelf]uint8
	shifted   [utf8.RuneSelf]bool
	keys      float64
	degree    float64 // neighbours of an average key
}

func newKeyboards() []keyboard {
	var keyboards []keyboard
	// zxcvbn prices each variant as it does the common layout.
	for _, names := range [][2]string{{"qwerty", "qwerty"}, {"dvorak", "qwerty"}, {"keypad", "keypad"}, {"mac_keypad", "keypad"}} {
		priced := adjacency.Graphs[names[1]]
		k := keyboard{direction: new([utf8.RuneSelf][utf8.RuneSelf]uint8), keys: float64(len(priced.Graph)), degree: priced.AverageDegree}
		for from, neighbours := range adjacency.Graphs[names[0]].Graph {
			for direction, key := range neighbours {
				for _, to := range key {
					k.direction[from[0]][to] = uint8(direction + 1)
					k.shifted[to] = strings.IndexRune(key, to) == 1
				}
			}
		}
		keyboards = append(keyboards, k)
	}
	return keyboards
}

// findWalks adds the runs of three or more neighbouring keys.
func (c *Checker) findWalks(found []Pattern, text []rune) []Pattern {
	for i := range c.keyboards {
		k := &c.keyboards[i]
		for start, end := 0, 1; start < len(text); start, end = end, end+1 {
			turns, heading := 0, uint8(0)
			for ; end < len(text) && max(text[end-1], text[end]) < utf8.RuneSelf; end++ {
				direction := k.direction[text[end-1]][text[end]]
				if direction == 0 {
					break
				}
				if direction != heading {
					turns, heading = turns+1, direction
				}
			}
			if end-start >= 3 {
				found = append(found, Pattern{Kind: Walk, Start: start, End: end, Guesses: k.guesses(text[start:end], turns)})
			}
		}
	}
	return found
}

// guesses counts the walks that are no longer and have no more turns.
func (k *keyboard) guesses(walk []rune, turns int) float64 {
	total := 0.0
	for steps := 1; steps < len(walk); steps++ {
		ways := k.keys * k.degree // with one straight run
		for runs := 1; runs <= min(turns, steps); runs++ {
			total += ways
			ways *= k.degree * float64(steps-runs+1) / float64(runs)
		}
	}
	if shifted := count(walk, func(r rune) bool { return k.shifted[r] }); shifted > 0 {
		total *= mixtures(shifted, len(walk)-shifted)
	}
	return total
}
