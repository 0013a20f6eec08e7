package strength

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// A layout is the rows of a keyboard, plain and then shifted, with a space where
// there is no key.
type layout struct {
	plain, shifted string
	isKeypad       bool // its columns are straight, where a keyboard's slant
}

var layouts = []layout{
	{ // US
		plain:   "`1234567890-=\n qwertyuiop[]\\\n asdfghjkl;'\n zxcvbnm,./",
		shifted: "~!@#$%^&*()_+\n QWERTYUIOP{}|\n ASDFGHJKL:\"\n ZXCVBNM<>?",
	},
	{ // UK
		plain:   "`1234567890-=\n qwertyuiop[]\n asdfghjkl;'#\n\\zxcvbnm,./",
		shifted: "¬!\"£$%^&*()_+\n QWERTYUIOP{}\n ASDFGHJKL:@~\n|ZXCVBNM<>?",
	},
	{ // Dvorak
		plain:   "`1234567890[]\n ',.pyfgcrl/=\\\n aoeuidhtns-\n ;qjkxbmwvz",
		shifted: "~!@#$%^&*(){}\n \"<>PYFGCRL?+|\n AOEUIDHTNS_\n :QJKXBMWVZ",
	},
	{ // AZERTY
		plain:   "²&é\"'(-è_çà)=\n azertyuiop^$\n qsdfghjklmù*\n<wxcvbn,;:!",
		shifted: " 1234567890°+\n AZERTYUIOP¨£\n QSDFGHJKLM%µ\n>WXCVBN?./§",
	},
	{ // QWERTZ
		plain:   "^1234567890ß´\n qwertzuiopü+\n asdfghjklöä#\n<yxcvbnm,.-",
		shifted: "°!\"§$%&/()=?`\n QWERTZUIOPÜ*\n ASDFGHJKLÖÄ'\n>YXCVBNM;:_",
	},
	{ // Russian
		plain:   "ё1234567890-=\n йцукенгшщзхъ\\\n фывапролджэ\n ячсмитьбю.",
		shifted: "Ё!\"№;%:?*()_+\n ЙЦУКЕНГШЩЗХЪ/\n ФЫВАПРОЛДЖЭ\n ЯЧСМИТЬБЮ,",
	},
	{plain: " /*-\n789+\n456\n123\n 0.", isKeypad: true},
	{plain: " =/*\n789-\n456+\n123\n 0.", isKeypad: true}, // Mac
}

// A key is where a character is typed. The zero key is nowhere.
type key struct {
	x, y    int8 // from 1
	shifted bool
}

type keyboard struct {
	ascii    [utf8.RuneSelf]key
	others   map[rune]key
	isKeypad bool
}

var keyboards = sync.OnceValue(func() (all []*keyboard) {
	for _, l := range layouts {
		k := &keyboard{others: map[rune]key{}, isKeypad: l.isKeypad}
		k.place(l.plain, false)
		k.place(l.shifted, true)
		all = append(all, k)
	}
	return all
})

func (k *keyboard) place(rows string, shifted bool) {
	for y, row := range strings.Split(rows, "\n") {
		for x, r := range slices.All([]rune(row)) {
			at := key{int8(x + 1), int8(y + 1), shifted}
			if r >= utf8.RuneSelf {
				k.others[r] = at
			} else if r != ' ' {
				k.ascii[r] = at
			}
		}
	}
}

func (k *keyboard) find(r rune) key {
	if r < utf8.RuneSelf {
		return k.ascii[r]
	}
	return k.others[r]
}

// direction returns a number for each way from one key to the next, or 0 if they do not touch.
func (k *keyboard) direction(from, to key) int8 {
	dx := to.x - from.x
	dy := to.y - from.y
	if from.x == 0 || to.x == 0 || max(dx, -dx, dy, -dy) != 1 || dx == dy && !k.isKeypad {
		return 0
	}
	return 3*dy + dx
}

// findWalks adds the runs of three or more neighbouring keys, on any keyboard.
func findWalks(found []Pattern, text []rune) []Pattern {
	for _, k := range keyboards() {
		found = k.findWalks(found, text)
	}
	return found
}

func (k *keyboard) findWalks(found []Pattern, text []rune) []Pattern {
	const shortest = 3
	var start, turns int
	var heading int8
	var from key
	for end := 0; end <= len(text); end++ {
		var to key
		if end < len(text) {
			to = k.find(text[end])
		}
		direction := k.direction(from, to)
		if direction == 0 {
			if end-start >= shortest {
				guesses := k.guesses(text[start:end], turns)
				found = append(found, Pattern{Kind: Walk, Start: start, End: end, Guesses: guesses})
			}
			start = end
			turns = 0
		} else if direction != heading {
			turns++
		}
		from = to
		heading = direction
	}
	return found
}

// guesses counts the walks that are no longer and have no more turns. Like
// zxcvbn, it prices every keyboard as the US one, and both keypads as the first.
func (k *keyboard) guesses(walk []rune, turns int) float64 {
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
	shifted := count(walk, func(r rune) bool { return k.find(r).shifted })
	return total * mixtures(shifted, len(walk)-shifted)
}
