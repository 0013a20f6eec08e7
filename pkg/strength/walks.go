package strength

import (
	"math"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/breaker/breaker/internal/slicex"
)

var keyboards = sync.OnceValue(func() []*keyboard {
	return []*keyboard{
		newKeyboard( // US
			"`1234567890-=\n qwertyuiop[]\\\n asdfghjkl;'\n zxcvbnm,./",
			"~!@#$%^&*()_+\n QWERTYUIOP{}|\n ASDFGHJKL:\"\n ZXCVBNM<>?",
		),
		newKeyboard( // UK
			"`1234567890-=\n qwertyuiop[]\n asdfghjkl;'#\n\\zxcvbnm,./",
			"¬!\"£$%^&*()_+\n QWERTYUIOP{}\n ASDFGHJKL:@~\n|ZXCVBNM<>?",
		),
		newKeyboard( // Dvorak
			"`1234567890[]\n ',.pyfgcrl/=\\\n aoeuidhtns-\n ;qjkxbmwvz",
			"~!@#$%^&*(){}\n \"<>PYFGCRL?+|\n AOEUIDHTNS_\n :QJKXBMWVZ",
		),
		newKeyboard( // AZERTY
			"²&é\"'(-è_çà)=\n azertyuiop^$\n qsdfghjklmù*\n<wxcvbn,;:!",
			" 1234567890°+\n AZERTYUIOP¨£\n QSDFGHJKLM%µ\n>WXCVBN?./§",
		),
		newKeyboard( // QWERTZ
			"^1234567890ß´\n qwertzuiopü+\n asdfghjklöä#\n<yxcvbnm,.-",
			"°!\"§$%&/()=?`\n QWERTZUIOPÜ*\n ASDFGHJKLÖÄ'\n>YXCVBNM;:_",
		),
		newKeyboard( // Russian
			"ё1234567890-=\n йцукенгшщзхъ\\\n фывапролджэ\n ячсмитьбю.",
			"Ё!\"№;%:?*()_+\n ЙЦУКЕНГШЩЗХЪ/\n ФЫВАПРОЛДЖЭ\n ЯЧСМИТЬБЮ,",
		),
		newKeyboard(" /*-\n789+\n456\n123\n 0.", ""),
		newKeyboard(" =/*\n789-\n456+\n123\n 0.", ""), // Mac
	}
})

// row is the distance between a key and the one below it.
const row = 20

// A key is where a character is typed.
type key struct {
	place   uint8 // counted along the rows, and 0 for nowhere
	shifted bool
}

// moveTo returns the difference between two keys.
func (k key) moveTo(other key) key { return key{other.place - k.place, other.shifted != k.shifted} }

type keyboard struct {
	keys     ['№' + 1]key // by character, up to the highest on any keyboard
	touches  [256]bool    // for each difference between two places
	isKeypad bool
}

// newKeyboard takes rows with a space where there is no key. A keypad has no shifted ones.
func newKeyboard(plain, shifted string) *keyboard {
	k := &keyboard{isKeypad: shifted == ""}
	k.place(plain, false)
	k.place(shifted, true)
	steps := []uint8{1, row - 1, row}
	if k.isKeypad { // its columns are straight, where a keyboard's slant
		steps = append(steps, row+1)
	}
	for _, step := range steps {
		k.touches[step] = true
		k.touches[-step] = true
	}
	return k
}

func (k *keyboard) place(rows string, shifted bool) {
	for y, line := range strings.Split(rows, "\n") {
		for x, r := range slices.All([]rune(line)) {
			if r != ' ' {
				k.keys[r] = key{uint8((y+2)*row + x), shifted}
			}
		}
	}
}

// neighbours holds for each two ASCII characters a bit for each keyboard on which they touch.
var neighbours = sync.OnceValue(func() *[utf8.RuneSelf][utf8.RuneSelf]uint8 {
	var table [utf8.RuneSelf][utf8.RuneSelf]uint8
	for i, k := range keyboards() {
		for from := range table {
			for to := range table {
				if k.touches[k.keys[to].place-k.keys[from].place] {
					table[from][to] |= 1 << i
				}
			}
		}
	}
	return &table
})

