package leak

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// addClue puts a hint first, and any other clue last.
func (d *draft) addClue(clue Clue) {
	clue = d.fillIn(clue)
	if clue.Kind == Hint {
		d.Clues = slices.Insert(d.Clues, 0, clue)
		return
	}
	d.Clues = append(d.Clues, clue)
}

// fillIn puts the friend's name for {friend}, and says where an old password is from.
func (d *draft) fillIn(clue Clue) Clue {
	clue.Text = strings.ReplaceAll(clue.Text, "{friend}", d.friend.FirstName)
	clue.Shows = strings.ReplaceAll(clue.Shows, "{friend}", d.friend.FirstName)
	if clue.Kind == OlderLeak && d.older.site != "" {
		clue.From = fmt.Sprint(d.older.site, ", ", d.older.year)
	}
	return clue
}

func (d *draft) admitToDice() {
	d.Password = d.rollDice()
	d.addClue(Clue{Kind: Hint, Text: "dice chose six words"})
	d.addDecoy()
}

func (d *draft) admitToManager() {
	d.Password = d.askManager()
	d.addClue(Clue{Kind: Hint, Text: "ask my password manager"})
	d.addClue(Clue{Kind: Post, Text: d.Pet + " is all I ever think about!", Misleads: true})
}

// giveHabitAway tells the habit in a hint, in a post, or by a password of the same kind in the older leak.
func (d *draft) giveHabitAway() {
	way := d.random.IntN(4)
	switch {
	case way == 0:
		d.addClue(Clue{Kind: Post, Text: "My trick: " + d.habit.trick()})
	case way == 1 && d.habit.start == &anyWord && d.habit.span == vast:
		d.addClue(Clue{Kind: Hint, Text: "same trick, new word"})
		d.addClue(Clue{Kind: OlderLeak, Text: d.lookalike()})
	default:
		d.addClue(Clue{Kind: Hint, Text: d.habit.hint()})
	}
}

// lookalike returns another password of the user's habit, from a word in which its change is plain to see.
func (d *draft) lookalike() string {
	for {
		word := d.pickWord(dictionary())
		changed := d.habit.change.apply(word)
		if len(word) <= 5 || !strings.Contains(word[:5], "e") || strings.HasPrefix(d.Password, changed) {
			continue
		}
		tail := d.habit.tail.draw(d)
		if year, _ := strconv.Atoi(tail); d.older.year == 0 || year <= d.older.year { // no later than its leak
			return changed + tail
		}
	}
}

// confide tells the habit in a message, which a friend's account gives away.
func (d *draft) confide() {
	d.addClue(Clue{Kind: Hint, Text: "I told {friend} in a message"})
	d.addClue(Clue{Kind: Message, Inbox: d.friend.FirstName, Text: "My trick: " + d.habit.trick()})
}

// leaveStaleHint leaves the hint of a costly habit that the user has given up.
func (d *draft) leaveStaleHint() {
	isOut := func(h habit) bool { return h.span < narrow || h.span == wide || h == d.habit }
	earlier := pick(slices.DeleteFunc(slices.Clone(habits), isOut), d.random)
	d.addClue(Clue{Kind: Hint, Text: earlier.hint(), Misleads: true})
	d.addClue(Clue{Kind: Post, Text: "Changed it! Now: " + d.habit.trick()})
}

// addDecoy puts a password in the older leak that has nothing to do with today's.
func (d *draft) addDecoy() {
	if len(d.olderPasswords()) == 0 {
		d.leakOldPassword()
		d.Clues[len(d.Clues)-1].Misleads = true
	}
}

// leakOldPassword gives the user a password in the older leak, and returns its two parts.
func (d *draft) leakOldPassword() (word string, number int) {
	word = d.oldWord
	number = d.smallNumber()
	d.addClue(Clue{Kind: OlderLeak, Text: fmt.Sprint(word, number)})
	return word, number
}

// post has the user post about one of a list's words, and returns that in lower case.
func (d *draft) post(format, list string) string {
	word := pick(strings.Fields(list), d.random)
	d.addClue(Clue{Kind: Post, Text: fmt.Sprintf(format, word)})
	return strings.ToLower(word)
}
