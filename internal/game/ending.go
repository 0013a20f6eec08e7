package game

// What the endings of all games say.
const (
	Correct     = "Correct!"
	PlayAgain   = "Play again?"
	AdviceTitle = "For your own passwords"
	ShareIntro  = "A line to share, which gives nothing away:"
)

// An Ending is how a game ended, and where the player can go next. Only the summary is required.
type Ending struct {
	// LastMove repeats what the last move came to, for a player whose board has gone.
	LastMove Text
	Summary  Text
	Advice   []string // on the player's own passwords; it leads on to making one
	Details  Text     // such as a review, or the answers
	Streak   Text     // of the daily puzzles, if this is one that was saved
	Share    string   // a line that gives nothing away
	Farewell string   // says why there is no game to follow

	Again       *Step  // the next game of the same kind
	Harder      *Step  // a game at the next level
	Leaderboard string // the ID of the one that ranks this game
}

// A Step leads from an ending to another game.
type Step struct {
	Label  string
	About  string // a sentence that introduces it; may be empty
	Entry  string // the ID of the entry that starts the game on a page; a terminal stays in its entry
	Choice string // for that entry
}

// Praise congratulates the player on a personal best, which a lost game can be too.
// It is empty for any other game.
func (m *Match) Praise() Text {
	switch {
	case !m.Progress.PersonalBest:
		return nil
	case m.Lost():
		return Text{Good.Say("Congratulations all the same: you lost, but with your best score yet.")}
	}
	return Text{Good.Say("Congratulations, that is your best score yet!")}
}
