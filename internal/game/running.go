package game

// A Running game takes moves, and says what came of them.
type Running interface {
	// Do carries out what was typed, [Quit] included. It returns the verb of what it did, or "" for nothing.
	// The error is a refusal if the move cost nothing; after any other, the game cannot go on.
	Do(Command) (Verb, error)
	// Labels returns the words that a front end puts around the game.
	Labels() Labels
	// Intro opens the game in plain lines, or on a plain page.
	Intro(Display) Text
	// Reply says what came of a verb that Do returned. A plain page shows only the reply to [List],
	// so that one should hold all that the moves so far have told the player.
	Reply(Verb, Display) Text
	// Ending is for a game that is over.
	Ending(Display) Ending

	// These come with the embedded [Match].
	AsMatch() *Match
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
