package console

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// ErrNoAnswer means that the input ended, or Ctrl-D was pressed, at a question.
var ErrNoAnswer = errors.New("the input ended before the question was answered")

// begin readies the console for a question.
func (c *Console) begin() error {
	if c.BeforeAsking != nil {
		c.BeforeAsking()
	}
	c.conversing = c.screen.stdin
	return c.Err()
}

// canSurvey is false on Windows, where survey reads the keys itself and takes
// Ctrl-D for Enter. It is also false if stdout is a pipe: a line that comes
// late through tee would be erased when survey redraws its question.
func (c *Console) canSurvey() bool {
	return c.Interactive() && c.screen.stdout && c.screen.escapes && runtime.GOOS != "windows"
}

// Ask returns an answer without the spaces around it.
func (c *Console) Ask(prompt string) (string, error) {
	answer, err := c.AskExact(prompt)
	return strings.TrimSpace(answer), err
}

// AskExact returns an answer as it was typed, less the line end.
func (c *Console) AskExact(prompt string) (string, error) { return c.ask(prompt, false) }

// AskPassword is [Console.AskExact] for an answer that is never shown.
func (c *Console) AskPassword(prompt string) (string, error) { return c.ask(prompt, true) }

func (c *Console) ask(prompt string, secret bool) (string, error) {
	if err := c.begin(); err != nil {
		return "", err
	}
	if c.canSurvey() {
		return c.surveyLine(prompt, secret)
	}
	return c.plainLine(prompt+" ", secret)
}

// ReadPassword reads a line with no prompt, for --password-stdin.
func (c *Console) ReadPassword() (string, error) {
	if !c.screen.stdin {
		return c.readLine()
	}
	if err := c.begin(); err != nil {
		return "", err
	}
	return c.plainLine("", true)
}

// Confirm asks until the answer is yes or no. There is no default.
func (c *Console) Confirm(question string) (bool, error) {
	for {
		answer, err := c.Ask(question + " (y/n)")
		if err != nil {
			return false, err
		}
		switch strings.ToLower(answer) {
		case "y", "yes":
			return true, nil
		case "n", "no":
			return false, nil
		}
		c.Warnf("Please answer yes or no.")
	}
}

// Choose returns the index of the chosen entry. On a terminal the cursor starts
// at the index initial.
func (c *Console) Choose(title string, entries []string, initial int) (int, error) {
	return c.ChooseFrom(Menu{Title: title, Entries: entries, Initial: initial})
}

// A Menu is a choice of one entry.
type Menu struct {
	Title   string
	Entries []string
	// Unlisted are further names, which only plain lines take. Their indexes follow those of the entries.
	Unlisted []string
	Headings Headings
	Initial  int // the index at which a terminal's cursor starts
}

// Headings are the titles of a menu's groups, by the index of each one's first entry.
type Headings map[int]string

// ChooseFrom returns the index of the chosen entry.
func (c *Console) ChooseFrom(menu Menu) (int, error) {
	if err := c.begin(); err != nil {
		return 0, err
	}
	if c.canSurvey() {
		return c.surveyChoice(menu.Title, menu.Entries, menu.Headings, menu.Initial)
	}
	c.list(menu.Title, menu.Entries, menu.Headings)
	for {
		answer, err := c.Ask("Choose:")
		if err != nil {
			return 0, err
		}
		if i := match(menu.Entries, answer); i >= 0 {
			return i, nil
		}
		isAnswer := func(name string) bool { return strings.EqualFold(answer, name) }
		if i := slices.IndexFunc(menu.Unlisted, isAnswer); i >= 0 {
			return len(menu.Entries) + i, nil
		}
		c.Warnf("Type the name of an entry, or a number from 1 to %d.", len(menu.Entries))
	}
}

// PauseIfFull waits for Enter if a menu would push what was just written off the screen.
func (c *Console) PauseIfFull() error {
	const leastMenu = leastPage + 4 // with a gap, its title, a heading and the cursor's line
	if !c.canSurvey() || c.unseen+leastMenu <= c.Height() {
		return nil
	}
	_, err := c.Ask("Press Enter to go on.")
	return err
}

// ChooseMany returns any number of entries. In plain lines, one that holds a space is chosen by its number.
func (c *Console) ChooseMany(title string, entries []string) ([]string, error) {
	if err := c.begin(); err != nil {
		return nil, err
	}
	if c.canSurvey() {
		return c.surveyChoices(title, entries)
	}
	c.list(title, entries, nil)
	for {
		answer, err := c.Ask("Names or numbers (empty for none):")
		if err != nil {
			return nil, err
		}
		var chosen []string
		words := strings.Fields(strings.ReplaceAll(answer, ",", " "))
		unknown := slices.IndexFunc(words, func(word string) bool {
			i := match(entries, word)
			if i >= 0 && !slices.Contains(chosen, entries[i]) {
				chosen = append(chosen, entries[i])
			}
			return i < 0
		})
		if unknown < 0 {
			return chosen, nil
		}
		c.Warnf("%q is not in the list.", words[unknown])
	}
}

func (c *Console) list(title string, entries []string, headings Headings) {
	c.toStderr(title + "\n")
	for i, entry := range entries {
		if headings[i] != "" {
			c.toStderr(headings[i] + "\n")
		}
		c.toStderr(fmt.Sprintf("%3d. %s\n", i+1, entry))
	}
}

// match finds an entry by its name, less any part in brackets, or else by its
// number. It returns -1 if there is none.
func match(entries []string, answer string) int {
	for i, entry := range entries {
		if name, _, _ := strings.Cut(entry, " ("); strings.EqualFold(answer, name) || strings.EqualFold(answer, entry) {
			return i
		}
	}
	if n, err := strconv.Atoi(answer); err == nil && n >= 1 && n <= len(entries) {
		return n - 1
	}
	return -1
}
