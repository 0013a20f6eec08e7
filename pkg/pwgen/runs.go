package pwgen

import "slices"

const (
	noTail    = 0  // before the first character, and wherever no run is limited
	forbidden = -1 // in place of the tail after a run that is too long
)

// tails numbers the ends that a password so far can have: its last character, and
// the run that this is part of. Characters are indexes into the alphabet.
type tails struct {
	fresh  []int    // for each character, the tail in which it starts a run
	steps  [][]step // for each tail, the characters that do not
	groups []group
}

// A step goes on with a run.
type step struct{ char, tail int }

// A group is the characters that lead on alike.
type group struct {
	serves  uint16
	tail    int
	members []int
}

// A run is some characters that each differ from the one before by slope: -1, 0 or 1.
type run struct{ last, slope, length int }

// newTails takes 0 for no limit.
func newTails(alphabet []byte, serves []uint16, maxRepeat, maxSequence int) tails {
	const longestSequence = 26
	limits := map[int]int{} // by slope
	if maxRepeat > 0 && maxRepeat < maxLength {
		limits[0] = maxRepeat
	}
	if maxSequence > 0 && maxSequence < longestSequence {
		limits[-1] = maxSequence
		limits[1] = maxSequence
	}
	t := tails{fresh: make([]int, len(alphabet)), steps: [][]step{noTail: nil}}
	if len(limits) > 0 {
		t.addRuns(alphabet, limits)
	}
	for char, tail := range t.fresh {
		i := slices.IndexFunc(t.groups, func(g group) bool { return g.serves == serves[char] && g.tail == tail })
		if i < 0 {
			i = len(t.groups)
			t.groups = append(t.groups, group{serves: serves[char], tail: tail})
		}
		t.groups[i].members = append(t.groups[i].members, char)
	}
	return t
}

func (t *tails) addRuns(alphabet []byte, limits map[int]int) {
	runs := []run{noTail: {}}
	numbers := map[run]int{}
	number := func(r run) int {
		if numbers[r] == noTail {
			numbers[r] = len(runs)
			runs = append(runs, r)
		}
		return numbers[r]
	}
	for char := range alphabet {
		t.fresh[char] = number(run{last: char, length: 1})
	}
	for len(t.steps) < len(runs) {
		r := runs[len(t.steps)]
		var steps []step
		for slope := -1; slope <= 1; slope++ {
			next := r.last + slope
			isInAlphabet := next >= 0 && next < len(alphabet)
			if limits[slope] == 0 || !isInAlphabet || !continues(alphabet[r.last], alphabet[next], slope) {
				continue
			}
			longer := run{last: next, slope: slope, length: 2}
			if slope == r.slope {
				longer.length = r.length + 1
			}
			if longer.length > limits[slope] {
				steps = append(steps, step{char: next, tail: forbidden})
			} else {
				steps = append(steps, step{char: next, tail: number(longer)})
			}
		}
		t.steps = append(t.steps, steps)
	}
}

// after returns the tail that follows a character, or forbidden.
func (t *tails) after(tail, char int) int {
	for _, s := range t.steps[tail] {
		if s.char == char {
			return s.tail
		}
	}
	return t.fresh[char]
}

// continues reports whether one character follows another in a run of a slope. A
// sequence stays within a-z, A-Z or 0-9, of which no two touch.
func continues[Char byte | rune](previous, next Char, slope int) bool {
	if int(next)-int(previous) != slope {
		return false
	}
	return slope == 0 || isAlphanumeric(previous) && isAlphanumeric(next)
}

func isAlphanumeric[Char byte | rune](c Char) bool {
	return c >= '0' && c <= '9' || c|0x20 >= 'a' && c|0x20 <= 'z'
}

// hasLongRun takes 0 for no limit.
func hasLongRun[Char byte | rune](password []Char, maxRepeat, maxSequence int) bool {
	exceeds := func(slope, limit int) bool { return limit > 0 && longestRun(password, slope) > limit }
	return exceeds(0, maxRepeat) || exceeds(1, maxSequence) || exceeds(-1, maxSequence)
}

func longestRun[Char byte | rune](password []Char, slope int) (longest int) {
	start := 0
	for i := range password {
		if i > 0 && !continues(password[i-1], password[i], slope) {
			start = i
		}
		longest = max(longest, i-start+1)
	}
	return longest
}
