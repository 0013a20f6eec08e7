package strength

import (
	"slices"
	"strings"
	"sync"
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

// A key is where a character is typed. The zero key is nowhere.
type key struct {
	x, y    int8 // from 1
	shifted bool
}

type keyboard struct {
	keys     ['№' + 1]key // by character, up to the highest on any keyboard
	isKeypad bool         // its columns are straight, where a keyboard's slant
}

// newKeyboard takes rows with a space where there is no key. A keypad has no shifted ones.
func newKeyboard(plain, shifted string) *keyboard {
	k := &keyboard{isKeypad: shifted == ""}
	k.place(plain, false)
	k.place(shifted, true)
	return k
}

func (k *keyboard) place(rows string, shifted bool) {
	for y, row := range strings.Split(rows, "\n") {
		for x, r := range slices.All([]rune(row)) {
			if r != ' ' {
				k.keys[r] = key{int8(x + 1), int8(y + 1), shifted}
			}
		}
	}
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

// findWalks adds the runs of three or more neighbouring keys.
func (s *search) findWalks(k *keyboard) {
	const shortest = 3
	var start, turns int
	var heading int8
	var from key
	for end := 0; end <= len(s.text); end++ {
		var to key
		if end < len(s.text) && int(s.text[end]) < len(k.keys) {
			to = k.keys[s.text[end]]
		}
		direction := k.direction(from, to)
		if direction == 0 {
			if end-start >= shortest {
				guesses := k.guesses(s.text[start:end], turns)
				s.add(Pattern{Kind: Walk, Start: start, End: end, Guesses: guesses})
			}
			start = end
			turns = 0
		} else if direction != heading {
			turns++
		}
		from = to
		heading = direction
	}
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
	shifted := count(walk, func(r rune) bool { return k.keys[r].shifted })
	return total * mixtures(shifted, len(walk)-shifted)
}
