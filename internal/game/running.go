package game

// A Running game takes moves, and says what came of them.
type Running interface {
	// Do carries out what was typed, and returns the verb of what it did, or "" if that was nothing.
	// The error is a refusal if the move cost nothing; after any other, the game cannot go on.
	Do(Command) (Verb, error)
	// Labels returns the words that a front end puts around the game.
	Labels() Labels
	// Intro opens the game where it has no board of its own.
	Intro(Display) Text
	// Reply says there what came of a verb that Do returned. A plain page lists the reply to [List].
	Reply(Verb, Display) Text
	// Ending is for a game that is over.
	Ending(Display) Ending

	// These come with the embedded [Match].
	State() *Match
	Quote(Command) Quote
	Quit() error
	Over() bool
	Guesses() int
}

// Labels are the words around a running game.
type Labels struct {
	Heading, Subheading string // of its page
	Opening             Text   // a terminal says it before the game, with or without a board
	Move                string // what a move is called in a prompt, such as "Guess"
	QuitCost            string // what the player loses by giving up
	Limit               int    // of moves; 0 is unlimited
	TakesDigits         bool   // a phone may offer only digits
}

// A Quote is the price of a move.
type Quote struct {
	Price Text
	// Question is empty unless the move is so costly that a person is asked first, after Details.
	Question string
	Details  Text
}

// Leave ends the game of a player who has gone without a word. It counts as giving
// up, except in a game with one try, which stays open and keeps its secret.
func Leave(running Running) error {
	if running.State().HasOneTry {
		return nil
	}
	return running.Quit()
}
