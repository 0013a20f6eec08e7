package dialog

import (
	"fmt"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/term/console"
)

// Admin holds the dialogues in which the signed-in admin looks after the class.
type Admin struct {
	Accounts
	Class classroom.Class
}

// A Selection names players. If it is empty, the admin ticks them.
type Selection struct {
	Names []string
	All   bool
}

// selectedNames takes All and the list to tick from the blocked players, or else
// from the others. It returns no names only after saying why.
func (a Admin) selectedNames(s Selection, blocked bool, title string) ([]string, error) {
	if len(s.Names) > 0 {
		return s.Names, nil
	}
	names, err := a.Class.Logins(blocked)
	switch {
	case err != nil:
		return nil, err
	case len(names) == 0 && blocked:
		a.Console.Sayf("No player is blocked.")
	case len(names) == 0:
		a.Console.Sayf("No player is left to block.")
	case !s.All:
		names, err = a.Console.ChooseMany(title, names)
		if err == nil && len(names) == 0 {
			a.Console.Sayf("Nobody was chosen.")
		}
	}
	return names, err
}

// Delete removes blocked players, after asking unless that is confirmed already.
func (a Admin) Delete(s Selection, confirmed bool) error {
	names, err := a.selectedNames(s, true, "Blocked players to delete:")
	if len(names) == 0 {
		return err
	}
	if !confirmed {
		if confirmed, err = a.confirmDelete(names); err != nil {
			return fmt.Errorf("nobody was deleted: %w", err)
		}
	}
	if !confirmed {
		a.Console.Sayf("Nobody was deleted.")
		return nil
	}
	deleted, err := a.Class.Delete(names...)
	if err != nil {
		return err
	}
	a.Console.Sayf("Deleted %s: %s", players(len(deleted)), joined(deleted))
	return nil
}

func (a Admin) confirmDelete(names []string) (bool, error) {
	if err := a.Class.CheckDelete(names...); err != nil {
		return false, err
	}
	a.Console.Warnf("This deletes %s and all their results, for good.", joined(names))
	return a.Console.Confirm("Delete " + players(len(names)) + "?")
}

// SetBlocked shuts players out, or gives them their tries back.
func (a Admin) SetBlocked(s Selection, blocked bool) error {
	type wording struct{ verb, done, needless string }
	says := wording{verb: "unblock", done: "Unblocked", needless: "Not blocked"}
	if blocked {
		says = wording{verb: "block", done: "Blocked", needless: "Blocked already"}
	}
	names, err := a.selectedNames(s, !blocked, "Players to "+says.verb+":")
	if len(names) == 0 {
		return err
	}
	changed, err := a.Class.SetBlocked(blocked, names...)
	switch {
	case err != nil:
		return err
	case len(changed) == 0:
		a.Console.Sayf("%s: %s", says.needless, joined(names))
	default:
		a.Console.Sayf("%s %s: %s", says.done, players(len(changed)), joined(changed))
	}
	return nil
}

// Reset gives a player a new password.
func (a Admin) Reset(name string) error {
	name, err := a.nameOrAsk(name)
	if err != nil {
		return err
	}
	if err := a.Class.CheckPlayer(name); err != nil {
		return err
	}
	password, err := a.newPassword(name, "")
	if err != nil {
		return err
	}
	defer releaseHashMemory()
	if err := a.Class.Reset(name, password); err != nil {
		return err
	}
	a.Console.Sayf("The password of %s is reset, and they can sign in with it.", name)
	return nil
}

func players(n int) string { return english.Plural(n, "player", "players") }

// DeleteChallenge removes a challenge, after asking unless that is confirmed already.
func (a Admin) DeleteChallenge(name string, confirmed bool) error {
	if !confirmed {
		if _, err := a.Class.Session.ChallengeLeaderboard(name); err != nil {
			return err
		}
		const question = "Delete the challenge with its leaderboard and its marks, for good?"
		if err := needYes(a.Console, question, "nothing was deleted"); err != nil {
			return err
		}
	}
	if err := a.Class.DeleteChallenge(name); err != nil {
		return err
	}
	a.Console.Sayf("The challenge %s is deleted.", name)
	return nil
}

// needYes asks a question that --yes would have answered, and fails unless the answer is yes.
// If nobody answers, the error starts with undone.
func needYes(c *console.Console, question, undone string) error {
	agreed, err := c.Confirm(question)
	if err != nil {
		return prose.WithHint(fmt.Errorf("%s: %w", undone, err), "A script needs --yes.")
	}
	if !agreed {
		return errCancelled
	}
	return nil
}