// touching returns a bit for each keyboard on which two characters may touch.
func touching(from, to rune) uint8 {
	if max(from, to) >= utf8.RuneSelf {
		return math.MaxUint8
	}
	return neighbours()[from][to]
}

// findWalks searches only the keyboards on which the text takes two steps close together.
func (s *search) findWalks() {
	var likely, last, beforeLast uint8
	for i := 1; i < len(s.text); i++ {
		step := touching(s.text[i-1], s.text[i])
		likely |= step & (last | beforeLast)
		beforeLast, last = last, step
	}
	for i, k := range keyboards() {
		if likely>>i&1 == 1 {
			s.findWalksOn(k)
		}
	}
}

// findWalksOn adds the runs of three or more neighbouring keys, and the walks that are repeated.
func (s *search) findWalksOn(k *keyboard) {
	const shortest = 3
	keys := s.keys[:len(s.text)]
	for i, r := range s.text {
		keys[i] = key{}
		if int(r) < len(k.keys) {
			keys[i] = k.keys[r]
		}
	}
	for start := 0; start < len(keys); {
		end := start + 1
		for end < len(keys) && k.touches[keys[end].place-keys[end-1].place] {
			end++
		}
		if end-start >= shortest {
			s.add(Pattern{Kind: Walk, Start: start, End: end, Guesses: k.guesses(keys[start:end])})
		}
		for unit := 2; unit <= end-start && start+max(2*unit, 2*shortest) <= len(keys); unit++ {
			if times, ways := repeatsOf(keys[start:], unit); times > 1 && times*unit >= 2*shortest {
				guesses := k.guesses(keys[start:start+unit]) * ways
				s.add(Pattern{Kind: Walk, Start: start, End: start + times*unit, Guesses: guesses})
			}
		}
		start = end
	}
}

// repeatsOf counts how often the first keys' shape is typed, wherever and with or without Shift, as
// in 1qaz2wsx!QAZ. It also counts the ways to repeat it that are no more intricate.
func repeatsOf(keys []key, unit int) (times int, ways float64) {
	const waysToMove = 14 // to the same key or a neighbour, with or without a change of Shift
	moves := make([]key, 0, 8)
	times, ways = 1, 1
	for at := unit; at+unit <= len(keys) && haveOneShape(keys[:unit], keys[at:at+unit]); at += unit {
		times++
		if move := keys[at-unit].moveTo(keys[at]); !slices.Contains(moves, move) {
			moves = append(moves, move)
			ways *= waysToMove
		}
	}
	return times, ways * float64(times)
}

// haveOneShape allows for a first capital, and otherwise wants Shift changed for all keys or for none.
func haveOneShape(walk, other []key) bool {
	move := walk[1].moveTo(other[1])
	for i := 2; i < len(walk); i++ {
		if walk[i].moveTo(other[i]) != move {
			return false
		}
	}
	return walk[0].moveTo(other[0]).place == move.place
}

// guesses counts the walks that are no longer and have no more turns. Like
// zxcvbn, it prices every keyboard as the US one, and both keypads as the first.
func (k *keyboard) guesses(walk []key) float64 {
	turns := 1
	for i := 2; i < len(walk); i++ {
		if walk[i].place-walk[i-1].place != walk[i-1].place-walk[i-2].place {
			turns++
		}
	}
	characters := 94.0
	neighbours := 432.0 / 94
	if k.isKeypad {
		characters = 15
		neighbours = 76.0 / 15
	}
	total := 0.0
	for steps := 1; steps < len(walk); steps++ {
		ways := characters * neighbours // with one straight run
		for runs := 1; runs <= min(turns, steps); runs++ {
			total += ways
			ways *= neighbours * float64(steps-runs+1) / float64(runs)
		}
	}
	shifted := slicex.Count(walk, func(k key) bool { return k.shifted })
	return total * mixtures(shifted, len(walk)-shifted)
}
