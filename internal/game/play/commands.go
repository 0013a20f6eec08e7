package play

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/breaker/breaker/internal/prose"
)

// A Verb is what a player wants of a game.
type Verb string

// The verbs. Quit, Hint and List are typed as they are, so no board holds them.
const (
	Guess Verb = "guess"
	Quit  Verb = "quit"
	Hint  Verb = "hint"
	List  Verb = "list"
	Note  Verb = "note" // cross words out, or bring them back
	Help  Verb = "help"
)

// A Command is what was typed at a guess.
type Command struct {
	Verb Verb
	Text string
}

// Parse is the one reader of what players type, at a terminal or on a page.
func Parse(text string) Command {
	text = strings.TrimSpace(text)
	verb := Verb(strings.ToLower(text))
	switch {
	case verb == Quit, verb == Hint, verb == List, verb == Help:
		return Command{verb, text}
	case text == "?":
		return Command{Help, text}
	case strings.HasPrefix(text, "-"), strings.HasPrefix(text, "+"):
		return Command{Note, text}
	}
	return Command{Guess, text}
}

// A Reply says what a command came to, which the game's view then shows. It has
// no verb if nothing was done.
type Reply struct {
	Verb   Verb
	Advice Advice // for a Hint
}

// Do carries out a command. A note may be both made in part and refused.
func (w *Word) Do(command Command) (Reply, error) {
	switch command.Verb {
	case Quit:
		return replyWith(Quit, w.Quit())
	case List:
		return Reply{Verb: List}, nil
	case Note:
		return w.takeNotes(command.Text)
	case Hint:
		advice, err := w.Hint()
		if err != nil {
			return Reply{}, err
		}
		return Reply{Verb: Hint, Advice: advice}, nil
	}
	err := w.Guess(command.Text)
	if command.Verb == Help && prose.IsRefusal(err) { // among words of four letters, it is a guess
		return Reply{Verb: Help}, nil
	}
	return replyWith(Guess, err)
}

// Do knows only Quit: anything else is taken for a number.
func (n *Number) Do(command Command) (Reply, error) {
	if command.Verb == Quit {
		return replyWith(Quit, n.Quit())
	}
	return replyWith(Guess, n.Guess(command.Text))
}

func replyWith(verb Verb, err error) (Reply, error) {
	if err != nil {
		return Reply{}, err
	}
	return Reply{Verb: verb}, nil
}

// takeNotes reads "-one two +three": a sign holds until the next.
func (w *Word) takeNotes(text string) (Reply, error) {
	var reply Reply
	var refusal error
	crossed := true
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		if word[0] == '-' || word[0] == '+' {
			crossed = word[0] == '-'
			word = word[1:]
		}
		if word == "" {
			continue
		}
		err := w.CrossOut(word, crossed)
		switch {
		case err == nil:
			reply.Verb = Note
		case prose.IsRefusal(err):
			refusal = cmp.Or(refusal, err)
		default:
			return Reply{}, err
		}
	}
	if reply.Verb == "" && refusal == nil {
		reply.Verb = Help
	}
	return reply, refusal
}

// A Usage is one thing that can be typed, and what it does.
type Usage struct{ Typed, Does string }

// Line sets it out as one row of a list.
func (u Usage) Line() string { return fmt.Sprintf("  %-10s %s", u.Typed, u.Does) }

// Usages lists what can be typed in this game.
func (s Setup) Usages() []Usage {
	usages := []Usage{
		{"WORD", "guess it"},
		{"-WORD ...", "cross words out, for free"},
		{"+WORD ...", "bring them back"},
		{string(List), "show the board again"},
	}
	if s.AllowsHints() {
		usages = append(usages, Usage{string(Hint), "ask the solver (assisted)"})
	}
	return append(usages, Usage{string(Quit), "give up"})
}
